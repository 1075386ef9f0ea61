"""Reads availability within a system's limits: windows, pages, fan-out and the rate budget."""

import asyncio
import logging
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from appliance.clinic.diary import Clinician, Service, Slot
from appliance.pms.contract import Adapter, Page, Provider
from appliance.pms.errors import PmsError, checked
from appliance.pms.windows import Window

FAN_OUT = 8
RECHECKED_FOR = timedelta(minutes=5)
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Search:
    """Unless `whole`, reading stops at the first pages that hold any opening."""

    service: Service
    clinician: Clinician | None
    first: date
    last: date
    whole: bool = False


@dataclass(frozen=True)
class Openings:
    slots: tuple[Slot, ...]
    at: datetime  # When availability itself was read.
    short: bool = False  # More could be read.
    partial: bool = False  # Some could not be read.


async def read_openings(adapter: Adapter, search: Search) -> Openings:
    allowance = (adapter.scarce or adapter.http.budget).allowance * (2 if search.whole else 1)
    began, groups = adapter.context.now(), _groups(adapter, search, allowance)
    if len(groups) > allowance:
        random.Random(began.timestamp()).shuffle(groups)  # Or the first would get every booking.
    turns, slots, errors = asyncio.Semaphore(FAN_OUT), list[Slot](), list[PmsError]()

    async def read(group: Sequence[Provider], window: Window, page: int) -> Page:
        try:
            async with turns:
                found = await checked(adapter.slots(search.service, group, *window, page))
        except PmsError as error:
            log.warning("part of the diary could not be read: %s", error)
            errors.append(error)
            return Page([])
        asked = {provider.clinician for provider in group}
        kept = (s for s in found.slots if window[0] <= s.start < window[1] and s.clinician in asked)
        return Page(list(kept), found.has_more)

    requests, is_cut = 0, False
    for window in _windows(adapter, search):
        waiting = [(group, 1) for group in groups]
        while waiting and not (is_cut := requests >= allowance or bool(slots and not search.whole)):
            asking, waiting = waiting[: allowance - requests], waiting[allowance - requests :]
            pages = await asyncio.gather(*(read(group, window, n) for group, n in asking))
            requests += len(asking)
            for (group, number), page in zip(asking, pages, strict=True):
                slots += page.slots
                waiting += [(group, number + 1)] * page.has_more
    if errors and len(errors) == requests:
        raise errors[0]
    partial = bool(errors) or (is_cut and search.whole)
    return Openings(tuple(dict.fromkeys(slots)), began, is_cut and not search.whole, partial)


async def recheck(adapter: Adapter, search: Search, earlier: Openings) -> Openings | None:
    """Where availability is rationed, checks one day of an earlier read against the diary."""
    known = [
        slot
        for slot in earlier.slots
        if (slot.service, slot.start.date()) == (search.service, search.first)
        and search.clinician in (None, slot.clinician)
    ]
    is_recent = adapter.context.now() - earlier.at < RECHECKED_FOR
    if not (adapter.scarce and known and is_recent) or search.whole or search.first != search.last:
        return None
    start, end = next(_windows(adapter, search))
    days = {slot.clinician: replace(slot, start=start, end=end) for slot in known}
    found = await asyncio.gather(*map(adapter.taken, days.values()))
    taken = dict(zip(days, found, strict=True))
    free = (s for s in known if not any(each.overlaps(s) for each in taken[s.clinician]))
    return Openings(tuple(free), earlier.at, short=True)


def _groups(adapter: Adapter, search: Search, allowance: int) -> list[list[Provider]]:
    asked = [
        p for p in adapter.providers(search.service) if search.clinician in (None, p.clinician)
    ]
    size = adapter.providers_per_read
    if search.whole and (few := adapter.providers_per_whole_read):
        # Each group ends on a part-filled page, so there are only as many as the budget can spare.
        size = min(size, max(few, math.ceil(len(asked) / max(1, allowance // 4))))
    return [asked[at : at + size] for at in range(0, len(asked), size)]


def _windows(adapter: Adapter, search: Search) -> Iterator[Window]:
    midnight, step = adapter.context.midnight, timedelta(adapter.days_per_read)
    day, after = max(search.first, adapter.context.today()), search.last + timedelta(1)
    while day < after:
        yield midnight(day), midnight(min(day + step, after))
        day += step
