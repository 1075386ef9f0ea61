"""A repeat-prescription order: all that is kept of a care plan, and how each item can end."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto


@dataclass(frozen=True)
class Medicine:
    name: str
    strength: str
    quantity: str


@dataclass(frozen=True)
class Resident:
    """The person whom the medicines are for."""

    name: str
    birth_date: date
    id: str | None = None  # The care provider's own.
    address: str | None = None
    health_number: str | None = None


@dataclass(frozen=True)
class Surgery:
    name: str
    phone: str


@dataclass(frozen=True)
class Order:
    resident: Resident
    surgery: Surgery
    medicines: tuple[Medicine, ...]


class ItemOutcome(StrEnum):
    NOT_READ = auto()
    UNCONFIRMED = auto()  # It may have been heard, so it may have been ordered.
    ORDERED = auto()
    NOT_ON_RECORD = auto()
    NEEDS_REVIEW = auto()
    DIFFERS = auto()
    REFUSED = auto()


class Ending(StrEnum):
    FINISHED = auto()
    NO_ANSWER = auto()
    VOICEMAIL = auto()
    CLOSED = auto()
    WAITED_TOO_LONG = auto()
    DROPPED = auto()
    LOST_IN_MENU = auto()
    NOT_UNDERSTOOD = auto()
    WRONG_SURGERY = auto()
    PATIENT_UNKNOWN = auto()
    NO_PHONE_ORDERS = auto()
    FAULT = auto()


class JobState(StrEnum):
    SUBMITTED = auto()
    APPROVED = auto()
    CALLING = auto()
    ORDERED = auto()
    PARTIAL = auto()
    REFUSED = auto()
    UNCERTAIN = auto()
    FAILED = auto()
    CANCELLED = auto()


OPEN_STATES = (JobState.SUBMITTED, JobState.APPROVED, JobState.CALLING)
_FINAL = (Ending.WRONG_SURGERY, Ending.PATIENT_UNKNOWN, Ending.LOST_IN_MENU)


@dataclass(frozen=True)
class Result:
    ending: Ending
    items: tuple[ItemOutcome, ...]
    reference: str | None = None  # Only once it was read back and confirmed.
    has_doubt: bool = False  # Something was said that a person should listen to.

    def state(self, *, may_retry: bool) -> JobState:
        """Once any item has been spoken, the job is never dialled again."""
        outcomes = set(self.items)
        if self.ending is Ending.NO_PHONE_ORDERS and ItemOutcome.ORDERED not in outcomes:
            return JobState.REFUSED
        if outcomes == {ItemOutcome.NOT_READ}:
            return JobState.APPROVED if may_retry and self.ending not in _FINAL else JobState.FAILED
        if self.ending is not Ending.FINISHED:
            return JobState.UNCERTAIN
        is_whole = outcomes == {ItemOutcome.ORDERED} and not self.has_doubt
        return JobState.ORDERED if is_whole else JobState.PARTIAL
