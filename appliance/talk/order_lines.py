"""Everything that the agent can say to a surgery. A medicine's hole takes only the job's own."""

from dataclasses import dataclass
from enum import StrEnum, auto

from appliance.clinic.medicines import Medicine, Resident


class OrderPhrase(StrEnum):
    MENU_PRESCRIPTIONS = auto()
    MENU_PERSON = auto()
    SORRY_WRONG_NUMBER = auto()
    ASK_HAS_RECORD = auto()
    ASK_GOT_THAT = auto()
    ASK_SAME_SPELLING = auto()
    ASK_SAY_IT_BACK = auto()
    LEAVE_THAT_ONE = auto()
    NOTED_PROBLEM = auto()
    ONLY_THE_LIST = auto()
    NO_HEALTH_DETAILS = auto()
    NO_SUCH_DETAIL = auto()
    ASK_REFERENCE = auto()
    ASK_REFERENCE_AGAIN = auto()
    STAFF_WILL_RING = auto()
    THANKS_GOODBYE = auto()


@dataclass(frozen=True)
class Disclosure:
    provider: str


@dataclass(frozen=True)
class CheckSurgery:
    surgery: str


@dataclass(frozen=True)
class OurNumber:
    phone: str


@dataclass(frozen=True)
class OrderFor:
    resident: Resident


@dataclass(frozen=True)
class SpellResident:
    resident: Resident


@dataclass(frozen=True)
class ResidentAddress:
    resident: Resident


@dataclass(frozen=True)
class ResidentNumber:
    resident: Resident


@dataclass(frozen=True)
class ReadItem:
    medicine: Medicine


@dataclass(frozen=True)
class SpellItem:
    medicine: Medicine


@dataclass(frozen=True)
class CheckReference:
    reference: str


OrderLine = (
    OrderPhrase
    | Disclosure
    | CheckSurgery
    | OurNumber
    | OrderFor
    | SpellResident
    | ResidentAddress
    | ResidentNumber
    | ReadItem
    | SpellItem
    | CheckReference
)
