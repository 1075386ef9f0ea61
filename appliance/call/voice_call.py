"""An inbound call by telephone: turns, keys and transfers, with a deadline on every wait."""

import asyncio

from appliance.audio import FRAME_MS, Pcm
from appliance.call.box import Box
from appliance.call.conversation import Conversation
from appliance.call.floor import Floor
from appliance.call.interruptions import is_interruption
from appliance.call.models import Models
from appliance.call.recognition import Recognition
from appliance.call.transfer import Transferrer
from appliance.clinic.identity import e164
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.dialogue import events
from appliance.dialogue.effects import Say, Transfer
from appliance.privacy import log_failure
from appliance.speech.listener import SURELY_WORDS_MS, Utterance
from appliance.talk.acts import Act, Control
from appliance.talk.expectation import Expectation
from appliance.talk.lines import Phrase
from appliance.talk.reasons import Reason
from appliance.telephony.leg import Key, Leg, Tick
from appliance.telephony.phone import Phone
from appliance.waiting import first_of

OFFERS_AT_ONCE = 3
SILENCE_MS, ON_HOLD_MS = 7000, 45_000
FIRST_HOLDING_MS, NEXT_HOLDING_MS = 1200, 6000
NEXT_KEY_MS, AFTER_ZERO_MS = 4000, 2000
LONGEST_PAUSED_MS = 6000  # Any longer, and an offer would be stale when it resumed.
LONGEST_CALL_S, LONGEST_BRIDGE_S, LONGEST_OBJECTION_S = 30 * 60, 4 * 3600, 35


class VoiceCall(Floor):
    def __init__(self, box: Box, models: Models, phone: Phone, leg: Leg) -> None:
        self.conversation = Conversation(box, self, OFFERS_AT_ONCE)
        super().__init__(box, models, phone, leg, self.conversation)
        renderer = box.understanding.renderer
        self._recognition = Recognition(box.understanding, models)
        self._transferrer = Transferrer(phone, leg, models.voice, renderer, self._speaker.idle.wait)
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._keys = ""
        self._paused_ms = self._since_key_ms = 0
        self._language = HOME_LANGUAGE
        self._holding_due_ms = FIRST_HOLDING_MS
        self._speculation: asyncio.Task[None] | None = None
        self._ringing: asyncio.Task[bool] | None = None
        self._handed_over = asyncio.Event()

    async def run(self) -> None:
        leg, conversation = self._leg, self.conversation
        try:
            conversation.start(e164(leg.user or "", self._box.rules.region.country))
            await first_of(self._converse(), self._handed_over.wait(), within_s=LONGEST_CALL_S)
            self._listener.forget()
            if staff := self._transferrer.bridged_to:
                await first_of(leg.ended.wait(), staff.ended.wait(), within_s=LONGEST_BRIDGE_S)
                self._phone.hang_up(staff)
        except Exception as error:
            log_failure("a call", error)
        finally:
            hung_up = leg.ended.is_set() and not self._handed_over.is_set()
            await self._hang_up(by_them=hung_up, rung=[to.status for to in self._transferrer.rung])

    async def _converse(self) -> None:
        while not self._is_finished() and (received := await self._leg.receive()):
            if isinstance(received, Key):
                self._on_key(received.digit)
            elif isinstance(received, Tick):
                await self._on_tick(received)
            elif self.conversation.expectation() and not self.conversation.is_working:
                self._listener.forget()
                self._speaker.interrupt()
                self._release_floor()
                self._take_turn(Act(control=Control.REPEAT))  # Back from hold: offers are stale.

    async def _on_tick(self, tick: Tick) -> None:
        objects = self.conversation.state.reason is Reason.NO_TRANSCRIPTION
        await self._hear(tick, may_record=not objects)
        self._since_key_ms += FRAME_MS
        if self._listener.is_hearing:
            self._paused_ms += FRAME_MS
        elif self._keys:
            if self._since_key_ms >= (AFTER_ZERO_MS if self._keys == "0" else NEXT_KEY_MS):
                self._on_key("#")
        else:
            self._fill_silence()

    def _fill_silence(self) -> None:
        conversation, asked = self.conversation, self.conversation.expectation()
        if conversation.is_working:
            if self._idle_ms >= self._holding_due_ms:
                self._holding_due_ms = NEXT_HOLDING_MS
                self._speaker.say(Say((Phrase.HOLDING,), None, self._language))
        elif self._idle_ms >= (ON_HOLD_MS if asked and asked.on_hold else SILENCE_MS):
            self._idle_ms = 0
            conversation.feed(events.Silence())

    def _on_key(self, digit: str) -> None:
        self._keys, self._since_key_ms = self._keys + digit, 0
        self._listener.forget()
        self._speaker.interrupt()
        self._release_floor()
        asked = self.conversation.listening_for
        act = self._box.understanding.keys(self._keys, asked, self._box.now())
        if not act.unfinished:
            self._keys = ""
            self._take_turn(act)

    def _take_turn(self, act: Act, *, rejoining: bool = False) -> None:
        self._idle_ms, self._holding_due_ms = 0, FIRST_HOLDING_MS
        self.conversation.hear(act, rejoining=rejoining, **self._timings_ms)
        self._timings_ms = {}

    def _release_floor(self) -> None:
        super()._release_floor()
        self._quiet.set()

    # As the listener's audience.

    def expectation(self, *, rejoining: bool) -> Expectation | None:
        conversation = self.conversation
        return conversation.expectation(rejoining=True) if rejoining else conversation.listening_for

    def on_speech(self) -> None:
        super().on_speech()
        self._quiet.clear()

    async def _understand(self, audio: Pcm, utterance: Utterance) -> tuple[Act, dict[str, int]]:
        box, asked = self._box, utterance.expectation
        act, timings_ms = await self._recognition.hear(audio, asked, box.now(), utterance.ticket)
        if not act.unfinished and not act.is_empty:
            guessing = self.conversation.speculate(act, rejoining=bool(utterance.earlier))
            self._speculation = asyncio.create_task(guessing)
        return act, timings_ms

    def on_turn(self, utterance: Utterance, act: Act) -> bool:
        question, rejoining = self._speaker.question, bool(utterance.earlier)
        if question and self._paused_ms > LONGEST_PAUSED_MS:
            is_turn = True
        elif utterance.earlier:
            is_turn = bool(act.text) and not self._box.understanding.adds_nothing(
                utterance.earlier, act
            )
        elif question:
            is_turn = is_interruption(act, utterance.speech_ms, *question)
        else:
            is_turn = bool(act.text) or utterance.speech_ms >= SURELY_WORDS_MS
        if is_turn:
            self._timings_ms["quiet"] = utterance.quiet_ms
            self._speaker.interrupt(everything=rejoining and self.conversation.is_over)
            self._take_turn(act, rejoining=rejoining)
        elif act.text:
            self.conversation.note_heard(act, ignored=True)
        self._release_floor()
        return is_turn

    # As the conversation's channel.

    def say(self, say: Say) -> None:
        self._speaker.slow, self._paused_ms = self.conversation.state.slow, 0
        self._language = say.language
        super().say(say)

    async def transfer(self, transfer: Transfer) -> bool:
        handoff = self._box.config.handoff
        targets = handoff.targets(transfer.reason, after_hours=transfer.after_hours)
        self._holding_due_ms = NEXT_HOLDING_MS
        if self._ringing:
            self._ringing.cancel()  # Emergency words, said while waiting, change whom to ring.
        self._ringing = ringing = asyncio.create_task(
            self._transferrer.to_any(targets, transfer.briefing, handoff.ring_seconds)
        )
        await asyncio.wait([ringing])
        done = not ringing.cancelled() and ringing.result()
        if done:
            self._handed_over.set()
        return done

    async def caller_is_quiet(self) -> None:
        await first_of(self._quiet.wait(), within_s=LONGEST_OBJECTION_S)
