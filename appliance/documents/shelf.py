"""Finds the passage that answers a question, or none. The words are always the clinic's own."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from string import ascii_lowercase
from typing import Self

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


class Shelf:
    """The documents in one language."""

    def __init__(self, pack: Pack, answers: Sequence[Answer], vectors: Vectors) -> None:
        self._pack, self._answers, self._vectors = pack, answers, vectors
        self._coverage = Coverage(pack, [answer.in_context for answer in answers])

    @classmethod
    async def of(cls, pack: Pack, documents: Mapping[str, Sequence[Block]], embed: Embed) -> Self:
        answers = Cutter(pack).answers(documents)
        # In pairs, so that a new answer at the end leaves the earlier batches as they were kept.
        texts = [text for each in answers for text in (each.in_context, each.sentence)]
        return cls(pack, answers, await embed(texts) if texts else np.zeros(0, np.float32))

    @property
    def openings(self) -> list[str]:
        return [answer.spoken for answer in self._answers]

    async def answer(self, question: str, embed: Embed, llm: Choosing | None) -> Passage | None:
        if not self._answers:
            return None
        (vector,) = await embed([question])
        similarity = (self._vectors @ vector).reshape(-1, 2).max(axis=1)
        covered = self._coverage.of(question)
        scores = similarity + _COVERAGE * covered.share + _TOPIC * covered.on_topic
        ranked = [at for at in np.argsort(-scores)[:_CANDIDATES] if scores[at] >= _WORTH_ASKING_LLM]
        passages = [self._passage(self._answers[at], question) for at in ranked]
        if ranked and scores[ranked[0]] >= _DECISIVE:
            return passages[0]
        if passages and llm:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LLM_DEADLINE_S):
                    label = await llm.ask(choice_among(question, [each.text for each in passages]))
                return passages[ascii_lowercase.index(label)] if label else None
        return None

    def _passage(self, answer: Answer, question: str) -> Passage:
        items = list(answer.items)
        if len(items) > answer.most_items:
            items.sort(key=lambda item: -self._coverage.words_shared(item, question))
            items = [*items[: answer.most_items], self._pack.documents["and_more"]]
        listed = f" {', '.join(items).rstrip('.')}." if items else ""
        return Passage(answer.source, f"{answer.spoken}{listed}".lstrip(": "))


def choice_among(question: str, passages: Sequence[str]) -> Choose:
    return Choose(_INSTRUCTION, question, dict(zip(ascii_lowercase, passages, strict=False)))
