"""A persona on a handset. It learns what the agent said from the log, and times it by ear."""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from appliance.audio import Pcm
from appliance.audit.entry import Entry, Kind
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.errors import UserError
from appliance.sandbox.handset import Handset, Heard
from appliance.sandbox.mouth import Mouths
from appliance.sandbox.persona import Cue, Persona, cue_of
from appliance.sandbox.rig import Rig
from appliance.telephony.phone import Phone

KEYS = "press "  # A line such as "press 1" is keyed, not spoken.
_LOG_POLL_S, _LOG_POLLS = 0.1, 50


@dataclass(frozen=True)
class Exchange:
    """What the caller said to `cue`, and the reply. `entries` are what the log gained."""

    cue: Cue | None
    said: str
    reply: Heard
    was_cut_off: bool
    entries: list[Entry]

    def bodies(self, kind: Kind) -> list[dict[str, Any]]:
        return [entry.body for entry in self.entries if entry.kind is kind]

    @property
    def lines(self) -> list[str]:
        return [str(body["line"]) for body in self.bodies(Kind.SAID)]

    @property
    def words(self) -> str:
        return " ".join(str(body["words"]) for body in self.bodies(Kind.SAID))


class Dialler:
    def __init__(self, rig: Rig, phone: Phone, mouths: Mouths) -> None:
        self.rig, self.phone, self.mouths = rig, phone, mouths
        self._one_at_a_time = asyncio.Lock()  # So that the newest call in the log is ours.
        self._seeds = count()

    async def dial(self, voice: int = 0, noise_db: float | None = None) -> "ScriptedCall":
        calls = self.rig.store.calls
        async with self._one_at_a_time:
            known, began = await calls.latest(), time.monotonic()
            handset = Handset(
                self.phone, self.phone.dial(self.rig.address), noise_db, next(self._seeds)
            )
            if await handset.reply_begins() is None:
                raise UserError(f"The appliance did not answer (SIP {handset.leg.status}).")
            greeting_ms = round(1000 * (time.monotonic() - began))
            for _ in range(_LOG_POLLS):
                if (newest := await calls.latest()) and newest != known:
                    return ScriptedCall(self, handset, newest, voice, greeting_ms)
                await asyncio.sleep(_LOG_POLL_S)
        raise UserError("The call is not in the log.")


class ScriptedCall:
    def __init__(self, dialler: Dialler, handset: Handset, id: str, voice: int, greeting_ms: int):
        self._dialler, self.handset, self.id, self._voice = dialler, handset, id, voice
        self.greeting_ms = greeting_ms
        self.cue: Cue | None = None
        self.language = HOME_LANGUAGE
        self._entries_seen = 0
        self._said: set[str] = set()

    async def run(self, persona: Persona) -> AsyncIterator[Exchange]:
        """The greeting, and then each turn."""
        self.language = persona.language
        try:
            yield (exchange := await self.listen())
            while (line := persona.answer(self.cue, exchange.words)) is not None:
                yield (exchange := await self.say(line))
        finally:
            await self.end()

    async def say(self, line: str, audio: Pcm | None = None) -> Exchange:
        if line.startswith(KEYS):
            self.handset.press(line.removeprefix(KEYS))
        elif line:
            await self.handset.speak(await self.voiced(line) if audio is None else audio)
        return await self.listen(line)

    async def voiced(self, line: str) -> Pcm:
        again = line in self._said
        self._said.add(line)
        return await self._dialler.mouths.audio(
            line, self._voice, again=again, language=self.language
        )

    async def listen(self, said: str = "") -> Exchange:
        """Until the agent asks something, or the call is over. A holding line stops no clock."""
        handset, entries = self.handset, list[Entry]()
        was_cut_off, reply = handset.was_cut_off and bool(said), None
        while True:
            heard = await handset.listen()
            entries += await self._new_entries()
            exchange = Exchange(self.cue, said, reply or heard, was_cut_off, entries)
            if set(exchange.lines) - {"holding"}:
                reply = reply or heard
            is_over = heard.wait_ms is None or any(e.kind is Kind.ENDED for e in entries)
            if is_over or cue_of(exchange.lines):
                self.cue = cue_of(exchange.lines)
                return exchange

    async def end(self) -> list[Entry]:
        await self.handset.hang_up()
        for _ in range(_LOG_POLLS):
            entries = await self._dialler.rig.store.log.entries(self.id)
            if entries[-1].kind is Kind.ENDED:
                break
            await asyncio.sleep(_LOG_POLL_S)
        return entries

    async def _new_entries(self) -> list[Entry]:
        entries = await self._dialler.rig.store.log.entries(self.id)
        new, self._entries_seen = entries[self._entries_seen :], len(entries)
        return new
