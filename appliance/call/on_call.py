"""Rings the on-call extension about an urgent item, until somebody claims it."""

import asyncio
import time
from datetime import timedelta

from appliance.call.box import Box
from appliance.call.staff_line import StaffLine
from appliance.speech.voice import Voice
from appliance.talk import lines
from appliance.talk.lines import Phrase
from appliance.talk.reasons import URGENT
from appliance.telephony.phone import Phone


class OnCall:
    def __init__(self, box: Box, voice: Voice, phone: Phone) -> None:
        self._box, self._voice, self._phone = box, voice, phone
        self._rang = float("-inf")

    async def ring_if_due(self) -> None:
        box, handoff = self._box, self._box.config.handoff
        if not handoff.on_call or time.monotonic() - self._rang < handoff.claim_seconds:
            return
        due = box.now() - timedelta(seconds=handoff.claim_seconds)
        for each in await box.store.worklist.open_items(only=URGENT):
            if each.claimed_by is None and each.at < due:
                leg = self._phone.dial(self._phone.address_of(handoff.on_call, ""))
                staff, item = StaffLine(leg, self._voice, box.understanding.renderer), each.item
                try:
                    if await staff.accepts(
                        Phrase.STAFF_URGENT_ITEM, handoff.ring_seconds, asyncio.Event()
                    ):
                        await box.store.worklist.claim(each.id, f"extension {handoff.on_call}")
                        number = [lines.StaffNumber(item.callback)] if item.callback else []
                        await staff.tell(
                            lines.StaffReason(item.reason), *number * 2, Phrase.STAFF_SEE_WORKLIST
                        )
                        await asyncio.sleep(0.5)
                finally:
                    self._phone.hang_up(leg)
                    self._rang = time.monotonic()
                return
