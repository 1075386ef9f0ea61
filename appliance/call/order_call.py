"""A call to a surgery, by telephone."""

import time

from appliance.audio import Pcm
from appliance.call.box import Box
from appliance.call.floor import Floor
from appliance.call.models import Models
from appliance.call.ordering import Ordering
from appliance.dialogue import events
from appliance.privacy import log_failure
from appliance.speech.listener import Utterance
from appliance.speech.whisper import Listen
from appliance.talk.acts import Act, Answer
from appliance.talk.expectation import Ask, Expectation
from appliance.talk.remarks import Remark, Sign
from appliance.telephony.leg import Leg, Tick
from appliance.telephony.phone import Phone
from appliance.waiting import first_of
from appliance.workers.worker import Priority, Ticket

RING_S, LONGEST_CALL_S = 60, 3600
MENU_SILENCE_MS, SILENCE_MS = 2000, 9000


class OrderCall(Floor):
    def __init__(self, box: Box, models: Models, phone: Phone, leg: Leg, ordering: Ordering):
        super().__init__(box, models, phone, leg, ordering)
        self._ordering, self._recogniser = ordering, models.recogniser

    async def run(self) -> None:
        leg = self._leg
        try:
            await first_of(leg.answered.wait(), leg.ended.wait(), within_s=RING_S)
            if leg.answered.is_set():
                await first_of(self._converse(), within_s=LONGEST_CALL_S)
            else:
                await self._ordering.unanswered()
        except Exception as error:
            log_failure("a call to a surgery", error)
        finally:
            await self._hang_up(by_them=leg.ended.is_set(), rung=[])

    async def _converse(self) -> None:
        while not self._is_finished() and (received := await self._leg.receive()):
            if isinstance(received, Tick):
                await self._hear(received)
                in_menu = self._ordering.expectation.asks is Ask.MENU
                if self._listener.is_hearing:
                    self._idle_ms = 0
                elif self._idle_ms >= (MENU_SILENCE_MS if in_menu else SILENCE_MS):
                    self._idle_ms = 0
                    self._ordering.feed(events.Silence())

    def expectation(self, *, rejoining: bool) -> Expectation | None:
        return None if rejoining else self._ordering.expectation

    async def _understand(self, audio: Pcm, utterance: Utterance) -> tuple[Act, dict[str, int]]:
        asked, ordering, began = utterance.expectation, self._ordering, time.monotonic()
        prompt = self._box.understanding.renderer.prompt(asked.asks, self._box.now().date())
        # An inbound caller's reply goes before any menu.
        ticket = Ticket(Priority.BACKGROUND) if asked.asks is Ask.MENU else utterance.ticket
        text = (await self._recogniser.ask(Listen(audio, prompt), ticket)).text
        act = ordering.read(text, asked, utterance.speech_ms) if text else Act()
        return act, {"recognise": round(1000 * (time.monotonic() - began))}

    def on_turn(self, utterance: Utterance, act: Act) -> bool:
        remark = act.remark or Remark()
        objections = (remark.problem, remark.other_medicine, remark.wrong_amount, remark.reference)
        is_more = any(
            (
                *objections,
                remark.sounds_alike,
                remark.options,
                remark.signs - {Sign.GO_ON, Sign.PERSON},
            )
        )
        # "Okay", "yes" and the tail of a greeting do not stop a line that has to be heard whole.
        is_turn = is_more or act.answer is Answer.NO or not self._speaker.question
        if is_turn:
            self._speaker.interrupt()
        self._ordering.hear(act, ignored=not is_turn, **self._timings_ms, quiet=utterance.quiet_ms)
        self._release_floor()
        return False  # Never rejoined: what comes next is weighed as a second thought.

    def press(self, key: str) -> None:
        self._idle_ms = 0
        self._phone.press(self._leg, key)
