"""What a question expects, which guides recognition and the end of the caller's turn."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from appliance.clinic.rules import HOME_LANGUAGE


class Ask(StrEnum):
    INTENT = auto()
    SERVICE = auto()
    WHEN = auto()
    CLINICIAN = auto()
    PATIENT = auto()
    NAME = auto()
    SPELLING = auto()
    BIRTH_DATE = auto()
    PHONE = auto()
    POSTCODE = auto()
    YES_NO = auto()
    MESSAGE = auto()
    # Only on a call to a surgery.
    MENU = auto()
    SURGERY = auto()
    ITEM = auto()
    REFERENCE = auto()


KEYPAD_ASKS = frozenset({Ask.BIRTH_DATE, Ask.PHONE, Ask.POSTCODE})
NAME_ASKS = frozenset({Ask.NAME, Ask.SPELLING, Ask.CLINICIAN, Ask.POSTCODE})


@dataclass(frozen=True)
class Expectation:
    asks: Ask
    offers: tuple[datetime, ...] = ()
    consent: bool = False  # A yes will write to the diary.
    letters: int = 0  # How many the name that is being spelled seemed to have.
    on_hold: bool = False  # The caller asked for a moment.
    language: str = HOME_LANGUAGE
    knows_language: bool = False
