"""When a caller would like to come."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time

HALF_DAY_HOURS = 12


@dataclass(frozen=True)
class ClockTime:
    """With `either_half`, the caller did not say AM or PM and `value` is only the likelier."""

    value: time
    either_half: bool = False

    @property
    def readings(self) -> tuple[time, ...]:
        other = self.value.replace(hour=(self.value.hour + HALF_DAY_HOURS) % 24)
        return (self.value, other) if self.either_half else (self.value,)


@dataclass(frozen=True)
class When:
    """An empty field leaves that side open. `latest` is exclusive."""

    days: tuple[date, ...] = ()
    at: ClockTime | None = None
    earliest: time | None = None
    latest: time | None = None
    not_days: frozenset[date] = frozenset()
    not_weekdays: frozenset[int] = frozenset()
    not_times: frozenset[time] = frozenset()
    soonest: bool = False
    open: bool = False  # "Any day", "any time".
    bad_date: bool = False

    @property
    def has_hours(self) -> bool:
        return self.earliest is not None or self.latest is not None

    def admits_day(self, day: date) -> bool:
        return day not in self.not_days and day.weekday() not in self.not_weekdays

    def admits_time(self, clock: time) -> bool:
        return (
            clock not in self.not_times
            and (self.earliest is None or clock >= self.earliest)
            and (self.latest is None or clock < self.latest)
        )

    def describes(self, start: datetime) -> bool:
        return (
            not self.bad_date
            and (not self.days or start.date() in self.days)
            and (self.at is None or start.time() in self.at.readings)
            and self.admits_day(start.date())
            and self.admits_time(start.time())
        )

    def updated(self, new: "When") -> "When":
        """A time is never carried over: only the utterance that names one can settle on it."""
        if new.soonest or (new.open and not new.days and not self.days):
            return new
        weekdays = {day.weekday() for day in new.days} if len(new.days) == 1 else set()
        hours = new if new.has_hours or new.at or new.open else self
        merged = replace(
            new,
            earliest=hours.earliest,
            latest=hours.latest,
            not_days=(self.not_days - set(new.days)) | new.not_days,
            not_weekdays=(self.not_weekdays - weekdays) | new.not_weekdays,
            not_times=new.not_times if new.at else self.not_times | new.not_times,
        )
        days = new.days or self.days
        return replace(merged, days=tuple(day for day in days if merged.admits_day(day)))


def exactly(start: datetime) -> When:
    return When(days=(start.date(),), at=ClockTime(start.time()))
