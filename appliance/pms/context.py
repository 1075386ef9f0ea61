"""What an adapter is told about the box that it runs on."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date, datetime, time, tzinfo

import httpx

from appliance.clinic.diary import local


@dataclass(frozen=True)
class Context:
    zone: tzinfo
    country: str
    now: Callable[[], datetime]
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    transport: httpx.AsyncBaseTransport | None = None

    def today(self) -> date:
        return self.now().astimezone(self.zone).date()

    def midnight(self, day: date) -> datetime:
        return local(datetime.combine(day, time(), self.zone), self.zone)

    def instant(self, text: str) -> datetime:
        moment = datetime.fromisoformat(text)
        if moment.tzinfo is None:
            raise ValueError("an instant has no offset")
        return local(moment, self.zone)
