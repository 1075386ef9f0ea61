"""When the clinic is open."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

_LONGEST_CLOSURE_DAYS = 90


@dataclass(frozen=True)
class Hours:
    """`weekly` is keyed by weekday, Monday being 0. A lunch break is a gap between two spells."""

    weekly: Mapping[int, tuple[tuple[time, time], ...]]
    closures: tuple[tuple[date, date], ...] = ()
    holidays: Container[date] = frozenset()

    def is_closure(self, day: date) -> bool:
        return day in self.holidays or any(first <= day <= last for first, last in self.closures)

    def is_open(self, now: datetime) -> bool:
        return any(opens <= now.time() < closes for opens, closes in self._spells(now.date()))

    def next_open_day(self, now: datetime) -> date | None:
        for ahead in range(_LONGEST_CLOSURE_DAYS):
            day = now.date() + timedelta(ahead)
            if any(ahead or now.time() < closes for _, closes in self._spells(day)):
                return day
        return None

    def _spells(self, day: date) -> tuple[tuple[time, time], ...]:
        return () if self.is_closure(day) else self.weekly.get(day.weekday(), ())
