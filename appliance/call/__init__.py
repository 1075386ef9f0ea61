"""Runs calls: feeds events to the dialogue and carries out its effects. The only wiring."""
