"""The language models. They choose among given options, and no text of theirs is ever spoken."""
