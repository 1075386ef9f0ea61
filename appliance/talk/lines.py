"""Everything the agent can say: a template plus typed holes (R1).

A time, price, plan or answer fits a hole only as `Evidence`, and a confirmation only as a
`Receipt`. No line has a hole for free text from a model. A line's template is the language pack's
entry under its class name, or under its phrase.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from appliance.clinic.changes import Receipt
from appliance.clinic.diary import (
    Appointment,
    Clinician,
    Evidence,
    Money,
    Passage,
    Plan,
    Service,
    Slot,
)
from appliance.clinic.patients import NewPatient, Patient
from appliance.clinic.rules import Rules
from appliance.talk.acts import Intent
from appliance.talk.order_lines import OrderLine, OrderPhrase
from appliance.talk.reasons import Reason


class Phrase(StrEnum):
    NOTICE = auto()
    RECORDED = auto()
    HOW_CAN_I_HELP = auto()
    ANYTHING_ELSE = auto()
    WHAT_I_CAN_DO = auto()
    ROBOT = auto()
    GOODBYE = auto()
    MISSED = auto()
    STILL_THERE = auto()
    TAKE_YOUR_TIME = auto()
    STARTING_OVER = auto()
    LEFT_AS_IT_IS = auto()
    HOLDING = auto()
    ASK_SERVICE = auto()
    ASK_PRICE_SERVICE = auto()
    ONE_SERVICE_AT_A_TIME = auto()
    BAD_DATE = auto()
    TOO_FAR_AHEAD = auto()
    ASK_DAY = auto()
    TIME_NOT_FREE = auto()
    PART_OF_DIARY = auto()
    JUST_TAKEN = auto()
    NOTHING_THEN = auto()
    NOTHING_NEAR = auto()
    NO_OPENINGS = auto()
    UNKNOWN_CLINICIAN = auto()
    ASK_WHICH_TIME = auto()
    ASK_THIS_TIME = auto()
    ASK_CLINICIAN = auto()
    ASK_WHO = auto()
    ASK_NAME = auto()
    ASK_LAST_NAME = auto()
    ASK_NAME_AGAIN = auto()
    ASK_SPELLING = auto()
    ASK_BIRTH_DATE = auto()
    ASK_BIRTH_DATE_AGAIN = auto()
    ASK_POSTCODE = auto()
    ASK_BEEN_BEFORE = auto()
    ASK_PHONE = auto()
    KEYPAD_HINT = auto()
    NOT_CONFIRMED = auto()
    ASK_CONSENT = auto()
    ASK_CLEAR_ANSWER = auto()
    ASK_CHANGE = auto()
    NO_APPOINTMENTS = auto()
    MORE_APPOINTMENTS = auto()
    ASK_WHICH_APPOINTMENT = auto()
    NO_PLAN = auto()
    NO_ANSWER = auto()
    NOT_BY_PHONE = auto()
    OFFER_PERSON = auto()
    NEEDS_DEPOSIT = auto()
    NEEDS_STAFF = auto()
    NEEDS_CLINICIAN = auto()
    DIARY_FAILED = auto()
    NOT_WRITTEN = auto()
    WRITE_UNKNOWN = auto()
    ALREADY_WRITTEN = auto()
    TROUBLE = auto()
    FAULT = auto()
    TRANSFERRING = auto()
    NOBODY_ANSWERED = auto()
    CLOSED = auto()
    ASK_MESSAGE = auto()
    ASK_SAME_NUMBER = auto()
    MESSAGE_SAVED = auto()
    MESSAGE_FAILED = auto()
    STAFF_PRESS_ONE = auto()
    STAFF_UNIDENTIFIED = auto()
    STAFF_VERIFIED = auto()
    STAFF_UNVERIFIED = auto()
    STAFF_URGENT_ITEM = auto()
    STAFF_SEE_WORKLIST = auto()
    STAFF_CONNECTING = auto()
    STAFF_CALLER_LEFT = auto()


@dataclass(frozen=True)
class Greeting:
    clinic: str


@dataclass(frozen=True)
class Emergency:
    emergency_number: str


@dataclass(frozen=True)
class IfUrgent:
    emergency_number: str


@dataclass(frozen=True)
class Crisis:
    crisis_number: str
    emergency_number: str


@dataclass(frozen=True)
class Services:
    services: tuple[Service, ...]


@dataclass(frozen=True)
class CheckIntent:
    intent: Intent


@dataclass(frozen=True)
class NothingOn:
    day: date


@dataclass(frozen=True)
class NotOfferedBy:
    clinician: Clinician


@dataclass(frozen=True)
class Offer:
    times: tuple[Evidence[Slot], ...]


@dataclass(frozen=True)
class WhoIsFree:
    slot: Evidence[Slot]
    clinicians: tuple[Clinician, ...]


@dataclass(frozen=True)
class IsFree:
    slot: Evidence[Slot]


@dataclass(frozen=True)
class ReadBack:
    slot: Evidence[Slot]
    patient: Patient | NewPatient


@dataclass(frozen=True)
class ReadBackMove:
    appointment: Evidence[Appointment]
    slot: Evidence[Slot]
    patient: Patient


@dataclass(frozen=True)
class ReadBackCancel:
    appointment: Evidence[Appointment]
    patient: Patient


@dataclass(frozen=True)
class Registration:
    patient: NewPatient


@dataclass(frozen=True)
class Upcoming:
    appointment: Evidence[Appointment]


@dataclass(frozen=True)
class AlreadyHas:
    appointment: Evidence[Appointment]


@dataclass(frozen=True)
class Booked:
    receipt: Receipt


@dataclass(frozen=True)
class Moved:
    receipt: Receipt


@dataclass(frozen=True)
class Cancelled:
    receipt: Receipt


@dataclass(frozen=True)
class Price:
    service: Service
    price: Evidence[Money]


@dataclass(frozen=True)
class NoPrice:
    service: Service


@dataclass(frozen=True)
class Cover:
    plan: Evidence[Plan]


@dataclass(frozen=True)
class Quote:
    passage: Evidence[Passage]


@dataclass(frozen=True)
class CheckNumber:
    phone: str


@dataclass(frozen=True)
class Reopens:
    day: date


@dataclass(frozen=True)
class StaffReason:
    reason: Reason


@dataclass(frozen=True)
class LanguageKey:
    """Said in its own language, whatever the call's."""

    language: str
    key: int


@dataclass(frozen=True)
class StaffLanguage:
    language: str


@dataclass(frozen=True)
class StaffPatient:
    patient: Patient


@dataclass(frozen=True)
class StaffNumber:
    phone: str


@dataclass(frozen=True)
class OwnGreeting:
    greeting: str


@dataclass(frozen=True)
class StaffWants:
    intent: Intent


Line = (
    Phrase
    | OrderLine
    | Greeting
    | Emergency
    | IfUrgent
    | Crisis
    | Services
    | CheckIntent
    | NothingOn
    | NotOfferedBy
    | Offer
    | WhoIsFree
    | IsFree
    | ReadBack
    | ReadBackMove
    | ReadBackCancel
    | Registration
    | Upcoming
    | AlreadyHas
    | Booked
    | Moved
    | Cancelled
    | Price
    | NoPrice
    | Cover
    | Quote
    | CheckNumber
    | Reopens
    | StaffReason
    | LanguageKey
    | StaffLanguage
    | StaffPatient
    | StaffWants
    | StaffNumber
    | OwnGreeting
)


def language_keys(rules: Rules) -> list[LanguageKey]:
    return [LanguageKey(language, key) for key, language in enumerate(rules.languages, 1)]


def greeting(rules: Rules) -> Line:
    return OwnGreeting(rules.greeting) if rules.greeting else Greeting(rules.name)


def kind_of(line: Line) -> str:
    return line.value if isinstance(line, Phrase | OrderPhrase) else type(line).__name__
