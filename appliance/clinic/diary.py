"""What a practice's diary holds.

Every datetime carries the clinic's fixed UTC offset at that instant (see `local`), so it reads as
the wall clock and still subtracts correctly across a clock change.
"""

from dataclasses import dataclass
from datetime import datetime, timezone, tzinfo
from decimal import Decimal
from enum import StrEnum, auto
from typing import Generic, TypeVar

T_co = TypeVar("T_co", covariant=True)


def local(moment: datetime, zone: tzinfo) -> datetime:
    zoned = moment.astimezone(zone)
    offset = zoned.utcoffset()
    assert offset is not None
    return zoned.replace(tzinfo=timezone(offset), fold=0)


@dataclass(frozen=True)
class Evidence(Generic[T_co]):
    """A value from a read made in this call. `read` numbers that read in the call's log."""

    value: T_co
    read: int
    at: datetime


@dataclass(frozen=True)
class Service:
    id: str
    name: str


@dataclass(frozen=True)
class Clinician:
    id: str
    name: str


@dataclass(frozen=True)
class Site:
    id: str
    name: str


class Ability(StrEnum):
    """What a practice system may lack. The agent then hands off, and never guesses."""

    BOOK = auto()
    CANCEL = auto()
    REGISTER = auto()
    COVER = auto()
    DEPOSITS = auto()
    SEARCH_BY_BIRTH = auto()


@dataclass(frozen=True)
class Catalogue:
    """The only PMS data that is kept between calls."""

    services: tuple[Service, ...] = ()
    clinicians: tuple[Clinician, ...] = ()
    sites: tuple[Site, ...] = ()
    lacks: frozenset[Ability] = frozenset()


@dataclass(frozen=True)
class Money:
    amount: Decimal
    currency: str


@dataclass(frozen=True)
class Terms:
    service: Service
    price: Money | None
    deposit: bool


@dataclass(frozen=True)
class Slot:
    id: str
    service: Service
    clinician: Clinician
    site: Site | None
    start: datetime
    end: datetime


@dataclass(frozen=True)
class Appointment:
    id: str
    patient_id: str
    service: Service | None
    clinician: Clinician | None
    site: Site | None
    start: datetime


@dataclass(frozen=True)
class Plan:
    name: str


@dataclass(frozen=True)
class Passage:
    """At most two sentences of one of the clinic's own documents."""

    source: str
    text: str
