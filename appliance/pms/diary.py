"""The policy for reads, written once for every adapter: deadlines, fan-out and partial reads."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import TypeVar

from appliance.clinic.diary import Appointment, Catalogue, Clinician, Plan, Service, Slot, Terms
from appliance.clinic.patients import Patient
from appliance.pms.contract import Adapter, PmsError

T = TypeVar("T")

READ_DEADLINE_S = 12
FAN_OUT = 8
FAILURES_BEFORE_DOWN = 3
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Openings:
    terms: Terms
    clinicians: tuple[Clinician, ...]
    slots: tuple[Slot, ...]
    partial: bool


class Diary:
    """Every method raises PmsError if the read fails."""

    def __init__(self, adapter: Adapter, zone: tzinfo) -> None:
        self._adapter, self._zone = adapter, zone
        self.catalogue: Catalogue | None = None
        self._failures = 0

    @property
    def is_up(self) -> bool:
        return self.catalogue is not None and self._failures < FAILURES_BEFORE_DOWN

    async def refresh(self) -> None:
        """Also the probe that ends an outage."""
        self.catalogue = await self._read(self._adapter.catalogue())

    async def terms(self, service: Service, today: date) -> Terms:
        return await self._read(self._adapter.terms(service, today))

    async def openings(
        self, service: Service, clinician: Clinician | None, days: tuple[date, date], today: date
    ) -> Openings:
        return await self._read(self._openings(service, clinician, days, today))

    async def patients(self, births: Iterable[date], families: Iterable[str]) -> list[Patient]:
        searches = [self._adapter.patients_born(day) for day in set(births)]
        searches += [self._adapter.patients_named(family) for family in families]
        found = await self._read(asyncio.gather(*searches))
        return list({patient.id: patient for each in found for patient in each}.values())

    async def appointments(self, patient: Patient, now: datetime) -> list[Appointment]:
        found = await self._read(self._adapter.appointments(patient, now))
        return sorted(found, key=lambda appointment: appointment.start)

    async def plans(self, patient: Patient, today: date) -> list[Plan]:
        return await self._read(self._adapter.plans(patient, today))

    async def _openings(
        self, service: Service, clinician: Clinician | None, days: tuple[date, date], today: date
    ) -> Openings:
        start, end = (
            datetime.combine(day, time(), self._zone) for day in (days[0], days[1] + timedelta(1))
        )
        providers, turns = self._adapter.providers(service), asyncio.Semaphore(FAN_OUT)

        async def slots_of(provider: Clinician) -> Sequence[Slot] | None:
            async with turns:
                try:
                    return await self._adapter.slots(service, provider, start, end)
                except PmsError as error:
                    log.warning("one clinician's diary could not be read: %s", error)
                    return None

        asked = [slots_of(provider) for provider in providers if clinician in (None, provider)]
        terms, found = await asyncio.gather(
            self._adapter.terms(service, today), asyncio.gather(*asked)
        )
        if found and all(each is None for each in found):
            raise PmsError("no clinician's diary could be read")
        slots = tuple(slot for each in found for slot in each or ())
        return Openings(terms, providers, slots, partial=None in found)

    async def _read(self, read: Awaitable[T]) -> T:
        try:
            async with asyncio.timeout(READ_DEADLINE_S):
                found = await read
        except (PmsError, TimeoutError) as error:
            self._failures += 1
            log.warning("a PMS read failed: %s", str(error) or "it took too long")
            raise PmsError(str(error)) from error
        self._failures = 0
        return found
