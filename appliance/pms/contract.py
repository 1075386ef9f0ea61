"""What an adapter provides. It translates, and leaves deadlines, retries and order to others."""

from datetime import date, datetime
from typing import Protocol

from appliance.clinic.diary import Appointment, Catalogue, Clinician, Plan, Service, Slot, Terms
from appliance.clinic.patients import NewPatient, Patient


class PmsError(Exception):
    """The request may or may not have taken effect. The text never holds patient data."""


class Rejected(PmsError):
    """The request certainly had no effect."""


class Throttled(Rejected):
    pass


class Conflict(Rejected):
    """Someone else changed it first."""


class Gone(Conflict):
    pass


class Adapter(Protocol):
    async def catalogue(self) -> Catalogue: ...

    def providers(self, service: Service) -> tuple[Clinician, ...]:
        """As of the latest catalogue."""

    async def terms(self, service: Service, today: date) -> Terms: ...

    async def slots(
        self, service: Service, clinician: Clinician, start: datetime, end: datetime
    ) -> list[Slot]: ...

    async def patients_born(self, day: date) -> list[Patient]: ...

    async def patients_named(self, family: str) -> list[Patient]: ...

    async def appointments(self, patient: Patient, after: datetime) -> list[Appointment]: ...

    async def plans(self, patient: Patient, today: date) -> list[Plan]: ...

    async def overlapping(self, slot: Slot) -> list[str]:
        """The ids of live appointments that take any of this clinician's time."""

    async def register(self, patient: NewPatient, key: str) -> Patient:
        """Creates at most one record for a key."""

    async def hold(self, slot: Slot, key: str) -> None:
        """Raises Conflict unless the slot is still free, and just as it was read."""

    async def release(self, slot_id: str, key: str) -> None:
        """Frees the slot, only if this key holds it."""

    async def book(self, slot: Slot, patient: Patient, key: str) -> Appointment:
        """Creates at most one appointment for a key."""

    async def booked_with(self, key: str) -> Appointment | None: ...

    async def cancel(self, appointment: Appointment) -> None:
        """Raises Conflict unless the appointment is still just as it was read."""

    async def is_cancelled(self, appointment: Appointment) -> bool: ...
