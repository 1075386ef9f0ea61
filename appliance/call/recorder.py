"""Stores a call's audio a few seconds at a time, so that no reply waits for the disk."""

import asyncio
from contextlib import suppress

import numpy as np

from appliance.call.box import Box
from appliance.store.database import StoreFailed
from appliance.telephony.leg import Tick

_TICKS_A_ROW = 250


class Recorder:
    def __init__(self, box: Box, call: str) -> None:
        self._box, self._call = box, call
        self._ticks: list[Tick] = []
        self._saving: list[asyncio.Task[None]] = []

    def add(self, tick: Tick) -> None:
        self._ticks.append(tick)
        if len(self._ticks) == _TICKS_A_ROW:
            self._saving.append(asyncio.create_task(self._save(self._ticks)))
            self._ticks = []

    async def close(self) -> None:
        await asyncio.gather(*self._saving, self._save(self._ticks))

    async def _save(self, ticks: list[Tick]) -> None:
        if ticks:
            sides = (
                np.concatenate([t.heard for t in ticks]),
                np.concatenate([t.played for t in ticks]),
            )
            with suppress(StoreFailed):  # The log fails too, and that hands the call off.
                await self._box.store.recordings.add(self._call, self._box.now(), *sides)
