"""What the dialogue asks the call to do."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from appliance.clinic.changes import Change
from appliance.clinic.diary import Clinician, Service
from appliance.clinic.patients import Patient
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.talk.expectation import Expectation
from appliance.talk.lines import LanguageKey, Line
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item


class Outcome(StrEnum):
    BOOKED = auto()
    MOVED = auto()
    CANCELLED = auto()
    HANDOFF = auto()
    MESSAGE = auto()
    EMERGENCY = auto()
    ENDED = auto()


@dataclass(frozen=True)
class ReadSlots:
    """Unless `whole`, the read may stop once it has found any opening."""

    service: Service
    clinician: Clinician | None
    first: date
    last: date
    whole: bool


@dataclass(frozen=True)
class ReadTerms:
    service: Service


@dataclass(frozen=True)
class FindPatients:
    """Everyone born on one of these days, and everyone with one of these family names."""

    births: tuple[date, ...]
    families: tuple[str, ...]
    hints: tuple[str, ...]  # Family names as heard, where dates of birth cannot be searched.


@dataclass(frozen=True)
class ReadAppointments:
    patient: Patient


@dataclass(frozen=True)
class ReadCover:
    patient: Patient


@dataclass(frozen=True)
class ReadDocuments:
    question: str
    language: str


Read = ReadSlots | ReadTerms | FindPatients | ReadAppointments | ReadCover | ReadDocuments


@dataclass(frozen=True)
class Write:
    change: Change


@dataclass(frozen=True)
class Save:
    item: Item


@dataclass(frozen=True)
class Transfer:
    """Stores the item, then rings whoever takes this kind of call at this hour."""

    item: Item
    after_hours: bool
    briefing: tuple[Line, ...]

    @property
    def reason(self) -> Reason:
        return self.item.reason


@dataclass(frozen=True)
class Request:
    """Work whose outcome comes back as a `Result` with the same id."""

    id: int
    work: Read | Write | Save | Transfer


@dataclass(frozen=True)
class Say:
    """With no expectation, the lines are played to the end even if the caller speaks."""

    lines: tuple[Line, ...]
    expectation: Expectation | None
    language: str = HOME_LANGUAGE

    def language_of(self, line: Line) -> str:
        return line.language if isinstance(line, LanguageKey) else self.language


@dataclass(frozen=True)
class Note:
    """A worklist item that nothing waits for."""

    item: Item


@dataclass(frozen=True)
class Finish:
    outcome: Outcome


Effect = Say | Request | Note | Finish
