"""Finds the caller's turns. Time is counted in frames, so a test need not wait for it.

Recognition starts at the first short pause, and resumed speech discards the result. The turn
ends once the quiet is as long as those words call for.
"""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from appliance.audio import FRAME_MS, Pcm
from appliance.speech.ear import MARGIN_MS, SHORTEST_WORD_MS
from appliance.speech.turn_end import YES_OR_NO_MS, quiet_needed_ms
from appliance.talk.acts import Act
from appliance.talk.expectation import Ask, Expectation
from appliance.workers.worker import Priority, Ticket

PAUSE_MS, PAUSE_IN_LONG_SPEECH_MS, LONG_SPEECH_MS = 100, 260, 6000
LONGEST_TURN_MS, LONGEST_MESSAGE_MS = 30_000, 90_000
REJOIN_MS = 1000
SURELY_WORDS_MS = 500
PATIENCE_STEP_MS, MOST_PATIENCE_MS = 150, 600


@dataclass
class Utterance:
    expectation: Expectation
    frames: list[Pcm]
    earlier: Act | None = None  # The turn that this one continues, which was ended too soon.
    speech_ms: int = 0
    quiet_ms: int = 0
    guess: asyncio.Task[Act] | None = None
    ticket: Ticket = field(default_factory=lambda: Ticket(Priority.SPECULATION))


class Audience(Protocol):
    def expectation(self, *, rejoining: bool) -> Expectation | None:
        """When rejoining, None if the last turn can no longer be taken back."""

    async def recognise(self, audio: Pcm, utterance: Utterance) -> Act: ...

    def on_speech(self) -> None: ...

    def on_turn(self, utterance: Utterance, act: Act) -> bool:
        """True if it was taken as a turn. An act with no text held no words."""


class Listener:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._before = deque[Pcm](maxlen=MARGIN_MS // FRAME_MS)
        self._utterance: Utterance | None = None
        self._last: tuple[Utterance, Act] | None = None
        self._since_last_ms = 0
        self._patience_ms = 0  # Grows each time this caller is cut off.

    @property
    def is_hearing(self) -> bool:
        return self._utterance is not None

    def hear(self, frame: Pcm, is_speech: bool) -> None:
        self._since_last_ms += FRAME_MS
        if self._utterance is None and not is_speech:
            self._before.append(frame)
            return
        utterance = self._utterance or self._begin()
        is_message = utterance.expectation.asks is Ask.MESSAGE
        length_ms = len(utterance.frames) * FRAME_MS
        if length_ms >= (LONGEST_MESSAGE_MS if is_message else LONGEST_TURN_MS):
            utterance.quiet_ms = LONGEST_TURN_MS
        elif is_speech:
            self._extend(utterance, frame)
        else:
            utterance.quiet_ms += FRAME_MS
            is_kept = utterance.quiet_ms <= MARGIN_MS
            (utterance.frames if is_kept else self._before).append(frame)
        pause_ms = PAUSE_IN_LONG_SPEECH_MS if length_ms > LONG_SPEECH_MS else PAUSE_MS
        if utterance.quiet_ms >= pause_ms and utterance.guess is None:
            utterance.guess = asyncio.create_task(self._guess(utterance))
            utterance.guess.add_done_callback(lambda _: self._end_if_due())
        if utterance.quiet_ms >= YES_OR_NO_MS:
            utterance.ticket.priority = Priority.REPLY
        self._end_if_due()

    def forget(self) -> None:
        if self._utterance and self._utterance.guess:
            self._utterance.guess.cancel()
        self._utterance = self._last = None

    def _begin(self) -> Utterance:
        audience, last = self._audience, self._last
        is_soon = last is not None and self._since_last_ms <= REJOIN_MS
        if last and is_soon and (asked := audience.expectation(rejoining=True)):
            self._utterance = Utterance(asked, last[0].frames[:], earlier=last[1])
        else:
            asked = audience.expectation(rejoining=False) or Expectation(Ask.INTENT)
            self._utterance = Utterance(asked, [])
        audience.on_speech()
        return self._utterance

    def _extend(self, utterance: Utterance, frame: Pcm) -> None:
        utterance.frames += [*self._before, frame]
        self._before.clear()
        utterance.speech_ms, utterance.quiet_ms = utterance.speech_ms + FRAME_MS, 0
        if utterance.guess:
            utterance.guess.cancel()
            utterance.guess, utterance.ticket = None, Ticket(Priority.SPECULATION)

    async def _guess(self, utterance: Utterance) -> Act:
        if utterance.speech_ms < SHORTEST_WORD_MS:
            return Act()
        return await self._audience.recognise(np.concatenate(utterance.frames), utterance)

    def _end_if_due(self) -> None:
        utterance = self._utterance
        if utterance is None or utterance.guess is None or not utterance.guess.done():
            return
        act = utterance.guess.result()
        is_noise = not act.text and utterance.speech_ms < SURELY_WORDS_MS
        needed_ms = YES_OR_NO_MS if is_noise else quiet_needed_ms(act, utterance.expectation)
        if utterance.quiet_ms < needed_ms + self._patience_ms:
            return
        self._utterance = None
        if self._audience.on_turn(utterance, act):
            is_whole = utterance.quiet_ms < LONGEST_TURN_MS
            self._last, self._since_last_ms = (utterance, act) if is_whole else None, 0
            if utterance.earlier:
                self._patience_ms = min(MOST_PATIENCE_MS, self._patience_ms + PATIENCE_STEP_MS)
