"""Why a call needs a person."""

from enum import StrEnum, auto


class Reason(StrEnum):
    EMERGENCY = auto()
    SELF_HARM = auto()
    CLINICAL = auto()
    PERSON = auto()
    PROFESSIONAL = auto()
    RELAY = auto()
    RESULTS = auto()
    REFILL = auto()
    COMPLAINT = auto()
    NO_TRANSCRIPTION = auto()
    BENEFITS = auto()
    LANGUAGE = auto()
    NOT_UNDERSTOOD = auto()
    CIRCLES = auto()
    NO_ANSWER_IN_DOCUMENTS = auto()
    IDENTITY = auto()
    PROXY = auto()
    DEPOSIT = auto()
    STAFF_ONLY = auto()
    LATE_CHANGE = auto()
    BOOKING_CAP = auto()
    NO_OPENINGS = auto()
    DIARY_FAILED = auto()
    WRITE_UNKNOWN = auto()
    OBJECTION = auto()
    UNCONFIRMED_WRITE = auto()
    FAULT = auto()
    HUNG_UP = auto()
    MESSAGE = auto()
    PRESCRIPTION = auto()


URGENT = frozenset({Reason.EMERGENCY, Reason.SELF_HARM})
PRESSING = frozenset({Reason.CLINICAL, Reason.WRITE_UNKNOWN, Reason.PRESCRIPTION})
