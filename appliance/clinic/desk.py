"""What a manager changes without IT."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto


class Mode(StrEnum):
    EVERYTHING = auto()
    AFTER_HOURS = auto()
    MESSAGES_ONLY = auto()


@dataclass(frozen=True)
class Choices:
    mode: Mode = Mode.EVERYTHING
    greeting: str = ""
    closures: tuple[tuple[date, date], ...] = ()
    answers: tuple[tuple[str, str], ...] = ()  # Each a question and its answer.
