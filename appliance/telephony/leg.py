"""One side of one call, as the event loop sees it. It holds no pjsua2 object.

pjsua2's clock thread calls `next_frame` and `deliver`, which only move bytes.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from appliance.audio import FRAME_SAMPLES, Pcm, frames_of

FRAME_BYTES = 2 * FRAME_SAMPLES
SILENT_FRAME = bytes(FRAME_BYTES)
_MOST_UNREAD = 500  # Ten seconds.
_LATE_S = 0.06


@dataclass(frozen=True)
class Tick:
    """The same 20 ms in each direction."""

    heard: Pcm
    played: Pcm


@dataclass(frozen=True)
class Key:
    digit: str


@dataclass(frozen=True)
class OffHold:
    pass


Received = Tick | Key | OffHold


class Leg:
    def __init__(self, loop: asyncio.AbstractEventLoop, user: str | None, peer: str) -> None:
        """`user` is who the other side claims to be, and `peer` the address it came from."""
        self.loop, self.user, self.peer = loop, user, peer
        self.answered, self.ended = asyncio.Event(), asyncio.Event()
        self.status = 0
        self.statistics: dict[str, int] = {"late_frames": 0}
        self._delivered = 0.0
        self.background: Iterator[bytes] = repeat(SILENT_FRAME)  # Sent when nothing is playing.
        self.referred: asyncio.Future[bool] | None = None
        self._inbox = deque[Received](maxlen=_MOST_UNREAD)
        self._arrived = asyncio.Event()
        self._outbox = deque[bytes]()
        self._drained = asyncio.Event()
        self._playing = SILENT_FRAME

    async def receive(self) -> Received | None:
        """None once the call has ended."""
        while not self.ended.is_set():
            if self._inbox:
                return self._inbox.popleft()
            self._arrived.clear()
            await self._arrived.wait()
        return None

    async def play(self, audio: Pcm) -> float:
        """Returns the share that was sent: less than 1 after `hush`, or if the call ends."""
        frames = frames_of(audio)
        self._outbox = outbox = deque(frame.tobytes() for frame in frames)
        try:
            while outbox and self._outbox is outbox and not self.ended.is_set():
                self._drained.clear()
                await self._drained.wait()
        finally:
            if self._outbox is outbox:
                self.hush()
        return 1 - len(outbox) / len(frames)

    @property
    def unplayed_frames(self) -> int:
        return len(self._outbox)

    def hush(self) -> None:
        self._outbox = deque()
        self._drained.set()

    def next_frame(self) -> bytes:
        outbox = self._outbox
        if outbox:
            self._playing = outbox.popleft()
            if not outbox:
                self.loop.call_soon_threadsafe(self._drained.set)
        else:
            self._playing = next(self.background)
        return self._playing

    def deliver(self, heard: bytes | bytearray) -> None:
        before, self._delivered = self._delivered, time.monotonic()
        self.statistics["late_frames"] += bool(before) and self._delivered - before > _LATE_S
        self.report(Tick(np.frombuffer(heard, np.int16), np.frombuffer(self._playing, np.int16)))

    def report(self, received: Received) -> None:
        self._inbox.append(received)
        self.loop.call_soon_threadsafe(self._arrived.set)

    def on_referred(self, succeeded: bool) -> None:
        if self.referred and not self.referred.done():
            self.referred.set_result(succeeded)

    def on_ended(self, status: int) -> None:
        self.status = status
        for event in (self.ended, self._arrived, self._drained):
            event.set()
        # A PBX may end our leg as soon as it has taken the caller, before it says so.
        self.on_referred(True)
