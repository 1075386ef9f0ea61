"""The three tiers of understanding, cheapest first. Each may abstain."""

import asyncio
import re
import time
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
from appliance.language.remarks import RemarkReader
from appliance.language.render import Renderer
from appliance.llm.chooser import Choose, Choosing
from appliance.speech.whisper import Listen
from appliance.talk.acts import Act, Intent, Route, Tier
from appliance.talk.expectation import KEYPAD_ASKS, Ask, Expectation
from appliance.workers.worker import Ticket

LONGEST_TEXT = 4000
LLM_DEADLINE_S = 2
_MOST_SENTENCES = 12
_FULL_DATE = re.compile(r"[a-z]{3}.* \d{4}\b")  # Bare digits run together too easily.
_INSTRUCTION = "A caller has rung a clinic. Answer with the label of what they want, or none."


class Understanding:
    def __init__(
        self, pack: Pack, also_called: Mapping[str, Sequence[str]], models: Models
    ) -> None:
        self._pack, self.also_called, self._models = pack, also_called, models
        self.llm: Choosing | None = models.llm
        self.remarks, self.disclosure = RemarkReader(pack), pack.orders["disclosure"]
        self._built_for: object = None
        self._examples: Examples | None = None

    async def warm(self) -> None:
        examples = self._pack.examples
        texts = [text for label in examples for text in examples[label]]
        self._examples = Examples(examples, await self._models.kept_vectors(texts))

    def use(self, catalogue: Catalogue) -> None:
        if (catalogue, self.also_called) != self._built_for:
            self._built_for = (catalogue, self.also_called)
            self.reader = Reader(self._pack, catalogue, self.also_called)
            self.renderer = Renderer(self._pack, catalogue)

    async def hear(
        self, audio: Pcm, expectation: Expectation, now: datetime, ticket: Ticket | None = None
    ) -> tuple[Act, dict[str, int]]:
        """The act, with no text if there were no words, and each stage's time in ms."""
        asks, recogniser, began = expectation.asks, self._models.recogniser, time.monotonic()
        prompt = self.renderer.prompt(asks, now.date())
        text = await recogniser.ask(Listen(audio, prompt, asks in KEYPAD_ASKS), ticket)
        heard = time.monotonic()
        act = await self.act(text, expectation, now) if text else Act()
        stages = {"recognise": heard - began, "understand": time.monotonic() - heard}
        if asks is Ask.BIRTH_DATE and act.is_empty and len(text.split()) > 2:
            # The wait for the rest of the date leaves time to try it in digits.
            prompt = self.renderer.prompt("birth_date_again", now.date())
            again = self.reader.read(
                await recogniser.ask(Listen(audio, prompt), ticket), expectation, now
            ).act
            act = again if again.birth_date and _FULL_DATE.search(again.text) else act
        return act, {stage: round(1000 * seconds) for stage, seconds in stages.items()}

    async def act(self, text: str, expectation: Expectation, now: datetime) -> Act:
        reading = self.reader.read(text, expectation, now)
        act = reading.act
        is_settled = act.is_emergency or act.route is Route.PERSON
        if is_settled or not reading.unexplained or self._examples is None:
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
