"""The agent's voice: clauses rendered ahead, and synthesis for the rest.

Only clauses that are the same for every caller are ever kept, in memory or on disk (R9).
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from appliance.audio import Pcm
from appliance.profiles import write_whole
from appliance.speech.synthesis import Speak
from appliance.workers.worker import Priority, Ticket, Worker, WorkerDown

PACE, SLOW_PACE = 1.1, 1.35  # At 1, this voice swallows the start of "Thursday".


class Voice:
    """One language's."""

    def __init__(self, synthesiser: Worker[Speak, Pcm], language: str, folder: Path) -> None:
        self._synthesiser, self._language, self._folder = synthesiser, language, folder
        self._ahead: dict[str, Pcm] = {}

    async def render(self, clause: str, *, slow: bool = False, ticket: Ticket | None = None) -> Pcm:
        if clause in self._ahead and not slow:
            return self._ahead[clause]
        try:
            return await self._synthesise(clause, SLOW_PACE if slow else PACE, ticket)
        except WorkerDown:
            if clause not in self._ahead:
                raise
            return self._ahead[clause]

    async def render_ahead(self, clauses: Iterable[str]) -> None:
        """Keeps these clauses ready, in place of any kept before."""
        self._ahead = {clause: await self._kept(clause) for clause in dict.fromkeys(clauses)}

    async def _kept(self, clause: str) -> Pcm:
        if clause in self._ahead:
            return self._ahead[clause]
        path = self._folder / f"{hashlib.sha256(f'{PACE} {clause}'.encode()).hexdigest()[:24]}.pcm"
        if not path.exists():
            audio = await self._synthesise(clause, PACE, Ticket(Priority.BACKGROUND))
            write_whole(path, audio.tobytes())
        return np.fromfile(path, np.int16)

    async def _synthesise(self, clause: str, pace: float, ticket: Ticket | None) -> Pcm:
        return await self._synthesiser.ask(Speak(clause, pace, language=self._language), ticket)
