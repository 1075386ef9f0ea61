"""The practice that every stand-in starts as, and what a stand-in must provide."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import product
from pathlib import Path
from typing import Any

import httpx

from appliance.sandbox import practice
from appliance.sandbox.persona import Person

LENGTH = practice.SLOT
SERVICES = tuple(practice.SERVICES.values())  # Name, price and deposit, in US dollars.
PLAN = "Bright Smile Plus"  # The first patient's.
_GIVEN = (
    "Alice Brian Carol Dennis Ellen Frank Gloria Henry Irene Jacob Karen Louis Martha"
    " Nathan Paula Rita Samuel Tina Victor Wendy"
)
_FAMILY = (
    "Adams Bennett Carter Dawson Edwards Foster Gibson Harper Jenkins Kennedy Lopez Murphy"
    " Nelson Parker Reynolds Sanders Turner Watson Young"
)
_PREFIXES, _ENDINGS = "Ash Black Brad Cran Hart Kings Lang Red Stan Wood", "by ford ley ton well"
_BUSY_SHARE = 0.6


def someone(number: int) -> Person:
    chance = random.Random(number)
    name = f"{chance.choice(_GIVEN.split())} {chance.choice(_FAMILY.split())}"
    return Person(name, date(1935, 1, 1) + timedelta(chance.randrange(70 * 365)))


@dataclass(frozen=True)
class Visit:
    patient: Person
    clinician: str
    service: str
    start: datetime
    end: datetime
    note: str = ""

    def clashes_with(self, other: "Visit") -> bool:
        is_overlap = self.start < other.end and other.start < self.end
        return is_overlap and self.clinician == other.clinician


class Seed:
    """Every clinician gives every service, on weekdays from 9:00 to 17:30 in New York."""

    def __init__(
        self, now: Callable[[], datetime], clinicians: int = 3, patients: int = 300
    ) -> None:
        self.now, self.days, chance = now, practice.working_days(now().date()), random.Random(0)
        places = ["".join(parts) for parts in product(_PREFIXES.split(), _ENDINGS.split())]
        self.clinicians = [" ".join(n) for n in product(("Ida", "Otto"), places)][:clinicians]
        self.patients = [Person.on_file("Jane Miller"), *map(someone, range(patients - 2))]
        # In a real register, the commonest family name is about one in a hundred.
        for at in range(patients // 5, patients - 1):
            name = f"{self.patients[at].name.split()[0]} {chance.choice(places)}{chr(97 + at % 26)}"
            self.patients[at] = Person(name, self.patients[at].born)
        self.patients.append(walk_in := Person("Walter Inn", date(1960, 6, 6)))
        self.visits = [
            Visit(walk_in, clinician, SERVICES[0][0], start, start + LENGTH)
            for day, clinician in product(self.days, self.clinicians)
            for start in self.starts(day)
            if chance.random() < _BUSY_SHARE
        ]

    def shift(self, day: date) -> tuple[datetime, datetime]:
        opens, closes = (datetime.combine(day, at, practice.ZONE) for at in (time(9), time(17, 30)))
        return opens, closes

    def starts(self, day: date) -> list[datetime]:
        opens, closes = self.shift(day)
        return [opens + step * LENGTH for step in range((closes - opens) // LENGTH)]


class StandIn(ABC):
    """It is made from a `Seed`."""

    requests = 0
    refused_for_rate = 0

    @abstractmethod
    def settings(self, origin: str, folder: Path) -> dict[str, Any]:
        """The [pms] table that reaches it. Any secrets are written in the folder."""

    @abstractmethod
    def handle(self, request: httpx.Request) -> httpx.Response: ...

    @abstractmethod
    def live(self) -> list[Visit]:
        """The truth, read without the adapter."""

    @abstractmethod
    def registered(self) -> list[Person]: ...

    @abstractmethod
    def book_as_staff(self, visit: Visit) -> None:
        """Even over another appointment."""

    def throttled(self) -> httpx.Response:
        return httpx.Response(429)
