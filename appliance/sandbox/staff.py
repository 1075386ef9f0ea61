"""Stands in for the clinic's extensions."""

import asyncio
import time
from dataclasses import dataclass, field
from enum import StrEnum, auto

from appliance.sandbox.handset import Handset
from appliance.telephony.leg import Leg
from appliance.telephony.phone import Phone


class Manner(StrEnum):
    ACCEPTS = auto()
    DECLINES = auto()
    VOICEMAIL = auto()


@dataclass
class Staff:
    manner: Manner = Manner.ACCEPTS
    phone: Phone | None = None
    handsets: list[Handset] = field(default_factory=list)
    rung_at: list[float] = field(default_factory=list)
    _answering: set[asyncio.Task[None]] = field(default_factory=set)

    def on_call(self, leg: Leg) -> None:
        assert self.phone
        self.rung_at.append(time.monotonic())
        self.handsets.append(Handset(self.phone, leg))
        self._answering.add(asyncio.create_task(self._answer(self.handsets[-1])))

    async def _answer(self, handset: Handset) -> None:
        await handset.reply_begins()
        await asyncio.sleep(0.5)
        if self.manner is Manner.ACCEPTS:
            handset.press("1")
        elif self.manner is Manner.DECLINES:
            await handset.hang_up()
