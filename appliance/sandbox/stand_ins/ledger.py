"""The truth behind the stand-ins that ship with Clinicline. Each gives it a system's own face."""

import json
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path
from typing import Any

import httpx

from appliance.sandbox.persona import Person
from appliance.sandbox.practice import ZONE
from appliance.sandbox.stand_ins.seed import LENGTH, SERVICES, Seed, StandIn, Visit

Row = dict[str, Any]

SECRET = "only-for-the-stand-in"
NAMES = [name for name, _, _ in SERVICES]


class Refused(Exception):
    def __init__(self, reply: httpx.Response) -> None:
        self.reply = reply


def secret_in(folder: Path, text: str = SECRET) -> str:
    (folder / "pms.secret").write_text(text)
    return str(folder / "pms.secret")


class Ledger(StandIn):
    """Patients, clinicians, services and visits are each numbered from 0."""

    def __init__(self, seed: Seed) -> None:
        self.seed, self.people = seed, list(seed.patients)
        self.numbers = {person: number for number, person in enumerate(self.people)}
        self.visits: list[Visit] = []
        self.cancelled: set[int] = set()
        self._on = defaultdict[tuple[str, date], list[int]](list)
        for visit in seed.visits:
            self.add(visit)

    @abstractmethod
    def answer(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response: ...

    def handle(self, request: httpx.Request) -> httpx.Response:
        self.requests += 1
        is_json = request.content and "json" in request.headers.get("content-type", "")
        try:
            body = json.loads(request.content) if is_json else None
            reply = self.answer(request, request.url.path.strip("/").split("/"), body)
        except Refused as refusal:
            reply = refusal.reply
        except (LookupError, TypeError, ValueError):
            reply = httpx.Response(400, text="Bad request")
        reply.headers["Date"] = format_datetime(self.seed.now().astimezone(UTC), usegmt=True)
        return reply

    def live(self) -> list[Visit]:
        return [visit for number, visit in enumerate(self.visits) if number not in self.cancelled]

    def registered(self) -> list[Person]:
        return self.people

    def book_as_staff(self, visit: Visit) -> None:
        self.add(visit)

    def refuse_for_rate(self) -> Refused:
        self.refused_for_rate += 1
        return Refused(self.throttled())

    def add(self, visit: Visit) -> int:
        self._on[visit.clinician, visit.start.astimezone(ZONE).date()].append(len(self.visits))
        self.visits.append(visit)
        return len(self.visits) - 1

    def enrol(self, given: str, family: str, born: str, phone: str) -> int:
        self.people.append(person := Person(f"{given} {family}", date.fromisoformat(born), phone))
        self.numbers[person] = len(self.people) - 1
        return self.numbers[person]

    def days(self, first: date, last: date) -> list[date]:
        return [day for day in self.seed.days if first <= day <= last]

    def booked(self, clinicians: Iterable[str], days: Iterable[date]) -> list[int]:
        """With those that are cancelled."""
        return [n for day in days for clinician in clinicians for n in self._on[clinician, day]]

    def of_patient(self, number: int) -> list[int]:
        return [n for n, visit in enumerate(self.visits) if visit.patient is self.people[number]]

    def is_free(self, clinician: str, start: datetime, end: datetime) -> bool:
        others = self._on[clinician, start.astimezone(ZONE).date()]
        spans = (
            (self.visits[n].start, self.visits[n].end) for n in others if n not in self.cancelled
        )
        return not any(begins < end and start < ends for begins, ends in spans)

    def free_starts(self, clinician: str, days: Iterable[date]) -> Iterator[datetime]:
        starts = (start for day in days for start in self.seed.starts(day))
        return (start for start in starts if self.is_free(clinician, start, start + LENGTH))

    def free_windows(self, clinician: str, day: date) -> list[tuple[datetime, datetime]]:
        windows: list[tuple[datetime, datetime]] = []
        for start in self.free_starts(clinician, [day]):
            opens = windows.pop()[0] if windows and windows[-1][1] == start else start
            windows.append((opens, start + LENGTH))
        return windows


class Meter:
    """Counts requests in any window of time, which is the strictest reading of a limit."""

    def __init__(self, ledger: Ledger, limit: int, seconds: float) -> None:
        self._ledger, self._limit, self._window = ledger, limit, timedelta(seconds=seconds)
        self._seen: list[datetime] = []

    def count(self) -> None:
        now = self._ledger.seed.now()
        if len(self._seen) >= self._limit and now - self._seen[-self._limit] < self._window:
            raise self._ledger.refuse_for_rate()
        self._seen.append(now)
