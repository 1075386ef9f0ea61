"""What one clinic lets the agent do, and the emergency numbers of its region."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum, auto

from appliance.clinic.diary import Service
from appliance.clinic.hours import Hours

HOME_LANGUAGE = "en"  # Calls begin in it, and staff are spoken to in it.


@dataclass(frozen=True)
class Region:
    country: str
    emergency: str
    crisis: str
    postcode: str  # As a pattern, without its space.


REGIONS = {
    "US": Region("US", "911", "988", r"\d{5}(\d{4})?"),
    "CA": Region("CA", "911", "988", r"([A-Z]\d){3}"),
    "UK": Region("GB", "999", "116123", r"[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}"),
    "IE": Region("IE", "112", "116123", r"[A-Z]\d[\dW][A-Z\d]{4}"),
    "AU": Region("AU", "000", "131114", r"\d{4}"),
    "NZ": Region("NZ", "111", "1737", r"\d{4}"),
}


class Booking(StrEnum):
    AGENT = auto()
    STAFF = auto()
    DEPOSIT = auto()
    NOT_BY_PHONE = auto()


@dataclass(frozen=True)
class Rules:
    name: str
    region: Region
    hours: Hours
    has_after_hours_target: bool
    max_bookings: int
    late_notice: timedelta
    proxy_max_age: int
    horizon: timedelta
    records_audio: bool = False
    languages: tuple[str, ...] = (HOME_LANGUAGE,)  # Key 1 chooses the first, and so on.
    greeting: str = ""
    messages_only: bool = False
    booking: Mapping[str, Booking] = field(default_factory=dict)  # By case-folded service name.

    def booking_of(self, service: Service) -> Booking:
        return self.booking.get(service.name.casefold(), Booking.AGENT)
