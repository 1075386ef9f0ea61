"""Gets a person for a caller. Nobody hears about a patient before pressing 1: voicemail cannot."""

from collections.abc import Awaitable, Callable, Sequence

from appliance.call.staff_line import StaffLine
from appliance.config.telephony import Target
from appliance.language.render import Renderer
from appliance.speech.voice import Voice
from appliance.talk.lines import Line, Phrase
from appliance.telephony.leg import Leg
from appliance.telephony.phone import Phone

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
        line = StaffLine(staff, self._voice, self._renderer)
        try:
            if not await line.accepts(Phrase.STAFF_PRESS_ONE, ring_s, caller.ended):
                return False
            await line.tell(*briefing)
            await self._caller_is_ready()
            if caller.ended.is_set():
                await line.tell(Phrase.STAFF_CALLER_LEFT)
                return False
            await line.tell(Phrase.STAFF_CONNECTING)
            if staff.ended.is_set():
                return False
            if not await self._phone.refer(caller, staff, ATTENDED_REFER_S):
                self._phone.bridge(caller, staff)
                self.bridged_to = staff
            return True
        finally:
            if self.bridged_to is None:
                self._phone.hang_up(staff)
