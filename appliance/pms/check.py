"""Reads what the agent would see, and says what the practice should fix. It writes nothing."""

import time
from collections.abc import AsyncIterator, Awaitable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TypeVar

from appliance.clinic.diary import Ability, Catalogue, Service, Slot
from appliance.clinic.rules import Booking, Rules
from appliance.pms.contract import Adapter
from appliance.pms.diary import Diary
from appliance.pms.errors import PmsError, checked
from appliance.pms.openings import Search

T = TypeVar("T")

LARGEST_SKEW = timedelta(seconds=30)
_LONGEST_WAIT_S = 65
_LACKING = {
    Ability.BOOK: "The agent cannot book here, so bookings and moves go to staff.",
    Ability.CANCEL: "The agent cannot cancel here, so cancellations and moves go to staff.",
    Ability.REGISTER: "The agent cannot register patients here, so new patients go to staff.",
    Ability.COVER: "This system holds no insurance, so those questions go to staff.",
    Ability.DEPOSITS: "This system holds no deposits. Give each service that needs one"
    ' booking = "deposit".',
    Ability.SEARCH_BY_BIRTH: "Patients are found by family name, so more must spell it.",
}
_CAUSES = {
    "HTTP 401": "Check the credentials in [pms], and their permissions.",
    "HTTP 403": "Check the permissions of the credentials in [pms].",
    "HTTP 404": "Check pms.url.",
    "HTTP 30": "It redirects, and redirects are not followed. Check pms.url.",
    "another server": "Its paging links name another address. Set its own base URL to pms.url.",
    "CERTIFICATE": "If the clinic has its own CA, name it in pms.ca_file.",
    "cannot connect": "Check pms.url, and that this box can reach it.",
}


@dataclass(frozen=True)
class Seen:
    what: str
    found: str
    ms: int
    failed: bool = False


def explained(error: PmsError) -> str:
    return (
        f"{error}. {next((fix for sign, fix in _CAUSES.items() if sign in str(error)), '')}".strip()
    )


class Check:
    def __init__(self, adapter: Adapter, rules: Rules) -> None:
        self._adapter, self._diary, self._rules = adapter, Diary(adapter), rules
        self.advice: list[str] = []
        self._opening: Slot | None = None

    async def run(self) -> AsyncIterator[Seen]:
        yield await self._timed("Catalogue", self._catalogue())
        if (catalogue := self._diary.catalogue) is None:
            return
        names = {service.name.casefold() for service in catalogue.services}
        for name in sorted(self._rules.booking.keys() - names):
            why = "The PMS has no such service, so the box will not start."
            yield Seen(f'services."{name}"', why, 0, failed=True)
        for service in catalogue.services:
            yield await self._timed(f"{service.name}: terms", self._terms(service))
            if self._rules.booking_of(service) is Booking.AGENT:
                yield await self._timed(f"{service.name}: openings", self._openings(service))
        if self._opening:
            yield await self._timed("Clash check", self._clashes(self._opening))
        yield await self._timed("Patient search", self._patients())
        yield await self._timed("Settings and clock", self._settings())
        self.advice += [text for lack, text in _LACKING.items() if lack in self._adapter.lacks]

    async def _timed(self, what: str, read: Awaitable[str]) -> Seen:
        # A long list of services would spend the rate limit, which live calls may be sharing.
        for _ in range(_LONGEST_WAIT_S):
            if not self._adapter.http.budget.has_room:
                await self._adapter.context.sleep(1)
        began = time.perf_counter()
        try:
            found, failed = await read, False
        except PmsError as error:
            found, failed = explained(error), True
        return Seen(what, found, round(1000 * (time.perf_counter() - began)), failed)

    async def _catalogue(self) -> str:
        await self._diary.refresh()
        found = self._diary.catalogue or Catalogue()
        if not found.services:
            self.advice.append("There are no services, so nothing can be booked.")
        names = (", ".join(each.name for each in part) for part in (found.clinicians, found.sites))
        return f"{len(found.services)} services; {'; '.join(filter(None, names))}"

    async def _terms(self, service: Service) -> str:
        terms = await self._diary.terms(service)
        if terms.price is None:
            self.advice.append(f"{service.name} has no single price, so callers are given none.")
        price = f"{terms.price.amount} {terms.price.currency}" if terms.price else "no price"
        return price + ", and a deposit, so staff book it" * terms.deposit

    async def _openings(self, service: Service) -> str:
        if not (clinicians := self._diary.clinicians(service)):
            self.advice.append(
                f"{service.name} is not bookable online with anyone, so staff book it."
            )
            return "nobody provides it"
        today = self._adapter.context.today()
        found, _ = await self._diary.openings(Search(service, None, today, today + timedelta(13)))
        self._opening = next(iter(found.slots), self._opening)
        starts = [slot.start for slot in found.slots if slot.start > self._adapter.context.now()]
        if not starts and not (found.short or found.partial):
            self.advice.append(f"{service.name} has no opening in the next 14 days.")
        first = f", from {min(starts):%a %d %b %H:%M}" if starts else ""
        more = " or more" * (found.short or found.partial)
        return f"{len(starts)}{more} in 14 days with {len(clinicians)} clinicians{first}"

    async def _clashes(self, opening: Slot) -> str:
        """Every booking begins with this read, which may need a permission of its own."""
        await checked(self._adapter.taken(opening))
        return "allowed"

    async def _patients(self) -> str:
        await self._diary.patients([date(1901, 1, 1)], ["nobodyofthatname"])
        return "allowed"

    async def _settings(self) -> str:
        self.advice += await checked(self._adapter.advice())
        if (skew := self._adapter.http.clock_ahead) is None:
            return "the server does not give its time"
        apart = f"the two clocks are {abs(skew.total_seconds()):.0f} s apart"
        if abs(skew) > LARGEST_SKEW:
            self.advice.append(f"Turn on time sync on this box and the PMS's: {apart}.")
        return apart
