"""Gets a person for a caller. Nobody hears about a patient before pressing 1: voicemail cannot."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import numpy as np

from appliance.audio import silence
from appliance.config.telephony import Target
from appliance.language.render import Renderer
from appliance.speech.voice import Voice
from appliance.talk.lines import Line, Phrase
from appliance.telephony.leg import Key, Leg
from appliance.telephony.phone import Phone
from appliance.waiting import first_of
from appliance.workers.worker import WorkerDown

ACCEPT_KEY = "1"
INVITATIONS, WAIT_AFTER_INVITATION_S = 2, 3
ATTENDED_REFER_S = 3


class Transferrer:
    def __init__(
        self,
        phone: Phone,
        caller: Leg,
        voice: Voice,
        renderer: Renderer,
        caller_is_ready: Callable[[], Awaitable[object]],
    ) -> None:
        self._phone, self._caller, self._voice, self._renderer = phone, caller, voice, renderer
        self._caller_is_ready = caller_is_ready
        self.bridged_to: Leg | None = None
        self.rung: list[Leg] = []

    async def to_any(
        self, targets: Sequence[Target], briefing: Sequence[Line], ring_s: float
    ) -> bool:
        for target in targets:
            if self._caller.ended.is_set():
                break
            address = self._phone.address_of(target.extension, self._caller.peer)
            if await (
                self._blind(address, ring_s)
                if target.blind
                else self._attended(address, briefing, ring_s)
            ):
                return True
        return False

    async def _blind(self, address: str, ring_s: float) -> bool:
        await self._caller_is_ready()
        return await self._phone.refer(self._caller, address, ring_s)

    async def _attended(self, address: str, briefing: Sequence[Line], ring_s: float) -> bool:
        caller, staff = self._caller, self._phone.dial(address)
        self.rung.append(staff)
        try:
            await first_of(
                staff.answered.wait(), staff.ended.wait(), caller.ended.wait(), within_s=ring_s
            )
            if not staff.answered.is_set() or not await self._accepts(staff):
                return False
            await self._tell(staff, *briefing)
            await self._caller_is_ready()
            if caller.ended.is_set():
                await self._tell(staff, Phrase.STAFF_CALLER_LEFT)
                return False
            await self._tell(staff, Phrase.STAFF_CONNECTING)
            if staff.ended.is_set():
                return False
            if not await self._phone.refer(caller, staff, ATTENDED_REFER_S):
                self._phone.bridge(caller, staff)
                self.bridged_to = staff
            return True
        finally:
            if self.bridged_to is None:
                self._phone.hang_up(staff)

    async def _accepts(self, staff: Leg) -> bool:
        accepted = asyncio.Event()

        async def invite() -> None:
            for _ in range(INVITATIONS):
                await self._tell(staff, Phrase.STAFF_PRESS_ONE)
                await asyncio.sleep(WAIT_AFTER_INVITATION_S)

        async def listen() -> None:
            while (received := await staff.receive()) and not isinstance(received, Key):
                pass
            if received == Key(ACCEPT_KEY):
                accepted.set()

        await first_of(invite(), listen(), self._caller.ended.wait(), within_s=30)
        return accepted.is_set()

    async def _tell(self, staff: Leg, *lines: Line) -> None:
        for clause in (clause for line in lines for clause in self._renderer.clauses(line)):
            with suppress(WorkerDown):  # Only the patient's name is not rendered ahead.
                audio = await self._voice.render(self._renderer.pronounced(clause))
                await first_of(staff.play(np.concatenate([silence(150), audio])), within_s=15)
