"""Every read, written once for every adapter: its deadline, its trimming, and outages."""

import asyncio
import logging
from collections.abc import Awaitable, Collection
from dataclasses import replace
from datetime import date
from typing import TypeVar

from appliance.clinic import names
from appliance.clinic.diary import Ability, Appointment, Catalogue, Clinician, Plan, Service, Terms
from appliance.clinic.patients import Patient
from appliance.pms.contract import Adapter
from appliance.pms.errors import PmsError, Throttled, checked
from appliance.pms.openings import Openings, Search, read_openings, recheck

T = TypeVar("T")

READ_DEADLINE_S = 12
CATALOGUE_DEADLINE_S = 60  # No caller waits for it, and some systems allow a request a second.
FAILURES_BEFORE_DOWN = 3
log = logging.getLogger(__name__)


async def needs_deposit(adapter: Adapter, service: Service) -> bool:
    return Ability.DEPOSITS not in adapter.lacks and await adapter.needs_deposit(service)


async def find_patients(
    adapter: Adapter, births: Collection[date], families: Collection[str], hints: Collection[str]
) -> list[Patient]:
    """Those born on one of the days, and those with one of the family names.

    A system that cannot search by date of birth is searched for the `hints` instead.
    """
    if Ability.SEARCH_BY_BIRTH in adapter.lacks:
        searches = [adapter.patients_named(family) for family in {*families, *hints}]
    else:
        searches = [
            *map(adapter.patients_born, set(births)),
            *map(adapter.patients_named, families),
        ]
    found = {patient.id: patient for each in await asyncio.gather(*searches) for patient in each}
    return [
        patient
        for patient in found.values()
        if patient.birth_date in births or any(names.near(f, patient.family) for f in families)
    ]


class Diary:
    """Every method raises PmsError if the read fails."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self.catalogue: Catalogue | None = None
        self._failures = 0

    @property
    def is_up(self) -> bool:
        return self.catalogue is not None and self._failures < FAILURES_BEFORE_DOWN

    @property
    def has_room(self) -> bool:
        """Whether the rate budget allows reading ahead of the caller."""
        budgets = (self._adapter.http.budget, self._adapter.scarce)
        return all(budget.has_room for budget in budgets if budget)

    async def refresh(self) -> None:
        """Also the probe that ends an outage."""
        adapter = self._adapter
        found = await self._read(adapter.catalogue(), CATALOGUE_DEADLINE_S)
        bookable_first = sorted(found.services, key=lambda service: not adapter.providers(service))
        self.catalogue = replace(found, services=tuple(bookable_first), lacks=adapter.lacks)

    def clinicians(self, service: Service) -> tuple[Clinician, ...]:
        return tuple(dict.fromkeys(each.clinician for each in self._adapter.providers(service)))

    async def terms(self, service: Service) -> Terms:
        reads = asyncio.gather(self._adapter.price(service), needs_deposit(self._adapter, service))
        return Terms(service, *await self._read(reads))

    async def openings(
        self, search: Search, earlier: Openings | None = None
    ) -> tuple[Openings, bool]:
        """Also whether the service needs a deposit. `earlier` must come from the same call."""
        adapter = self._adapter

        async def read() -> Openings:
            rechecked = earlier and await recheck(adapter, search, earlier)
            return rechecked or await read_openings(adapter, search)

        deposit, found = await self._read(
            asyncio.gather(needs_deposit(adapter, search.service), read())
        )
        return found, deposit

    async def patients(
        self, births: Collection[date], families: Collection[str], hints: Collection[str] = ()
    ) -> list[Patient]:
        return await self._read(find_patients(self._adapter, births, families, hints))

    async def appointments(self, patient: Patient) -> list[Appointment]:
        now = self._adapter.context.now()
        found = await self._read(self._adapter.appointments(patient, now))
        own = (each for each in found if each.patient_id == patient.id and each.start >= now)
        return sorted(own, key=lambda appointment: appointment.start)

    async def plans(self, patient: Patient) -> list[Plan]:
        return await self._read(self._adapter.plans(patient))

    async def _read(self, read: Awaitable[T], deadline_s: float = READ_DEADLINE_S) -> T:
        try:
            async with asyncio.timeout(deadline_s):
                found = await checked(read)
        except (PmsError, TimeoutError) as error:
            why = str(error) or "it took too long"
            self._failures += not isinstance(error, Throttled)  # Probes would only make it worse.
            log.warning("a PMS read failed: %s", why)
            raise PmsError(why) from error
        self._failures = 0
        return found
