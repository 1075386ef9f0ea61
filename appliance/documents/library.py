"""Finds the passage that answers a question, or none. The words are always the clinic's own."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from string import ascii_lowercase

import numpy as np

from appliance.clinic.diary import Passage
from appliance.documents.answers import Answer, Cutter
from appliance.documents.blocks import Block
from appliance.documents.coverage import Coverage
from appliance.language.examples import Vectors
from appliance.language.pack import Pack
from appliance.llm.chooser import Choose, Choosing

Embed = Callable[[Sequence[str]], Awaitable[Vectors]]

# A score is the cosine similarity, plus these shares of coverage and of being on the topic.
_COVERAGE, _TOPIC = 0.75, 0.2
_DECISIVE, _WORTH_ASKING_LLM = 1.11, 0.35
_CANDIDATES = 5
_LLM_DEADLINE_S = 3
_INSTRUCTION = (
    "A caller has asked a clinic a question. Answer with the label of the passage that answers it."
    " If no passage really does, answer none."
)


class Library:
    def __init__(self, embed: Embed, pack: Pack) -> None:
        self._embed, self._pack = embed, pack
        self._answers: list[Answer] = []
        self.llm: Choosing | None = None

    async def index(self, documents: Mapping[str, Sequence[Block]], embed: Embed) -> None:
        answers = Cutter(self._pack).answers(documents)
        if answers:
            in_context = [answer.in_context for answer in answers]
            self._vectors = await embed([*in_context, *(answer.sentence for answer in answers)])
            self._coverage = Coverage(self._pack, in_context)
        self._answers = answers  # Last, because a live call may be asking meanwhile.

    async def try_out(self, llm: Choosing) -> None:
        """Nobody confirms its choice of passage, so a weak LLM must not be given one."""
        for question, right, passages in self._pack.documents["llm_trial"]:
            if await llm.ask(_choice(question, passages)) != right:
                return
        self.llm = llm

    @property
    def openings(self) -> list[str]:
        return [answer.spoken for answer in self._answers]

    async def answer(self, question: str) -> Passage | None:
        if not self._answers:
            return None
        (vector,) = await self._embed([question])
        similarity = (self._vectors @ vector).reshape(2, -1).max(axis=0)
        covered = self._coverage.of(question)
        scores = similarity + _COVERAGE * covered.share + _TOPIC * covered.on_topic
        ranked = [at for at in np.argsort(-scores)[:_CANDIDATES] if scores[at] >= _WORTH_ASKING_LLM]
        passages = [self._passage(self._answers[at], question) for at in ranked]
        if ranked and scores[ranked[0]] >= _DECISIVE:
            return passages[0]
        if passages and self.llm:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LLM_DEADLINE_S):
                    label = await self.llm.ask(_choice(question, [each.text for each in passages]))
                return passages[ascii_lowercase.index(label)] if label else None
        return None

    def _passage(self, answer: Answer, question: str) -> Passage:
        items = list(answer.items)
        if len(items) > answer.most_items:
            items.sort(key=lambda item: -self._coverage.words_shared(item, question))
            items = [*items[: answer.most_items], self._pack.documents["and_more"]]
        listed = f" {', '.join(items).rstrip('.')}." if items else ""
        return Passage(answer.source, f"{answer.spoken}{listed}".lstrip(": "))


def _choice(question: str, passages: Sequence[str]) -> Choose:
    return Choose(_INSTRUCTION, question, dict(zip(ascii_lowercase, passages, strict=False)))
