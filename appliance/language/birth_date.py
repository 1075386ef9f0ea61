"""Reads a date of birth. Digits that could be two different dates are no date at all."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from appliance.language.pack import Pack

OLDEST_AGE = 125
_MOST_DIGITS = 8


@dataclass(frozen=True)
class Birth:
    day: date
    may_go_on: bool  # "Nineteen sixty" can still become "nineteen sixty two".


class BirthDateReader:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._month = pack.compile("<month>")
        self._homophones: dict[str, str] = pack.words["number_homophones"]

    def read(self, text: str, today: date) -> Birth | None:
        text = re.sub(r"\b[a-z](?: [,.]? ?[a-z]\b){2,}", lambda m: re.sub(r"\W", "", m[0]), text)
        guessed = " ".join(self._homophones.get(token, token) for token in text.split())
        return self._read(text, today) or self._read(guessed, today)

    def _read(self, text: str, today: date) -> Birth | None:
        months = list(self._month.finditer(text))
        if not months:
            return self._from_digits(re.findall(r"\d+", text), today)
        # A caller who says the month twice has corrected themselves.
        month = months[-1]
        number = self._pack.index_in("months", month[0]) + 1
        since = months[-2].end() if len(months) > 1 else 0
        before = re.findall(r"\d+", text[since : month.start()])
        after = re.findall(r"\d+", text[month.end() :])
        digits = "".join(after)
        if before and len(digits) in (2, 4) and (len(months) == 1 or len(after) == 1):
            day = "".join(before[-2:]) if all(len(n) == 1 for n in before[-2:]) else before[-1]
            if before[-2:-1] in (["20"], ["30"]) and len(before[-1]) == 1:
                day = before[-2][0] + before[-1]
            readings = [(day, digits)]
        else:
            cuts = [cut for cut in (1, 2) if cut in accumulate(map(len, after))] or [1, 2]
            readings = [(digits[:cut], digits[cut:]) for cut in cuts]
            has_ordinal = re.search(r"\dth", text[month.end() :])
            if re.fullmatch(r"(19|20)\d\d", digits) and not has_ordinal:
                return None  # A month and a year: the day was lost.
        return _only([(year, str(number), day) for day, year in readings], after, today)

    def _from_digits(self, groups: list[str], today: date) -> Birth | None:
        digits = "".join(groups)
        if len(groups) == 3 and len(groups[0]) == 4 and len(groups[2]) <= 2:
            return _only([(groups[0], groups[1], groups[2])], groups, today)
        if len(digits) > _MOST_DIGITS or (len(digits) < 5 and len(groups) < 3):
            return None
        pauses = {0, *accumulate(map(len, groups))}
        splits = [(a, b) for a in (1, 2) for b in (a + 1, a + 2) if len(digits) - b in (2, 4)]
        # The caller's own grouping decides, where it fits; a four-digit year beats a short one.
        splits.sort(key=lambda cut: -len(pauses & set(cut)))
        for day_first in (self._pack.day_first, not self._pack.day_first):
            for fit in (2, 1, 0):
                readings = [
                    (
                        digits[b:],
                        *((digits[a:b], digits[:a]) if day_first else (digits[:a], digits[a:b])),
                    )
                    for a, b in splits
                    if len(pauses & {a, b}) == fit and not _splits_a_pair(groups, a, b)
                ]
                if any(_date(reading, today) for reading in readings):
                    return _only(readings, groups, today)
            if len(groups) < 3:
                break
        return None


def _splits_a_pair(groups: list[str], *cuts: int) -> bool:
    """ "Twenty seven" is never a 2 and a 7."""
    ends = accumulate(map(len, groups))
    return any(len(group) == 2 and end - 1 in cuts for group, end in zip(groups, ends, strict=True))


def _date(reading: tuple[str, ...], today: date) -> date | None:
    year, month, day = reading
    if len(year) not in (2, 4) or not 0 < len(day) <= 2:
        return None
    for century in (0,) if len(year) == 4 else (2000, 1900):
        try:
            born = date(century + int(year), int(month), int(day))
        except ValueError:
            continue
        if today.year - OLDEST_AGE <= born.year and born <= today:
            return born
    return None


def _only(readings: Sequence[tuple[str, ...]], groups: list[str], today: date) -> Birth | None:
    valid = [(reading[0], born) for reading in readings if (born := _date(reading, today))]
    valid = [each for each in valid if len(each[0]) == 4] or valid
    if len({born for _, born in valid}) != 1:
        return None
    year, born = valid[0]
    is_short = len(year) == 2 and (year == "19" or len(groups[-1]) == 1)
    return Birth(born, may_go_on=is_short or (year.endswith("0") and year[-2] != "1"))
