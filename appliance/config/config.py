"""The whole file."""

from collections.abc import Callable, Container
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated

from pydantic import Field, model_validator

from appliance.clinic.diary import local
from appliance.clinic.hours import Hours
from appliance.clinic.rules import REGIONS, Rules
from appliance.config.clinic import Clinic, Limits, ServiceRule
from appliance.config.console import Console
from appliance.config.orders import Orders
from appliance.config.pms import AnyPms
from appliance.config.reading import read_toml
from appliance.config.storage import Retention, Storage, Support
from appliance.config.telephony import Handoff, Sip
from appliance.config.values import Lower, Section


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


def load_config(path: Path, *, with_pms: bool = True) -> Config:
    """Without the PMS, [pms] is not checked, so its adapter and their libraries stay unloaded."""
    return read_toml(path, Config, with_pms=with_pms)
