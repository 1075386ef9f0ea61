"""The three tiers of understanding, cheapest first. Each may abstain."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from appliance.audio import Pcm
from appliance.call.models import Models
from appliance.clinic.diary import Catalogue
from appliance.language.examples import Examples, Scores, plausible_intents, refine
from appliance.language.keypad import read_keys
from appliance.language.pack import Pack
from appliance.language.reader import Reader
from appliance.language.render import Renderer
from appliance.llm.chooser import Choose, Choosing
from appliance.speech.whisper import Listen
from appliance.talk.acts import Act, Intent, Route, Tier, Urgency
from appliance.talk.expectation import KEYPAD_ASKS, Ask, Expectation
from appliance.workers.worker import Ticket

LONGEST_TEXT = 4000
LLM_DEADLINE_S = 2
_MOST_SENTENCES = 12
_INSTRUCTION = "A caller has rung a clinic. Answer with the label of what they want, or none."


class Understanding:
    def __init__(
        self, pack: Pack, also_called: Mapping[str, Sequence[str]], models: Models
    ) -> None:
        self._pack, self.also_called, self._models = pack, also_called, models
        self.llm: Choosing | None = models.llm
        self._built_for: object = None

    async def warm(self) -> None:
        examples = self._pack.examples
        texts = [text for label in examples for text in examples[label]]
        self._examples = Examples(examples, await self._models.kept_vectors(texts))

    def use(self, catalogue: Catalogue) -> None:
        if (catalogue, self.also_called) != self._built_for:
            self._built_for = (catalogue, self.also_called)
            self.reader = Reader(self._pack, catalogue, self.also_called)
            self.renderer = Renderer(self._pack, catalogue)

    async def transcribe(self, audio: Pcm, asks: Ask, ticket: Ticket | None = None) -> str:
        request = Listen(audio, self.renderer.prompt(asks), numbers_as_words=asks in KEYPAD_ASKS)
        return await self._models.recogniser.ask(request, ticket)

    async def act(self, text: str, expectation: Expectation, now: datetime) -> Act:
        reading = self.reader.read(text, expectation, now)
        act = reading.act
        is_settled = (
            act.urgency in (Urgency.EMERGENCY, Urgency.SELF_HARM) or act.route is Route.PERSON
        )
        if is_settled or not reading.unexplained:
            return act
        sentences = [s for s in re.split(r"(?<=[.?!,;]) +| (?=but )", text) if len(s.split()) > 2]
        parts = list(dict.fromkeys([text, *sentences[:_MOST_SENTENCES]]))
        scores = list(map(self._examples.scores, await self._models.embedder.ask(parts)))
        denies = self.reader.denies_a_symptom
        asserted = [
            s
            for part, s in zip(parts, scores, strict=True)
            if not (reading.signs.denied and denies(part))
        ]
        whole = scores[0]
        act = refine(reading, expectation.asks, whole, asserted)
        if act.is_empty and not act.unfinished and expectation.asks is Ask.INTENT:
            return await self._propose(act, whole)
        return act

    def keys(self, keys: str, expectation: Expectation, now: datetime) -> Act:
        return read_keys(self.reader, keys, expectation, now)

    @staticmethod
    def adds_nothing(earlier: Act, joined: Act) -> bool:
        """Whether a sound just after a turn was only a cough, or "mm-hm"."""
        if earlier.is_empty or earlier.question:
            return earlier.text == joined.text
        return replace(joined, text=earlier.text, backchannel=earlier.backchannel) == earlier

    async def _propose(self, act: Act, scores: Scores) -> Act:
        meanings = self._pack.lines["intents"]
        options = {intent.value: meanings[intent] for intent in plausible_intents(scores)}
        if options and self.llm:
            with suppress(TimeoutError):
                async with asyncio.timeout(LLM_DEADLINE_S):
                    label = await self.llm.ask(Choose(_INSTRUCTION, act.text, options))
                return replace(act, intent=Intent(label), tier=Tier.LLM) if label else act
        return act
