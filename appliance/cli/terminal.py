"""Prints text that came from outside."""


def show(text: str) -> None:
    """Words from a caller or a PMS must not reach the terminal as control codes."""
    print("".join(character if character.isprintable() else " " for character in text))
