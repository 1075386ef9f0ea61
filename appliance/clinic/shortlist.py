"""Chooses which of the free times to offer. Two clinicians at one clock time are one time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import Enum, auto

from appliance.clinic.when import ClockTime, When

LEAD_TIME = timedelta(minutes=60)
NEARBY = timedelta(minutes=90)
BROWSING_OFFERS = 3
NEARBY_OFFERS = 5
AFTERNOON, LATE_AFTERNOON = time(12), time(16)


class Fit(Enum):
    EXACT = auto()
    NEARBY = auto()
    BROWSING = auto()


@dataclass(frozen=True)
class Shortlist:
    """Nearby times come nearest first, and all others in order of time."""

    fit: Fit
    starts: tuple[datetime, ...]


def shortlist(
    free: Collection[datetime], wish: When, passed: Collection[datetime] = ()
) -> Shortlist | None:
    """None means that nothing meets the wish. `passed` are times already turned down."""
    wanted = sorted(
        start
        for start in set(free)
        if (not wish.days or start.date() in wish.days) and wish.admits_day(start.date())
    )
    if wish.at:
        return _for_time(wanted, wish, wish.at, passed)
    wanted = [s for s in wanted if s not in passed and wish.admits_time(s.time())]
    if not wanted:
        return None
    if wish.soonest:
        return Shortlist(Fit.BROWSING, tuple(_on(wanted, wanted[0].date())[:BROWSING_OFFERS]))
    return Shortlist(Fit.BROWSING, _spread(_on(wanted, wanted[0].date())))


def nearest_day(
    free: Collection[datetime], wish: When, today: date, passed: Collection[datetime] = ()
) -> Shortlist | None:
    """Offers on the day closest to the one wished for, keeping to what the caller ruled out."""
    allowed = [s for s in sorted(set(free)) if s not in passed and wish.admits_day(s.date())]
    allowed = [s for s in allowed if wish.admits_time(s.time())] or allowed
    if not allowed:
        return None
    target = wish.days[0] if wish.days else today
    day = min((s.date() for s in allowed), key=lambda day: (abs(day - target), day < target))
    return Shortlist(Fit.BROWSING, _spread(_on(allowed, day)))


def _for_time(
    free: Sequence[datetime], wish: When, at: ClockTime, passed: Collection[datetime]
) -> Shortlist | None:
    if not free:
        return None
    clock = min(at.readings, key=lambda reading: min(_distance(s, reading) for s in free))
    exact = [start for start in free if start.time() == clock and start not in passed]
    if exact and len(wish.days) == 1:
        return Shortlist(Fit.EXACT, tuple(exact[:1]))
    if exact:
        return Shortlist(Fit.BROWSING, tuple(exact[:BROWSING_OFFERS]))
    close = [s for s in free if _distance(s, clock) <= NEARBY and s.time() not in wish.not_times]
    if not close:
        return None
    close = sorted(_on(close, close[0].date()), key=lambda start: _distance(start, clock))
    remaining = tuple(start for start in close[:NEARBY_OFFERS] if start not in passed)
    return Shortlist(Fit.NEARBY, remaining) if remaining else None


def _distance(start: datetime, clock: time) -> timedelta:
    return abs(start - start.replace(hour=clock.hour, minute=clock.minute))


def _on(starts: Sequence[datetime], day: date) -> list[datetime]:
    return [start for start in starts if start.date() == day]


def _spread(starts: Sequence[datetime]) -> tuple[datetime, ...]:
    """The first time in each part of the day, then whichever lie furthest from those."""
    parts = {(s.time() >= AFTERNOON) + (s.time() >= LATE_AFTERNOON): s for s in reversed(starts)}
    chosen = list(parts.values())
    while len(chosen) < min(BROWSING_OFFERS, len(starts)):
        chosen.append(max(starts, key=lambda start: min(abs(start - c) for c in chosen)))
    return tuple(sorted(chosen))
