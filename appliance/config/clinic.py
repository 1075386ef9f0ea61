"""[clinic], [rules] and [services]: who the clinic is, and what it lets the agent do."""

import re
from datetime import date, time
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from appliance.clinic.rules import HOME_LANGUAGE, REGIONS, Booking
from appliance.config.values import ExistingPath, Lower, Section, listed
from appliance.errors import UserError
from appliance.language.pack import pack_code

_CLOCK = r"(\d\d?)(?:[:.]?(\d\d))? ?(?:([ap])\.?m\.?)?"
_SPELL = re.compile(rf"{_CLOCK} ?(?:-|\u2013|to) ?{_CLOCK}")
_NOON, _FIRST_MORNING_OPENING, _LAST_EVENING_OPENING = time(12), 6, 7


def _clock(hour: str, minute: str | None, half: str | None) -> time:
    hours = int(hour) % 12 + 12 * (half == "p") if half else int(hour)
    return time.max if hours == 24 else time(hours, int(minute or 0))


def _may_be_later(opens: time, closes: time, closing_half: str | None) -> bool:
    """Whether an opening with no am or pm could well mean twelve hours on."""
    if closes < _NOON:
        return closing_half is None and opens.hour <= _LAST_EVENING_OPENING
    fits = opens.replace(hour=opens.hour + 12) < closes
    return fits and (closing_half == "p" or opens.hour < _FIRST_MORNING_OPENING)


def _spells(written: object) -> list[tuple[time, time]]:
    parts = written if isinstance(written, list) else re.split(r"[,;]| and ", str(written))
    spells: list[tuple[time, time]] = []
    for part in (" ".join(str(part).lower().split()) for part in parts):
        if part in ("", "closed"):
            continue
        match = _SPELL.fullmatch(part)
        if match is None:
            raise ValueError('write hours like "08:00-12:30, 13:30-18:00", or "closed"')
        opens, closes = _clock(*match.groups()[:3]), _clock(*match.groups()[3:])
        if closes <= opens or (spells and opens < spells[-1][1]):
            raise ValueError(f'"{part}" runs backwards: use the 24-hour clock, or am and pm')
        is_bare = not match[3] and not match[1].startswith("0") and opens < _NOON
        if is_bare and _may_be_later(opens, closes, match[6]):
            raise ValueError(f'"{part}" could begin in the morning or the afternoon: add am or pm')
        spells.append((opens, closes))
    return spells


Spells = Annotated[tuple[tuple[time, time], ...], BeforeValidator(_spells)]


def _language(given: str) -> str:
    try:
        return pack_code(given)
    except UserError as error:
        raise ValueError(str(error)) from error


Language = Annotated[str, AfterValidator(_language)]


class Week(Section):
    monday: Spells = ()
    tuesday: Spells = ()
    wednesday: Spells = ()
    thursday: Spells = ()
    friday: Spells = ()
    saturday: Spells = ()
    sunday: Spells = ()

    def by_weekday(self) -> dict[int, Spells]:
        return {weekday: spells for weekday, (_, spells) in enumerate(self)}


class Closure(Section):
    first: date
    last: date

    @model_validator(mode="before")
    @classmethod
    def _one_day(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"first": given, "last": given}

    @model_validator(mode="after")
    def _in_order(self) -> "Closure":
        if self.last < self.first:
            raise ValueError("last comes before first")
        return self


class Clinic(Section):
    name: str = Field(min_length=1, max_length=120)
    region: Literal["US", "CA", "UK", "IE", "AU", "NZ"]
    timezone: ZoneInfo
    hours: Week
    holidays: str | None = None
    closures: tuple[Closure, ...] = ()
    documents: ExistingPath | None = None
    languages: Annotated[tuple[Language, ...], BeforeValidator(listed), Field(max_length=8)] = ()

    @field_validator("region", mode="before")
    @classmethod
    def _upper(cls, region: object) -> str:
        return str(region).strip().upper().replace("GB", "UK")

    @field_validator("holidays")
    @classmethod
    def _known_calendar(cls, code: str) -> str:
        import holidays

        country, _, part = code.upper().replace("UK", "GB").partition("-")
        known = holidays.list_supported_countries()
        if country not in known or part not in ("", *known[country]):
            raise ValueError('give a country, and any state or nation, like "US-NY" or "GB-ENG"')
        return f"{country}-{part}"

    @property
    def locale(self) -> str:
        return f"{HOME_LANGUAGE}-{REGIONS[self.region].country}"

    @property
    def all_languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((HOME_LANGUAGE, *self.languages)))


class Limits(Section):
    max_bookings: int = Field(default=3, ge=1)
    late_notice_hours: int = Field(default=24, ge=0, le=24 * 14)
    proxy_max_age: int = Field(default=12, ge=0)
    horizon_days: int = Field(default=180, ge=1, le=730)


class ServiceRule(Section):
    booking: Annotated[Booking, Lower] = Booking.AGENT
    also_called: Annotated[tuple[str, ...], BeforeValidator(listed)] = ()
    names: dict[Language, Annotated[str, Field(min_length=1, max_length=120)]] = {}  # noqa: RUF012
