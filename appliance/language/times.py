"""Turns a match of one of the pack's time rules into a clock time."""

from datetime import datetime, time, timedelta

from appliance.clinic.when import HALF_DAY_HOURS, ClockTime
from appliance.language.days import Groups, count_of

_FIRST_MORNING_HOUR = 7  # With nothing else to go on, 7 to 11 are AM and 12 to 6 are PM.
_FRACTIONS = {"quarter": 15, "thirty": 30, "three_quarters": 45}


def clock_time(groups: Groups) -> ClockTime:
    """Raises ValueError for an impossible time."""
    if groups.get("midnight"):
        return ClockTime(time(0))
    written = groups.get("hour") or "12"
    hour, half = int(written), "pm" if groups.get("noon") else groups.get("half")
    minutes = int((groups.get("minute") or "0").replace(" ", ""))
    step = sum(size for name, size in _FRACTIONS.items() if groups.get(name))
    step = step or int(groups.get("minutes") or 0)
    if step >= 60 or minutes >= 60 or (hour, minutes) > (24, 0) or (hour > 12 and half == "am"):
        raise ValueError("there is no such time")
    is_open = half is None and 1 <= hour <= HALF_DAY_HOURS and not written.startswith("0")
    if hour <= HALF_DAY_HOURS and (half or is_open):
        is_pm = half == "pm" if half else not _FIRST_MORNING_HOUR <= hour < HALF_DAY_HOURS
        hour = hour % HALF_DAY_HOURS + HALF_DAY_HOURS * is_pm
    total = hour * 60 + minutes + (-step if groups.get("before") else step)
    return ClockTime(time(total // 60 % 24, total % 60), is_open)


def from_now(groups: Groups, now: datetime) -> datetime:
    minutes = count_of(groups) * (60 if groups["hours"] else 1)
    return now.replace(second=0, microsecond=0) + timedelta(
        minutes=30 if groups.get("thirty") else minutes
    )


def coming_hours(groups: Groups, now: datetime) -> tuple[time, time | None]:
    end = from_now(groups, now)
    if end <= now:
        raise ValueError("no time is left")
    return time(now.hour, now.minute), end.time() if end.date() == now.date() else None


def in_half(clock: ClockTime, half: str | None) -> ClockTime:
    """Settles "four" by the "afternoon" that came with it."""
    if half is None or not clock.either_half:
        return clock
    if clock.value.hour == HALF_DAY_HOURS:
        return ClockTime(clock.value)  # Nobody books for just after midnight.
    return ClockTime(max(clock.readings) if half == "pm" else min(clock.readings))
