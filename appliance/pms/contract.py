"""What an adapter provides. It only translates.

Deadlines, fan-out, the order of a write and its checks are written once, above it. So is the
trimming of rows to what was asked for: an adapter may return too many, but never too few.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, ClassVar

from appliance.clinic.diary import (
    Ability,
    Appointment,
    Catalogue,
    Clinician,
    Money,
    Plan,
    Service,
    Site,
    Slot,
)
from appliance.clinic.patients import NewPatient, Patient
from appliance.config.pms import Pms
from appliance.pms.budget import Budget
from appliance.pms.context import Context
from appliance.pms.errors import Rejected
from appliance.pms.http import Http

CANCELLED_BY = "Cancelled by the Clinicline telephone assistant"


def note_for(key: str) -> str:
    """Tells staff who made an appointment, and finds it again after a lost reply."""
    return f"Booked by the Clinicline telephone assistant, ref {key}"


@dataclass(frozen=True)
class Provider:
    clinician: Clinician
    site: Site | None


@dataclass(frozen=True)
class Page:
    slots: list[Slot]
    has_more: bool = False


@dataclass(frozen=True)
class Taken:
    """Time in a diary that is not free. A block has an empty `patient_id`."""

    appointment: Appointment
    end: datetime
    note: str = ""
    also_for: Sequence[str] = ()  # Patients' ids, where it is shared or not yet confirmed.

    def is_for(self, patient: Patient | None) -> bool:
        return patient is not None and patient.id in (self.appointment.patient_id, *self.also_for)

    def overlaps(self, slot: Slot) -> bool:
        return self.appointment.start < slot.end and self.end > slot.start


class Adapter(ABC):
    Settings: ClassVar[type[Pms]]

    http: Http
    lacks: frozenset[Ability] = frozenset()  # Its method is then never called.
    days_per_read = 31
    providers_per_read = 1
    providers_per_whole_read: int | None = None  # Fewer, where pages are short and come in turn.
    holds_slots = False
    scarce: Budget | None = None  # Where reading availability has a small budget of its own.

    def __init__(self, settings: Any, context: Context) -> None:
        self.context = context

    @abstractmethod
    async def catalogue(self) -> Catalogue: ...

    @abstractmethod
    def providers(self, service: Service) -> Sequence[Provider]:
        """As of the latest catalogue. With none, the service is left to staff."""

    @abstractmethod
    async def slots(
        self,
        service: Service,
        providers: Sequence[Provider],
        start: datetime,
        end: datetime,
        page: int,
    ) -> Page:
        """From one midnight to another. Pages count from 1."""

    @abstractmethod
    async def taken(self, slot: Slot, patient: Patient | None = None) -> list[Taken]:
        """Whatever could clash with the slot, and nothing from anyone else's diary.

        That is the clinician's blocks and live appointments at any site, and the patient's with
        any clinician. Where that takes two requests, they are sent together.
        """

    @abstractmethod
    async def patients_named(self, family: str) -> list[Patient]: ...

    @abstractmethod
    async def appointments(self, patient: Patient, after: datetime) -> list[Appointment]: ...

    @abstractmethod
    async def appointment(self, id: str) -> Appointment | None:
        """None if it is cancelled."""

    async def price(self, service: Service) -> Money | None:
        """Only an amount that the system holds, never one worked out."""
        return None

    async def needs_deposit(self, service: Service) -> bool:
        raise Rejected("this system holds no deposits")

    async def patients_born(self, day: date) -> list[Patient]:
        raise Rejected("this system cannot search by date of birth")

    async def plans(self, patient: Patient) -> list[Plan]:
        raise Rejected("this system holds no cover")

    async def register(self, patient: NewPatient, key: str) -> Patient:
        raise Rejected("this system cannot register a patient")

    async def hold(self, slot: Slot, key: str) -> None:
        """Raises Conflict unless the slot is still free, and just as it was read."""
        raise Rejected("this system holds no slots")

    async def release(self, slot: Slot, key: str) -> None:
        """Frees the slot, only if this key holds it."""
        raise Rejected("this system holds no slots")

    async def book(self, slot: Slot, patient: Patient, key: str) -> Appointment:
        """Sends one request at most, with `note_for(key)` where `taken` will read it back."""
        raise Rejected("this system cannot book")

    async def cancel(self, appointment: Appointment) -> None:
        raise Rejected("this system cannot cancel")

    async def advice(self) -> list[str]:
        """For `pms check`: what the practice should look at, in whole sentences."""
        return []
