"""A call in text. Every line counts as played whole, and a hand-off dials nobody."""

from dataclasses import dataclass
from datetime import datetime

from appliance.call.box import Box
from appliance.call.conversation import Conversation
from appliance.call.understanding import LONGEST_TEXT
from appliance.dialogue import events
from appliance.dialogue.effects import Outcome, Say, Transfer
from appliance.errors import UserError
from appliance.talk.expectation import Ask
from appliance.talk.lines import kind_of
from appliance.workers.worker import WorkerDown

OFFERS_AT_ONCE = 5


@dataclass(frozen=True)
class Reply:
    say: str
    asks: Ask | None
    offers: tuple[datetime, ...]
    outcome: Outcome | None
    lines: tuple[str, ...]


class TextCall:
    def __init__(self, box: Box, *, staff_answer: bool = True) -> None:
        self._box, self._staff_answer = box, staff_answer
        self.conversation = Conversation(box, self, OFFERS_AT_ONCE)
        self._said: list[tuple[str, str]] = []

    async def start(self, caller_number: str | None) -> Reply:
        self.conversation.start(caller_number)
        return await self._reply()

    async def tell(self, text: str) -> Reply:
        """An empty line is silence."""
        conversation, box, text = self.conversation, self._box, " ".join(text.split())
        if len(text) > LONGEST_TEXT:
            raise UserError(f"That line is longer than the limit of {LONGEST_TEXT} characters.")
        expectation = conversation.listening_for
        try:
            is_menu_key = len(text) == 1 and text.isdigit() and expectation.asks is Ask.INTENT
            if text == "0" or is_menu_key:
                conversation.hear(box.understanding.keys(text + "#", expectation, box.now()))
            elif text:
                conversation.hear(await box.understanding.act(text, expectation, box.now()))
            else:
                conversation.feed(events.Silence())
        except WorkerDown as down:
            conversation.fault(str(down))
        return await self._reply()

    async def end(self) -> None:
        await self.conversation.close(hung_up=not self.conversation.is_over)

    def say(self, say: Say) -> None:
        self.play(say, None)

    def play(self, say: Say, interrupted_at: int | None) -> None:
        for line in say.lines[:interrupted_at]:
            renderer = self._box.understanding.renderer_in(say.language_of(line))
            words = " ".join(renderer.clauses(line))
            self.conversation.said(line, words, self._box.now(), whole=True)
            self._said.append((kind_of(line), words))
        self.conversation.played(say, interrupted_at)

    async def transfer(self, transfer: Transfer) -> bool:
        return self._staff_answer

    async def caller_is_quiet(self) -> None:
        return

    async def _reply(self) -> Reply:
        await self.conversation.settle()
        said, self._said, asked = self._said, [], self.conversation.expectation()
        return Reply(
            " ".join(words for _, words in said),
            asked.asks if asked else None,
            asked.offers if asked else (),
            self.conversation.state.outcome,
            tuple(kind for kind, _ in said),
        )
