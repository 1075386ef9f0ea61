"""Finds the days and times in an utterance, and works out how they relate to each other."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from appliance.clinic.when import ClockTime, When
from appliance.language.days import LONGEST_RANGE_DAYS, DayRules, Days, distance, span_of
from appliance.language.pack import Pack
from appliance.language.text import blank
from appliance.language.times import clock_time, coming_hours, from_now, in_half

MOST_DAYS = 2 * LONGEST_RANGE_DAYS
_CONTEXT_CHARACTERS = 48
_OPEN_RANGE = timedelta(days=13)
_MOST_MENTIONS = 24
_NEXT_TO = len(" in the ")


@dataclass
class _Mention:
    start: int
    end: int
    days: Days = ()
    is_weekday: bool = False
    at: ClockTime | None = None
    hours: tuple[time | None, time | None] | None = None
    half: str | None = None
    bad: bool = False
    ruled_out: bool = False


@dataclass(frozen=True)
class Found:
    when: When | None
    old_when: When | None
    rest: str  # The text, with the words that were used blanked out.


class WhenReader:
    def __init__(self, pack: Pack) -> None:
        data, self._pack = pack.when, pack
        self._days = {rule: pack.compile_each(forms) for rule, forms in data["days"].items()}
        self._times = {rule: pack.compile_each(forms) for rule, forms in data["times"].items()}
        self._parts = [(pack.compile(part["say"]), part) for part in data["day_parts"]]
        self._context = pack.compile_table(data["context"])
        self._soonest, self._open = pack.compile(*data["soonest"]), pack.compile(*data["open"])

    def read(self, text: str, now: datetime, *, expected: bool, moving: bool = False) -> Found:
        today = now.date()
        mentions, rest = self._scan(text, now, expected)
        for mention in mentions:
            before, after = self._around(text, mention)
            mention.ruled_out = self._says("ruled_out", before) or self._says(
                "ruled_out_after", after
            )
        old, new = self._split_move(text, mentions) if moving else ([], mentions)
        when = self._combine(text, new, today)
        soonest, is_open = self._soonest.search(rest), self._open.search(rest)
        if soonest or is_open:
            when = replace(when or When(), soonest=bool(soonest), open=bool(is_open))
            rest = self._open.sub("#", self._soonest.sub("#", rest))
        return Found(when, self._combine(text, old, today), rest)

    def _scan(self, text: str, now: datetime, expected: bool) -> tuple[list[_Mention], str]:
        mentions: list[_Mention] = []
        rules = DayRules(self._pack, now.date())
        for rule, patterns in (self._days | self._times).items():
            if rule == "bare" and not (expected or mentions):
                continue
            for pattern in patterns:
                for match in list(pattern.finditer(text))[: _MOST_MENTIONS - len(mentions)]:
                    if _is_misread(match, is_bare=rule == "bare"):
                        continue
                    mention, groups = _Mention(*match.span()), match.groupdict()
                    try:
                        if rule in self._days:
                            mention.days = getattr(rules, rule)(groups)
                            mention.is_weekday = match[0] == groups.get("weekday")
                        elif rule == "coming_hours":
                            mention.days, mention.hours = (now.date(),), coming_hours(groups, now)
                        elif rule == "from_now":
                            moment = from_now(groups, now)
                            mention.days, mention.at = (moment.date(),), ClockTime(moment.time())
                        else:
                            mention.at = clock_time(groups)
                    except (ValueError, OverflowError):
                        mention.bad = True
                    mentions.append(mention)
                    text = blank(text, match.start(), match.start() + len(match[0].rstrip()))
        for pattern, entry in self._parts:
            for match in list(pattern.finditer(text))[:_MOST_MENTIONS]:
                earliest, latest = (each and time.fromisoformat(each) for each in entry["hours"])
                mentions.append(
                    _Mention(*match.span(), hours=(earliest, latest), half=entry["half"])
                )
                text = blank(text, *match.span())
        return sorted(mentions, key=lambda mention: mention.start), text

    def _split_move(
        self, text: str, mentions: list[_Mention]
    ) -> tuple[list[_Mention], list[_Mention]]:
        """Which mentions name the appointment to move, and which its new time."""
        for index, (left, right) in enumerate(pairwise(mentions), 1):
            if self._says("move_link", text[left.end : right.start].strip()):
                return [replace(m, ruled_out=False) for m in mentions[:index]], mentions[index:]
        if not mentions or not self._says("existing", self._around(text, mentions[0])[0]):
            return [], mentions
        apart = (i for i, (a, b) in enumerate(pairwise(mentions), 1) if b.start - a.end > 8)
        index = next(apart, len(mentions))
        return [replace(m, ruled_out=False) for m in mentions[:index]], mentions[index:]

    def _combine(self, text: str, mentions: list[_Mention], today: date) -> When | None:
        if not mentions:
            return None
        mentions = self._with_refused_ranges(text, mentions)
        wanted = [mention for mention in mentions if not mention.ruled_out]
        when = When(days=self._wanted_days(text, [m for m in wanted if m.days], today))
        when = self._with_times(text, when, wanted)
        previous = None
        for mention in mentions:
            # "Not Monday or Tuesday" rules out both.
            if previous and previous.ruled_out and self._link(text, previous, mention, "nor_link"):
                mention.ruled_out = True
                when = replace(when, days=tuple(d for d in when.days if d not in mention.days))
            when, previous = _without(when, mention) if mention.ruled_out else when, mention
        last = next((m for m in reversed(wanted) if m.days or m.bad), None)
        return replace(when, days=(), bad_date=True) if last and last.bad else when

    def _with_refused_ranges(self, text: str, mentions: list[_Mention]) -> list[_Mention]:
        """ "Not Monday to Wednesday" rules out Tuesday too."""
        joined = mentions[:1]
        for mention in mentions[1:]:
            first = joined[-1]
            is_refused = (first.ruled_out or mention.ruled_out) and first.days and mention.days
            if is_refused and self._is_range(text, first, mention):
                days = self._wanted_days(text, [first, mention], first.days[0])
                joined[-1] = _Mention(first.start, mention.end, days, ruled_out=True)
            else:
                joined.append(mention)
        return joined

    def _wanted_days(self, text: str, mentions: list[_Mention], today: date) -> Days:
        days: Days = ()
        for previous, mention in zip([None, *mentions], mentions, strict=False):
            named = self._shifted(text, mention, today)
            if previous and self._is_range(text, previous, mention):
                last = mention.days[-1]
                last += timedelta(weeks=last < days[0] and mention.is_weekday)
                days = span_of(days[0], last) if last >= days[0] else mention.days
            elif previous and len(days) > 1 and mention.is_weekday and not previous.is_weekday:
                days = tuple(d for d in days if d.weekday() == named[0].weekday()) or named
            elif previous and len(named) > 1 and previous.is_weekday:
                weekdays = {day.weekday() for day in days}
                days = tuple(day for day in named if day.weekday() in weekdays) or named
            elif previous and self._link(text, previous, mention, "or_link"):
                days = tuple(sorted({*days, *named}))[:MOST_DAYS]
            else:
                days = named  # A later day corrects an earlier one.
        return days

    def _shifted(self, text: str, mention: _Mention, today: date) -> Days:
        before, after = self._around(text, mention)
        first, last = mention.days[0], mention.days[-1]
        if lasting := self._context["lasting"].search(before):
            return span_of(first, max(first, first + distance(lasting.groupdict()) - timedelta(1)))
        if offset := self._context["offset"].search(before):
            return (first + distance(offset.groupdict()),)
        if self._says("week_of", before):
            monday = first - timedelta(first.weekday())
            return span_of(monday, monday + timedelta(6))
        if self._says("onwards", after) or self._says("starting", before):
            if len(mention.days) > 1:
                return mention.days  # "From the 2nd to the 7th" has its own end.
            return span_of(first, first + _OPEN_RANGE)
        if self._says("after", before):
            return span_of(last + timedelta(1), last + _OPEN_RANGE)
        if self._says("by", before) and last >= today:
            return span_of(today, last)
        if self._says("before", before) and first > today:
            return span_of(today, first - timedelta(1))
        return mention.days

    def _with_times(self, text: str, when: When, mentions: list[_Mention]) -> When:
        parts = [mention for mention in mentions if mention.hours]
        clocks = [mention for mention in mentions if mention.at]
        # In "before two in the afternoon", the afternoon says only which two.
        alone = [p for p in parts if not any(0 < p.start - c.end <= _NEXT_TO for c in clocks)]
        if alone and alone[-1].hours:
            when = replace(when, earliest=alone[-1].hours[0], latest=alone[-1].hours[1])
        for previous, mention in zip([None, *clocks], clocks, strict=False):
            assert mention.at
            nearest = min(parts, key=lambda part: abs(part.start - mention.start), default=None)
            at = in_half(mention.at, nearest.half if nearest else None)
            before, after = self._around(text, mention)
            if previous and previous.at and self._is_range(text, previous, mention):
                start = when.at.value if when.at else when.earliest or previous.at.value
                if previous.at.either_half and not at.either_half:  # "Seven to eight PM."
                    start = max((r for r in previous.at.readings if r < at.value), default=start)
                end = min((r for r in at.readings if r > start), default=max(at.readings))
                when = _until(replace(when, earliest=start), ClockTime(end))
            elif self._says("not_after", before):
                when = _until(when, at)
            elif self._says("after", before) or self._says("onwards", after):
                when = _from(when, at)
            elif any(self._says(word, before) for word in ("before", "by")) or self._says(
                "or_earlier", after
            ):
                when = _until(when, at)
            elif not (previous and self._link(text, previous, mention, "nor_link")):
                when = replace(when, at=at, earliest=None, latest=None)
        return when

    def _is_range(self, text: str, left: _Mention, right: _Mention) -> bool:
        between = self._says("between", self._around(text, left)[0])
        return self._link(text, left, right, "and_link" if between else "range_link")

    def _link(self, text: str, left: _Mention, right: _Mention, kind: str) -> bool:
        return self._says(kind, text[left.end : right.start].strip())

    def _says(self, kind: str, words: str) -> bool:
        return bool(self._context[kind].search(words))

    @staticmethod
    def _around(text: str, mention: _Mention) -> tuple[str, str]:
        before = text[max(0, mention.start - _CONTEXT_CHARACTERS) : mention.start]
        return before.strip(), text[mention.end : mention.end + _CONTEXT_CHARACTERS].strip()


def _is_misread(match: re.Match[str], *, is_bare: bool) -> bool:
    """ "25.15" holds no fifteen, "9 75" no nine, and "10-11.30" no date."""
    before, after = match.string[: match.start()][-4:], match.string[match.end() :]
    said = {name for name, words in match.groupdict().items() if words}
    return bool(
        re.search(r"\d\.$", before)
        or re.match(r"\.\d", after)
        or re.search(r"\d\.\d+-\d|\d-\d+\.\d", match[0])
        or (is_bare and re.search(r"\b(2[5-9]|[3-9]\d)[ -]$", before))
        or (said == {"hour"} and re.match(r"( [a-z])?[ -][6-9]\d\b", after))
    )


def _until(when: When, end: ClockTime) -> When:
    """In "after five and before seven", seven is PM. Of two bounds that clash, the later holds."""
    if end.value == time(0):
        return replace(when, at=None, latest=None)
    latest = next((r for r in end.readings if r > (when.earliest or time(0))), None)
    earliest = when.earliest if latest else None
    return replace(when, at=None, earliest=earliest, latest=latest or end.value)


def _from(when: When, start: ClockTime) -> When:
    earliest = next((r for r in start.readings if when.latest is None or r < when.latest), None)
    latest = when.latest if earliest else None
    return replace(when, at=None, earliest=earliest or start.value, latest=latest)


def _without(when: When, mention: _Mention) -> When:
    if mention.at:
        return replace(when, not_times=when.not_times | set(mention.at.readings))
    if mention.hours and not when.has_hours and not when.at:
        earliest, latest = mention.hours
        is_early = latest is not None and earliest == time(0)
        return replace(when, earliest=latest) if is_early else replace(when, latest=earliest)
    if mention.is_weekday and mention.days:
        return replace(when, not_weekdays=when.not_weekdays | {mention.days[0].weekday()})
    return replace(when, not_days=when.not_days | set(mention.days))
