"""Decides which record, if any, a caller has named (R9).

A match needs the exact date of birth and both names, and no other record of that family name and
date. The parts may come from different attempts.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

import phonenumbers
from rapidfuzz.distance import OSA

from appliance.clinic import names
from appliance.clinic.patients import HeardName, Patient

_MOST_WORDS_IN_A_NAME = 3


@dataclass(frozen=True)
class Match:
    patient: Patient | None = None
    needs_staff: bool = False  # Twins, duplicates, or a record that is closed.
    near: bool = False  # Someone on file may be who the caller means.


def identify(
    records: Sequence[Patient], heard: Sequence[HeardName], births: Sequence[date]
) -> Match:
    born = [record for record in records if record.birth_date in births]
    named = [record for record in born if _is_named(record, heard)]
    if not named:
        return Match(near=any(_is_near(record, heard, births) for record in records))
    patient = named[0]
    family = [record for record in born if names.same(record.family, patient.family)]
    if len(named) > 1 or len(family) > 1 or not patient.bookable:
        return Match(needs_staff=True, near=True)
    return Match(patient)


def _phrases(heard: Sequence[HeardName]) -> Iterator[str]:
    """Each word and each short run of words: "van der Berg" and "Mary Anne" are one name."""
    for attempt in heard:
        for start in range(len(attempt.words)):
            for end in range(start + 1, min(start + _MOST_WORDS_IN_A_NAME, len(attempt.words)) + 1):
                yield "".join(attempt.words[start:end])


def _is_named(record: Patient, heard: Sequence[HeardName]) -> bool:
    phrases = set(_phrases(heard))
    runs = {run for each in heard for run in (*each.spelled, "".join(each.spelled)) if run}
    family_length = len(names.letters(record.family))
    said_family = {phrase for phrase in phrases if names.same(phrase, record.family)}
    has_family = said_family or any(
        names.spells(run[-family_length:], record.family)
        and (len(run) == family_length or names.near(run[:-family_length], given))
        for run in runs
        for given in record.given
    )
    has_given = any(
        any(names.same(p, given) or names.is_nickname(p, given) for p in phrases - said_family)
        or any(_starts_by_spelling(run, given, record.family) for run in runs)
        for given in record.given
    )
    if bool(has_family) == has_given:
        return has_given
    if has_given:
        return _is_borne_out(record.family, phrases, [run[::-1] for run in runs], backwards=True)
    return any(_is_borne_out(given, phrases - said_family, runs) for given in record.given)


def _is_borne_out(
    name: str, phrases: set[str], runs: Iterable[str], *, backwards: bool = False
) -> bool:
    """Said nearly and spelled nearly, with different slips. If both agree, it is another name."""
    said = {names.letters(phrase) for phrase in phrases if names.near(phrase, name)}
    length = len(names.letters(name))
    ends = {run[:cut] for run in runs for cut in range(length - 2, length + 3)}
    spelled = {end[::-1] for end in ends} if backwards else ends
    return bool(said) and not said & spelled and any(names.nearly_spells(s, name) for s in spelled)


def _starts_by_spelling(run: str, given: str, family: str) -> bool:
    length = len(names.letters(given))
    return names.spells(run[:length], given) and (
        len(run) == length or names.near(run[length:], family)
    )


def _is_near(record: Patient, heard: Sequence[HeardName], births: Sequence[date]) -> bool:
    parts = {*_phrases(heard), *(run for attempt in heard for run in attempt.spelled)}
    family = any(names.near(part, record.family) for part in parts)
    given = any(names.near(part, name) for part in parts for name in record.given)
    whole = any(names.near(part, record.name) for part in parts if len(part) > len(record.family))
    if record.birth_date in births:
        return family or given or whole
    # Any part of a date can be misheard, so a namesake is left for staff to tell apart.
    return _is_named(record, heard) or (
        family and given and any(_dates_near(record.birth_date, birth) for birth in births)
    )


def _dates_near(recorded: date | None, heard: date) -> bool:
    if recorded is None:
        return True
    parts = zip(recorded.timetuple()[:3], heard.timetuple()[:3], strict=True)
    swapped = (recorded.year, recorded.day, recorded.month) == heard.timetuple()[:3]
    return swapped or sum(a == b for a, b in parts) >= 2


def split_spelling(spoken: Sequence[str], spelled: Sequence[str]) -> tuple[str, str] | None:
    """A new patient's given and family names, from what was said and then what was spelled."""
    if len(spelled) > 1 and all(len(run) > 1 for run in spelled) and len(spelled) == len(spoken):
        return spelled[0].title(), " ".join(spelled[1:]).title()
    if len(spoken) < 2:
        return None
    run, given, family = "".join(spelled), spoken[0], " ".join(spoken[1:])
    readings = [(run[:cut], run[cut:]) for cut in range(2, len(run) - 1)]
    readings += [(given, run), (run, family)]

    def distance(reading: tuple[str, str]) -> int:
        pairs = zip(reading, (given, family), strict=True)
        return sum(OSA.distance(names.letters(a), names.letters(b)) for a, b in pairs)

    # Where the letters only confirm what was said, keep its hyphens and apostrophes.
    first, last = (
        said if names.letters(said) == names.letters(part) else part
        for part, said in zip(min(readings, key=distance), (given, family), strict=True)
    )
    return first.title(), last.title()


def e164(number: str, country: str) -> str | None:
    """None for a withheld number, an extension, or anything else that cannot be rung back."""
    try:
        parsed = phonenumbers.parse(number, country)
    except phonenumbers.NumberParseException:
        return None
    possible = phonenumbers.is_possible_number_with_reason(parsed)
    if possible != phonenumbers.ValidationResult.IS_POSSIBLE:
        return None
    return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)


def has_second_detail(
    patient: Patient, number: str | None, postcodes: Sequence[str], country: str
) -> bool:
    on_file = {_postcode(code) for code in patient.postcodes} - {""}
    return any(_postcode(code) in on_file for code in postcodes) or (
        number is not None and number in {e164(phone, country) for phone in patient.phones}
    )


def _postcode(code: str) -> str:
    """ "Oh" is said for both O and zero, and nobody gives the last four digits of a ZIP+4."""
    plain = re.sub(r"[^A-Z0-9]", "", code.upper()).replace("O", "0")
    return plain[:5] if plain.isdigit() else plain
