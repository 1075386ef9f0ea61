"""The whole file, and its mistakes as messages that name the key and the fix."""

import difflib
import tomllib
from collections.abc import Callable, Container
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from appliance.clinic.diary import local
from appliance.clinic.hours import Hours
from appliance.clinic.rules import REGIONS, Rules
from appliance.config.clinic import Clinic, Limits, ServiceRule
from appliance.config.console import Console
from appliance.config.orders import Orders
from appliance.config.pms import AnyPms, Pms
from appliance.config.storage import Retention, Storage, Support
from appliance.config.telephony import Handoff, Sip
from appliance.config.values import Lower, Section
from appliance.errors import UserError

LARGEST_FILE_BYTES = 1_000_000


class Sandbox(Section):
    now: datetime | None = None


class Config(Section):
    profile: Annotated[str, Lower] = "gpu"
    clinic: Clinic
    rules: Limits = Limits()
    services: dict[str, ServiceRule] = Field(default_factory=dict)
    sip: Sip
    handoff: Handoff
    pms: AnyPms
    store: Storage = Field(default_factory=dict, validate_default=True)
    retention: Retention = Retention()
    support: Support = Field(default_factory=dict, validate_default=True)
    console: Console = Field(default_factory=dict, validate_default=True)
    orders: Orders | None = None
    sandbox: Sandbox = Sandbox()

    @model_validator(mode="after")
    def _dials_only_surgeries(self) -> "Config":
        if self.orders:
            self.orders.check_numbers(REGIONS[self.clinic.region].country)
        if (self.orders or self.handoff.on_call) and not self.sip.pbx:
            raise ValueError("orders and handoff.on_call are dialled through the PBX: set sip.pbx")
        return self

    def clinic_rules(self) -> Rules:
        clinic, limits = self.clinic, self.rules
        closures = tuple((closure.first, closure.last) for closure in clinic.closures)
        return Rules(
            clinic.name,
            REGIONS[clinic.region],
            Hours(clinic.hours.by_weekday(), closures, _holidays(clinic.holidays)),
            has_after_hours_target=bool(self.handoff.after_hours),
            max_bookings=limits.max_bookings,
            late_notice=timedelta(hours=limits.late_notice_hours),
            proxy_max_age=limits.proxy_max_age,
            horizon=timedelta(days=limits.horizon_days),
            languages=clinic.all_languages,
            records_audio=self.store.record_audio,
            booking={name.casefold(): rule.booking for name, rule in self.services.items()},
        )


def clock_for(config: Config) -> Callable[[], datetime]:
    zone, pretended = config.clinic.timezone, config.sandbox.now
    shift = timedelta()
    if pretended:
        shift = pretended.replace(tzinfo=pretended.tzinfo or zone) - datetime.now(UTC)
    return lambda: local(datetime.now(UTC) + shift, zone)


def _holidays(code: str | None) -> Container[date]:
    if code is None:
        return frozenset()
    import holidays

    country, _, part = code.partition("-")
    return holidays.country_holidays(country, subdiv=part or None)


def load_config(path: Path) -> Config:
    try:
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise UserError(f"{path} is larger than the limit of {LARGEST_FILE_BYTES:,} bytes.")
        table = tomllib.loads(path.read_text("utf-8-sig"))
        return Config.model_validate(table, context={"folder": path.absolute().parent})
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{path} is not valid TOML: {error}.") from error
    except ValidationError as error:
        mistakes = "".join(f"\n  {_explain(mistake)}" for mistake in error.errors())
        raise UserError(f"{path} has mistakes:{mistakes}") from error


def _explain(mistake: ErrorDetails) -> str:
    key = ".".join(map(str, mistake["loc"]))
    match mistake["type"]:
        case "missing":
            return f"{key}: add this required key (see docs/configuration.md)"
        case "extra_forbidden":
            return f"{key}: there is no such key{_suggestion(str(mistake['loc'][-1]))}"
        case "string_pattern_mismatch" if "age1" in mistake["msg"]:
            return f"{key}: give a public key starting age1, from: clinicline keys pair"
        case "zoneinfo_str":
            return f'{key}: give an IANA time zone, like "America/New_York"'
        case kind if kind.startswith("date"):
            return f"{key}: write dates year first, like 2027-12-24"
        case _:
            return f"{key}: {mistake['msg'].removeprefix('Value error, ')}".removeprefix(": ")


def _suggestion(unknown: str) -> str:
    sections = (*Section.__subclasses__(), *Pms.__subclasses__())
    keys = {key for section in sections for key in section.model_fields}
    if unknown in keys:
        return " in this section; move it"
    close = difflib.get_close_matches(unknown, keys, n=1)
    return f"; did you mean {close[0]}?" if close else "; remove it"
