"""What a surgery's menu or receptionist meant."""

from dataclasses import dataclass
from enum import StrEnum, auto

from appliance.clinic.medicines import ItemOutcome


class Sign(StrEnum):
    VOICEMAIL = auto()
    CLOSED = auto()
    RECORDING = auto()
    PERSON = auto()
    TRANSFER = auto()
    PROMPT = auto()  # Asks for a key or a choice.
    WAIT = auto()
    NO_PHONE_ORDERS = auto()
    PATIENT_UNKNOWN = auto()
    NO_REFERENCE = auto()
    REPEAT = auto()
    SPELL = auto()
    ASKS_WHO = auto()
    ASKS_ROBOT = auto()
    ASKS_NUMBER = auto()
    ASKS_PATIENT = auto()
    ASKS_ADDRESS = auto()
    ASKS_HEALTH_NUMBER = auto()
    ASKS_HEALTH = auto()
    OFFERS_MORE = auto()
    HAS_ADDED = auto()
    OTHER_PLACE = auto()
    GO_ON = auto()


class Topic(StrEnum):
    """What a menu's option is for, the best first."""

    PRESCRIPTIONS = auto()
    PERSON = auto()
    BACK = auto()


@dataclass(frozen=True)
class Option:
    topic: Topic | None
    key: str | None  # None if it is chosen by saying so.


@dataclass(frozen=True)
class Remark:
    signs: frozenset[Sign] = frozenset()
    options: tuple[Option, ...] = ()  # All that the menu has offered since the last choice.
    problem: ItemOutcome | None = None
    named: tuple[int, ...] = ()  # The items whose names were said exactly.
    other_medicine: bool = False  # One that is not in the job was named.
    sounds_alike: bool = False
    says_amount: bool = False
    wrong_amount: bool = False
    has_strange_words: bool = False  # More than a plain yes, so perhaps another medicine.
    has_unknown_words: bool = False  # Perhaps another person's name.
    reference: str | None = None
