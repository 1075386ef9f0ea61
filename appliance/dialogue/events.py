"""What happens to a call."""

from dataclasses import dataclass

from appliance.clinic.changes import Receipt, Refusal
from appliance.clinic.diary import (
    Appointment,
    Clinician,
    Evidence,
    Passage,
    Plan,
    Slot,
    Terms,
)
from appliance.clinic.patients import Patient
from appliance.talk.acts import Act


@dataclass(frozen=True)
class Started:
    caller_number: str | None


@dataclass(frozen=True)
class Heard:
    act: Act


@dataclass(frozen=True)
class Silence:
    pass


@dataclass(frozen=True)
class Played:
    pass


@dataclass(frozen=True)
class Interrupted:
    """`at` lines had been played whole when the caller began to speak."""

    at: int


@dataclass(frozen=True)
class Fault:
    """A worker died, the store failed, or something raised."""


@dataclass(frozen=True)
class HungUp:
    pass


@dataclass(frozen=True)
class SlotsRead:
    deposit: bool
    clinicians: tuple[Clinician, ...]  # Everyone who provides the service.
    slots: tuple[Evidence[Slot], ...]
    short: bool  # The read stopped early, and can be made again whole.
    partial: bool  # Part of the diary could not be read.


@dataclass(frozen=True)
class TermsRead:
    terms: Evidence[Terms]


@dataclass(frozen=True)
class PatientsRead:
    records: tuple[Patient, ...]


@dataclass(frozen=True)
class AppointmentsRead:
    appointments: tuple[Evidence[Appointment], ...]


@dataclass(frozen=True)
class CoverRead:
    plans: tuple[Evidence[Plan], ...]


@dataclass(frozen=True)
class DocumentsRead:
    passage: Evidence[Passage] | None


@dataclass(frozen=True)
class Written:
    outcome: Receipt | Refusal


@dataclass(frozen=True)
class Done:
    """An item was saved, or a person has the call."""


@dataclass(frozen=True)
class Failed:
    pass


Found = SlotsRead | TermsRead | PatientsRead | AppointmentsRead | CoverRead | DocumentsRead


@dataclass(frozen=True)
class Result:
    id: int
    value: Found | Written | Done | Failed


Event = Started | Heard | Silence | Played | Interrupted | Fault | HungUp | Result
