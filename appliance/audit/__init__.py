"""Pure checks over recorded evidence. They share no decision code with the dialogue."""
