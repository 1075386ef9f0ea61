"""From words to an act: the language, then three tiers, cheapest first. Each may abstain."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from appliance.call.models import Embedding, Models
from appliance.clinic.diary import Catalogue
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.config.clinic import ServiceRule
from appliance.language.examples import Examples, Scores, plausible_intents, refine
from appliance.language.identify import Requests, known_words, written_in
from appliance.language.keypad import read_keys
from appliance.language.pack import Pack, languages
from appliance.language.reader import Reader, Reading
from appliance.language.remarks import RemarkReader
from appliance.language.render import Renderer
from appliance.llm.chooser import Choose, Choosing
from appliance.talk.acts import Act, Control, Intent, Route, Tier
from appliance.talk.expectation import NAME_ASKS, Ask, Expectation

LONGEST_TEXT = 4000
LLM_DEADLINE_S = 2
_MOST_SENTENCES = 12
_INSTRUCTION = "A caller has rung a clinic. Answer with the label of what they want, or none."


class Understanding:
    def __init__(self, pack: Pack, models: Models) -> None:
        """`pack` is the home language's."""
        self._pack, self._models, self._requests = pack, models, Requests()
        self.llm: Choosing | None = models.llm
        self.remarks, self.disclosure = RemarkReader(pack), pack.orders["disclosure"]
        self._built_for: object = None
        self._examples: dict[Embedding, Examples] = {}

    async def warm(self) -> None:
        examples = self._pack.examples
        texts = [text for label in examples for text in examples[label]]
        for embedder in self._models.embedders:
            vectors = await self._models.kept_vectors(texts, embedder)
            self._examples[embedder] = Examples(
                examples, vectors, crosses_languages=embedder is not self._models.embedder
            )

    def use(
        self, catalogue: Catalogue, services: Mapping[str, ServiceRule], spoken: Sequence[str]
    ) -> None:
        """A pack that is not `spoken` is still read, for its emergency words."""
        self.spoken = spoken
        if (catalogue, services) != self._built_for:
            self._built_for, self._catalogue = (catalogue, services), catalogue
            self._services = {name.casefold(): rule for name, rule in services.items()}
            self._built: dict[str, tuple[Reader, Renderer]] = {}
            self.renderer = self.renderer_in(HOME_LANGUAGE)

    def prepare_every_pack(self) -> None:
        """Or the first foreign word would hold every live call up while patterns compile."""
        for language in languages():
            self._build(language)
            known_words("", language)

    def reader_in(self, language: str) -> Reader:
        return self._build(language)[0]

    def renderer_in(self, language: str) -> Renderer:
        return self._build(language)[1]

    def _build(self, language: str) -> tuple[Reader, Renderer]:
        if language not in self._built:
            pack, rules = self._pack.sibling(language), self._services.items()
            names = {name: rule.names[language] for name, rule in rules if language in rule.names}
            aliases = {name: (*rule.also_called, names.get(name, name)) for name, rule in rules}
            self._built[language] = (
                Reader(pack, self._catalogue, aliases),
                Renderer(pack, self._catalogue, names),
            )
        return self._built[language]

    async def act(self, text: str, expectation: Expectation, now: datetime) -> Act:
        asks = expectation.asks
        language = expectation.language if expectation.language in languages() else HOME_LANGUAGE
        act = await self.act_in(language, text, expectation, now)
        if asks is not Ask.MESSAGE and not act.is_emergency:
            wanted = self._requests.asked_for(text, at_the_start=asks is Ask.INTENT)
            if wanted:
                return Act(act.text, control=Control.LANGUAGE, language=wanted)
        other = await self._in_another_pack(act, language, expectation, now)
        if other and not (act.is_emergency and not other.is_emergency):
            return other
        return replace(act, language=other.language) if other else act

    async def _in_another_pack(
        self, act: Act, language: str, expectation: Expectation, now: datetime
    ) -> Act | None:
        text = act.text
        if (found := written_in(text)) == language:
            return None if expectation.knows_language else replace(act, language=found)
        for other in (each for each in languages() if each != language):
            if other == found and expectation.asks not in NAME_ASKS:
                return replace(await self.act_in(other, text, expectation, now), language=other)
            if known_words(text, other) > known_words(text, language):
                # "No respira" is too short to be sure of, and too urgent to ask about.
                theirs = self.reader_in(other).read(text, expectation, now).act
                if (theirs.is_emergency or theirs.route is Route.PERSON) and not (
                    act.is_emergency or act.route
                ):
                    return replace(theirs, language=other)
        return None

    async def act_in(self, language: str, text: str, asked: Expectation, now: datetime) -> Act:
        reading = self.reader_in(language).read(text, asked, now)
        act = reading.act
        is_settled = act.is_emergency or act.route is Route.PERSON or not reading.unexplained
        models = self._models
        embedder = models.embedder if language == HOME_LANGUAGE else models.polyglot_embedder
        if is_settled or embedder not in self._examples:
            return act
        return await self._by_examples(embedder, language, reading, asked.asks)

    async def _by_examples(
        self, embedder: Embedding, language: str, reading: Reading, asks: Ask
    ) -> Act:
        text = reading.act.text
        sentences = [s for s in re.split(r"(?<=[.?!,;]) +| (?=but )", text) if len(s.split()) > 2]
        parts = list(dict.fromkeys([text, *sentences[:_MOST_SENTENCES]]))
        scores = list(map(self._examples[embedder].scores, await embedder.ask(parts)))
        denies = self.reader_in(language).denies_a_symptom
        asserted = [
            s
            for part, s in zip(parts, scores, strict=True)
            if not (reading.signs.denied and denies(part))
        ]
        act = refine(reading, asks, scores[0], asserted)
        if act.is_empty and not act.unfinished and asks is Ask.INTENT:
            return await self._propose(act, scores[0])
        return act

    def keys(self, keys: str, expectation: Expectation, now: datetime) -> Act:
        language = expectation.language if expectation.language in self.spoken else HOME_LANGUAGE
        return read_keys(self.reader_in(language), keys, expectation, now, self.spoken)

    @staticmethod
    def adds_nothing(earlier: Act, joined: Act) -> bool:
        """Whether a sound just after a turn was only a cough, or "mm-hm"."""
        if earlier.is_empty or earlier.question or earlier.translated:
            return earlier.text == joined.text
        is_same_language = joined.language in (None, earlier.language or HOME_LANGUAGE)
        same = replace(joined, text=earlier.text, backchannel=earlier.backchannel)
        return is_same_language and replace(same, language=earlier.language) == earlier

    async def _propose(self, act: Act, scores: Scores) -> Act:
        meanings = self._pack.lines["intents"]
        options = {intent.value: meanings[intent] for intent in plausible_intents(scores)}
        if options and self.llm:
            with suppress(TimeoutError):
                async with asyncio.timeout(LLM_DEADLINE_S):
                    label = await self.llm.ask(Choose(_INSTRUCTION, act.text, options))
                return replace(act, intent=Intent(label), tier=Tier.LLM) if label else act
        return act
