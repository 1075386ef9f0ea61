"""Plays lines to a leg, clause by clause, and reports exactly what was played (R10)."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

import numpy as np

from appliance.audio import Pcm, frames_of, silence
from appliance.call.understanding import Understanding
from appliance.dialogue.effects import Say
from appliance.speech.voice import Voice
from appliance.talk.lines import Line
from appliance.telephony.leg import Leg
from appliance.workers.worker import Priority, Ticket, WorkerDown

_GAP_AFTER_MS = {".": 100, "?": 100, ",": 40}


class Witness(Protocol):
    def said(self, line: Line, words: str, began: datetime, *, whole: bool) -> None: ...

    def played(self, say: Say, interrupted_at: int | None = None) -> None: ...

    def fault(self, what: str) -> None: ...


@dataclass
class _Playing:
    say: Say
    task: asyncio.Task[None] | None = None
    lines_done: int = 0
    began: datetime | None = None  # Of the current line.
    words: tuple[str, ...] = ()
    clause: str = ""
    clause_frames: int = 1


class Speaker:
    def __init__(
        self,
        leg: Leg,
        voices: Mapping[str, Voice],
        understanding: Understanding,
        witness: Witness,
        now: Callable[[], datetime],
    ) -> None:
        self._leg, self._voices, self._understanding = leg, voices, understanding
        self._witness, self._now = witness, now
        self._queue = deque[_Playing]()
        self._may_speak, self.idle = asyncio.Event(), asyncio.Event()
        self._may_speak.set()
        self.idle.set()
        self.slow = False

    @property
    def question(self) -> tuple[Say, int] | None:
        """What is being said, if it may be interrupted, and how many of its lines are done."""
        asking = (each for each in self._queue if each.say.expectation)
        return next(((each.say, each.lines_done) for each in asking), None)

    def say(self, say: Say) -> None:
        self.interrupt()
        self._queue.append(_Playing(say))
        self._start_next()

    def hold(self) -> None:
        """Falls silent, unless these lines must be heard. `resume` begins the clause again."""
        self._may_speak.clear()
        if self._queue and self._queue[0].say.expectation:
            self._hush(self._queue[0])

    def resume(self) -> None:
        self._may_speak.set()

    def interrupt(self, *, everything: bool = False) -> None:
        for playing in [each for each in self._queue if everything or each.say.expectation]:
            if playing.task:
                self._hush(playing)
                playing.task.cancel()
                self._report(playing, whole=False)
            self._queue.remove(playing)
            self._witness.played(playing.say, playing.lines_done)
        self._start_next()

    def _start_next(self) -> None:
        if not self._queue:
            self.idle.set()
        elif self._queue[0].task is None:
            self.idle.clear()
            self._queue[0].task = asyncio.create_task(self._play(self._queue[0]))

    async def _play(self, playing: _Playing) -> None:
        script = [self._render(line, playing.say.language_of(line)) for line in playing.say.lines]
        gap_ms, failure = 0, None
        try:
            for clauses in script:
                for clause, rendering, ticket in clauses:
                    ticket.priority = Priority.REPLY
                    audio = np.concatenate([silence(gap_ms), await rendering])
                    await self._play_clause(playing, clause, audio)
                    gap_ms = _GAP_AFTER_MS.get(clause[-1], 0)
                self._report(playing, whole=True)
        except WorkerDown as down:
            failure = str(down)
            self._report(playing, whole=False)
        finally:
            for _, rendering, _ in (each for clauses in script for each in clauses):
                rendering.cancel()
        self._queue.popleft()
        self._start_next()
        self._witness.played(playing.say, playing.lines_done if failure else None)
        if failure:
            self._witness.fault(failure)

    def _render(self, line: Line, language: str) -> list[tuple[str, asyncio.Task[Pcm], Ticket]]:
        renderer, voice = self._understanding.renderer_in(language), self._voices[language]
        rendering = []
        for clause in renderer.clauses(line):
            ticket, words = Ticket(Priority.SPECULATION), renderer.pronounced(clause)
            audio = asyncio.create_task(voice.render(words, slow=self.slow, ticket=ticket))
            rendering.append((clause, audio, ticket))
        return rendering

    async def _play_clause(self, playing: _Playing, clause: str, audio: Pcm) -> None:
        while True:
            while playing.say.expectation and not self._may_speak.is_set():
                await self._may_speak.wait()
            playing.began = playing.began or self._now()
            playing.clause, playing.clause_frames = clause, len(frames_of(audio))
            if await self._leg.play(audio) == 1 and playing.clause:
                playing.words, playing.clause = (*playing.words, clause), ""
                return
            await asyncio.sleep(0)
            if self._leg.ended.is_set():
                await asyncio.Future()  # Until `interrupt` reports how far it got.

    def _hush(self, playing: _Playing) -> None:
        if playing.clause and self._leg.unplayed_frames:
            words = playing.clause.split()
            share = 1 - self._leg.unplayed_frames / playing.clause_frames
            if heard := words[: int(share * len(words))]:
                playing.words += (" ".join(heard) + "...",)
            playing.clause = ""
        self._leg.hush()

    def _report(self, playing: _Playing, *, whole: bool) -> None:
        if playing.began and (playing.words or whole):
            line, words = playing.say.lines[playing.lines_done], " ".join(playing.words)
            self._witness.said(line, words, playing.began, whole=whole)
        playing.lines_done += whole
        playing.began, playing.words = None, ()
