"""A session on a telephone line: it hears, speaks, and keeps track of who has the floor."""

from abc import ABC, abstractmethod

from appliance.audio import FRAME_MS, Pcm
from appliance.audit.entry import Kind
from appliance.call.box import Box
from appliance.call.models import Models
from appliance.call.recorder import Recorder
from appliance.call.session import Session
from appliance.call.speaker import Speaker
from appliance.dialogue.effects import Say
from appliance.privacy import log_failure
from appliance.speech.ear import Ear
from appliance.speech.listener import Listener, Utterance
from appliance.talk.acts import Act
from appliance.talk.expectation import Expectation
from appliance.telephony.leg import Leg, Tick
from appliance.telephony.phone import Phone
from appliance.workers.worker import WorkerDown

LAST_WORD_MS = 400  # For the far end's jitter buffer to empty.


class Floor(ABC):
    def __init__(self, box: Box, models: Models, phone: Phone, leg: Leg, session: Session) -> None:
        self._box, self._phone, self._leg, self._session = box, phone, leg, session
        self._speaker = Speaker(leg, models.voices, box.understanding, session, box.now)
        self._ear, self._listener = Ear(models.detector), Listener(self)
        self._recorder = Recorder(box, session.id) if box.rules.records_audio else None
        self._idle_ms = 0
        self._timings_ms: dict[str, int] = {}
        self._is_deaf = False

    @abstractmethod
    def expectation(self, *, rejoining: bool) -> Expectation | None: ...

    @abstractmethod
    def on_turn(self, utterance: Utterance, act: Act) -> bool: ...

    @abstractmethod
    async def _understand(self, audio: Pcm, utterance: Utterance) -> tuple[Act, dict[str, int]]: ...

    def on_speech(self) -> None:
        self._speaker.hold()

    async def recognise(self, audio: Pcm, utterance: Utterance) -> Act:
        try:
            act, self._timings_ms = await self._understand(audio, utterance)
        except Exception as error:
            log_failure("recognition", error)
            self._listener.forget()
            self._release_floor()
            self._session.fault(str(error) if isinstance(error, WorkerDown) else "recognition")
            return Act()
        return act

    def say(self, say: Say) -> None:
        self._idle_ms = 0
        if not self._leg.ended.is_set():
            self._speaker.say(say)

    def _release_floor(self) -> None:
        self._speaker.resume()

    def _is_finished(self) -> bool:
        is_said = self._idle_ms >= LAST_WORD_MS and not self._listener.is_hearing
        return self._session.is_over and is_said

    async def _hear(self, tick: Tick, *, may_record: bool = True) -> None:
        if self._recorder and may_record:
            self._recorder.add(tick)
        try:
            self._listener.hear(tick.heard, await self._ear.is_speech(tick.heard, tick.played))
            self._is_deaf = False
        except WorkerDown as down:
            self._listener.hear(tick.heard, False)
            if not self._is_deaf:
                self._session.fault(str(down))
            self._is_deaf = True
        self._idle_ms = self._idle_ms + FRAME_MS if self._speaker.idle.is_set() else 0

    async def _hang_up(self, *, by_them: bool, rung: list[int]) -> None:
        leg = self._leg
        self._phone.hang_up(leg)
        self._listener.forget()
        self._speaker.interrupt(everything=True)
        self._release_floor()
        self._session.record(Kind.MEDIA, sip_status=leg.status, rung=rung, **leg.statistics)
        await self._session.close(hung_up=by_them)
        if self._recorder:
            await self._recorder.close()
