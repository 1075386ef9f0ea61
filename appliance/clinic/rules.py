"""What one clinic lets the agent do, and the emergency numbers of its region."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum, auto

from appliance.clinic.diary import Service
from appliance.clinic.hours import Hours


@dataclass(frozen=True)
class Region:
    country: str
    emergency: str
    crisis: str


REGIONS = {
    "US": Region("US", "911", "988"),
    "CA": Region("CA", "911", "988"),
    "UK": Region("GB", "999", "116123"),
    "IE": Region("IE", "112", "116123"),
    "AU": Region("AU", "000", "131114"),
    "NZ": Region("NZ", "111", "1737"),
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
    greeting: str = ""
    messages_only: bool = False
    booking: Mapping[str, Booking] = field(default_factory=dict)  # By case-folded service name.

    def booking_of(self, service: Service) -> Booking:
        return self.booking.get(service.name.casefold(), Booking.AGENT)
