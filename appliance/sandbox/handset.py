"""A telephone in a caller's hand. It times everything at the caller's ear, in frames."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from appliance.audio import FRAME_MS, FRAME_SAMPLES, RATE, Pcm, frames_of, level
from appliance.config.telephony import Sip
from appliance.sandbox.demo_clinic import HOST, free_udp_port
from appliance.sandbox.line import line_noise, mixed
from appliance.telephony.leg import Key, Leg, Tick
from appliance.telephony.phone import Phone
from appliance.waiting import first_of

AUDIBLE_DB = -45
REPLY_ENDS_AFTER_MS = 700
LONGEST_WAIT_MS = 15_000


@dataclass(frozen=True)
class Heard:
    """One reply. `wait_ms` is negative if it began before the caller had finished."""

    audio: Pcm
    wait_ms: int | None
    longest_gap_ms: int = 0


@asynccontextmanager
async def callers_phone(
    on_call: Callable[[Leg], None] | None = None, host: str = HOST, number: str = "anonymous"
) -> AsyncIterator[Phone]:
    """With `on_call`, it also stands in for the staff's extensions."""
    table = {"transport": "udp", "listen": host, "port": free_udp_port(), "rtp_port": 0}
    settings = Sip.model_validate(table | {"also_from": host, "extension": number, "max_calls": 30})
    async with Phone(settings, on_call or (lambda _: None)).running() as phone:
        phone.take_calls(on_call is not None)
        yield phone


class Handset:
    def __init__(
        self, phone: Phone, leg: Leg, noise_db: float | None = None, seed: int = 0
    ) -> None:
        self.phone, self.leg = phone, leg
        self.ticks: list[Tick] = []
        self.audible: list[bool] = []
        self.keys = ""
        self._noise = np.zeros(RATE, np.int16)
        if noise_db is not None:
            self._noise = line_noise(4 * RATE, noise_db, np.random.default_rng(seed))
            leg.background = cycle([frame.tobytes() for frame in frames_of(self._noise)])
        self._ticked = asyncio.Event()
        self._recording = asyncio.create_task(self._record())
        self.spoke_from = self.spoke_until = self._listened_until = 0

    async def _record(self) -> None:
        while received := await self.leg.receive():
            if isinstance(received, Tick):
                self.ticks.append(received)
                self.audible.append(level(received.heard) > AUDIBLE_DB)
                self._ticked.set()
            elif isinstance(received, Key):
                self.keys += received.digit
        self._ticked.set()

    async def tick(self) -> bool:
        """False once the call has ended."""
        if not self.leg.ended.is_set():
            self._ticked.clear()
            await first_of(self._ticked.wait(), within_s=LONGEST_WAIT_MS / 1000)
        return self._ticked.is_set() and not self.leg.ended.is_set()

    async def speak(self, audio: Pcm) -> None:
        frames, since = frames_of(audio), len(self.ticks)
        noisy = frames_of(mixed(frames.ravel(), np.resize(self._noise, frames.size)))
        floor = min(AUDIBLE_DB, max(map(level, frames)) - 25)
        loud = [frame for clean, frame in zip(frames, noisy, strict=True) if level(clean) > floor]
        await self.leg.play(noisy.ravel())
        await self.tick()
        sent = {tick.played.tobytes(): at for at, tick in enumerate(self.ticks[since:], since)}
        self.spoke_from = sent.get(loud[0].tobytes(), since)
        self.spoke_until = sent.get(loud[-1].tobytes(), len(self.ticks) - 1) + 1

    def press(self, digits: str) -> None:
        self.phone.press(self.leg, digits)
        self.spoke_from = self.spoke_until = len(self.ticks)

    async def reply_begins(
        self, within_ms: int = LONGEST_WAIT_MS, until_key: bool = False
    ) -> int | None:
        """The frame at which the agent is first heard after the caller's last audible one."""
        since = max(self.spoke_until, self._listened_until)
        while True not in self.audible[since:]:
            is_late = (len(self.ticks) - since) * FRAME_MS > within_ms
            if is_late or (until_key and self.keys) or not await self.tick():
                return None
        return self.audible.index(True, since)

    async def listen(self, within_ms: int = LONGEST_WAIT_MS, until_key: bool = False) -> Heard:
        begins = await self.reply_begins(within_ms, until_key)
        if begins is None:
            self._listened_until = len(self.ticks)
            return Heard(np.zeros(FRAME_SAMPLES, np.int16), None)
        quiet_frames = REPLY_ENDS_AFTER_MS // FRAME_MS
        while any(self.audible[-quiet_frames:]) and await self.tick():
            pass
        self._listened_until = len(self.ticks)
        sounds = np.flatnonzero(self.audible[begins:])
        gap_ms = (int(np.diff(sounds).max(initial=1)) - 1) * FRAME_MS
        audio = np.concatenate(
            [tick.heard for tick in self.ticks[begins : begins + sounds[-1] + 4]]
        )
        return Heard(audio, (begins - self.spoke_until) * FRAME_MS, gap_ms)

    @property
    def was_cut_off(self) -> bool:
        """Whether the agent began to speak during the caller's last turn."""
        return any(self.audible[self.spoke_from : self.spoke_until])

    async def hang_up(self) -> None:
        self.phone.hang_up(self.leg)
        await first_of(self.leg.ended.wait(), within_s=2)
        self._recording.cancel()

    def recording(self) -> tuple[Pcm, Pcm]:
        """The caller's side and the agent's."""
        ticks = self.ticks
        return np.concatenate([t.played for t in ticks]), np.concatenate([t.heard for t in ticks])
