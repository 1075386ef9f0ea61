"""Speaks to whoever answers a staff extension, once they press 1: voicemail cannot."""

import asyncio
from contextlib import suppress

import numpy as np

from appliance.audio import silence
from appliance.language.render import Renderer
from appliance.speech.voice import Voice
from appliance.talk.lines import Line
from appliance.telephony.leg import Key, Leg
from appliance.waiting import first_of
from appliance.workers.worker import WorkerDown

ACCEPT_KEY = "1"
INVITATIONS, WAIT_AFTER_INVITATION_S = 2, 3


class StaffLine:
    def __init__(self, leg: Leg, voice: Voice, renderer: Renderer) -> None:
        self.leg, self._voice, self._renderer = leg, voice, renderer

    async def accepts(self, invitation: Line, ring_s: float, needless: asyncio.Event) -> bool:
        leg, accepted = self.leg, asyncio.Event()

        async def invite() -> None:
            for _ in range(INVITATIONS):
                await self.tell(invitation)
                await asyncio.sleep(WAIT_AFTER_INVITATION_S)

        async def listen() -> None:
            while (received := await leg.receive()) and not isinstance(received, Key):
                pass
            if received == Key(ACCEPT_KEY):
                accepted.set()

        await first_of(leg.answered.wait(), leg.ended.wait(), needless.wait(), within_s=ring_s)
        if leg.answered.is_set():
            await first_of(invite(), listen(), needless.wait(), within_s=30)
        return accepted.is_set()

    async def tell(self, *lines: Line) -> None:
        for clause in (clause for line in lines for clause in self._renderer.clauses(line)):
            with suppress(WorkerDown):  # Only the patient's name is not rendered ahead.
                audio = await self._voice.render(self._renderer.pronounced(clause))
                await first_of(self.leg.play(np.concatenate([silence(150), audio])), within_s=15)
