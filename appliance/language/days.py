"""Turns a match of one of the pack's day rules into days. An impossible one raises ValueError."""

from calendar import SATURDAY, THURSDAY, monthrange
from collections.abc import Mapping
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from appliance.language.pack import Pack

Groups = Mapping[str, str | None]
Days = tuple[date, ...]
LONGEST_RANGE_DAYS = 31
_FEW = 3
_FURTHEST_YEARS = 100


def span_of(first: date, last: date) -> Days:
    count = min((last - first).days + 1, LONGEST_RANGE_DAYS)
    if count < 1:
        raise ValueError("the range ends before it starts")
    return tuple(first + timedelta(n) for n in range(count))


def count_of(groups: Groups) -> int:
    count = groups["n"] or ""
    return int(count) if count.isdigit() else _FEW if groups.get("few") else 1


def distance(groups: Groups) -> relativedelta:
    n = count_of(groups)
    n = -n if groups.get("ago") else n
    if groups["in_days"] or groups["in_weeks"]:
        return relativedelta(days=n) if groups["in_days"] else relativedelta(weeks=n)
    return relativedelta(months=n)


class DayRules:
    """Each public method is named after a rule in the pack's when.yaml."""

    def __init__(self, pack: Pack, today: date) -> None:
        self._pack, self._today = pack, today
        self._monday = today - timedelta(today.weekday())

    def calendar(self, groups: Groups) -> Days:
        if groups.get("a"):
            first, second = int(groups["a"] or 0), int(groups["b"] or 0)
            day, month = (first, second) if self._pack.day_first else (second, first)
            day, month = (month, day) if month > 12 else (day, month)
        else:
            day, month = int(groups["day"] or 0), self._month(groups)
        found = self._in_year(month, day, groups)
        if groups.get("weekday") and found.weekday() != self._weekday(groups):
            raise ValueError("the weekday and the date disagree")
        return (found,)

    def days_of_one_month(self, groups: Groups) -> Days:
        month = self._whole_month(groups)[0]
        first, last = int(groups["day"] or groups["first"] or 0), int(groups["last_day"] or 0)
        return span_of(month.replace(day=first), month.replace(day=last))

    def nth_week(self, groups: Groups) -> Days:
        """A week belongs to the month that has its Thursday."""
        thursdays = [day for day in self._whole_month(groups) if day.weekday() == THURSDAY]
        thursday = thursdays[int(groups["n"] or 0) - 1]
        return span_of(thursday - timedelta(THURSDAY), thursday + timedelta(6 - THURSDAY))

    def nth_weekday(self, groups: Groups) -> Days:
        days = [day for day in self._whole_month(groups) if day.weekday() == self._weekday(groups)]
        n = int(groups["n"] or len(days))
        if n > len(days):
            raise ValueError("the month has too few of that weekday")
        return (days[n - 1],)

    def day_of_month(self, groups: Groups) -> Days:
        day = int(groups["day"] or 0)
        if groups.get("next") or groups.get("this"):
            return (self._whole_month(groups)[0].replace(day=day),)
        for ahead in range(366 if groups.get("weekday") else 63):
            found = self._today + timedelta(ahead)
            fits = not groups.get("weekday") or found.weekday() == self._weekday(groups)
            if found.day == day and fits:
                return (found,)
        raise ValueError("no such day is coming")

    def relative_day(self, groups: Groups) -> Days:
        steps = {"plus2": 2, "plus1": 1, "minus1": -1, "minus2": -2}
        return (self._today + timedelta(sum(n for name, n in steps.items() if groups.get(name))),)

    def weekday(self, groups: Groups) -> Days:
        in_this_week = self._monday + timedelta(self._weekday(groups))
        weeks = int(groups.get("weeks") or groups.get("weeks_on") or self._weeks_ahead(groups))
        if weeks:
            return (in_this_week + timedelta(weeks=weeks),)
        # On a Friday, "this Friday" is today and plain "Friday" is the next one.
        gone = in_this_week < self._today if groups.get("this") else in_this_week <= self._today
        further = int(groups.get("count") or 1) - 1 + bool(groups.get("week_on"))
        return (in_this_week + timedelta(weeks=gone + further),)

    def fixed_day(self, groups: Groups) -> Days:
        index = self._pack.index_in("fixed_days", groups["name"] or "")
        month, day = list(self._pack.words["fixed_days"].values())[index]
        return (self._in_year(month, day, groups),)

    def easter(self, _: Groups) -> Days:
        years = (self._today.year, self._today.year + 1)
        return (next(day for day in map(easter, years) if day >= self._today),)

    def span(self, groups: Groups) -> Days:
        if groups.get("working"):
            coming = span_of(
                self._today + timedelta(1), self._today + timedelta(LONGEST_RANGE_DAYS)
            )
            count = max(1, distance(groups).days)
            return tuple(day for day in coming if day.weekday() < SATURDAY)[:count]
        return span_of(self._today, self._today + distance(groups))

    def offset(self, groups: Groups) -> Days:
        return (self._today + distance(groups),)

    def week(self, groups: Groups) -> Days:
        monday = self._monday + timedelta(weeks=self._weeks_ahead(groups))
        days = span_of(monday, monday + timedelta(6))
        days = days[:SATURDAY] if groups.get("working") else days
        return days[SATURDAY:] if groups.get("weekend") else _portion(days, groups, 3, 1, 4, 3)

    def month(self, groups: Groups) -> Days:
        return _portion(self._whole_month(groups), groups, 10, 9, 20, 19)

    def _whole_month(self, groups: Groups) -> Days:
        first = self._today.replace(day=1)
        if groups.get("month"):
            month = self._month(groups)
            first = self._in_year(month, monthrange(first.year + 1, month)[1] - 1, groups)
        first += relativedelta(day=1, months=self._weeks_ahead(groups))
        return span_of(first, first + relativedelta(day=31))

    def _in_year(self, month: int, day: int, groups: Groups) -> date:
        if year := groups.get("year"):
            found = date(int(year) + (2000 if len(year) == 2 else 0), month, day)
            if abs(found.year - self._today.year) > _FURTHEST_YEARS:
                raise ValueError("no diary has that year")
            return found
        gone = (month, day) < (self._today.month, self._today.day)
        return date(self._today.year + bool(gone or groups.get("next_year")), month, day)

    def _month(self, groups: Groups) -> int:
        month = groups["month"] or ""
        return int(month) if month.isdigit() else self._pack.index_in("months", month) + 1

    def _weekday(self, groups: Groups) -> int:
        return self._pack.index_in("weekdays", groups["weekday"] or "")

    @staticmethod
    def _weeks_ahead(groups: Groups) -> int:
        steps = {"after_next": 2, "next": 1, "last": -1}
        return sum(n for name, n in steps.items() if groups.get(name))


def _portion(days: Days, groups: Groups, early: int, mid: int, mid_end: int, late: int) -> Days:
    if groups.get("early"):
        return days[:early]
    if groups.get("mid"):
        return days[mid:mid_end]
    return days[late:] if groups.get("late") else days
