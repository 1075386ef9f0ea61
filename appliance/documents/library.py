"""Finds the passage that answers a question, or none."""

from collections.abc import Mapping, Sequence

import numpy as np

from appliance.clinic.diary import Passage
from appliance.documents.answers import Answer, Cutter
from appliance.documents.blocks import Block
from appliance.language.examples import Vectors
from appliance.language.pack import Pack
from appliance.llm.chooser import Choosing
from appliance.workers.worker import Worker


class Library:
    def __init__(
        self, embedder: Worker[Sequence[str], Vectors], llm: Choosing | None, pack: Pack
    ) -> None:
        self._embedder, self.llm, self._pack = embedder, llm, pack
        self._answers: list[Answer] = []

    @property
    def openings(self) -> list[str]:
        return []

    async def index(self, documents: Mapping[str, Sequence[Block]]) -> None:
        self._answers = Cutter(self._pack).answers(documents)
        if self._answers:
            self._vectors = await self._embedder.ask([a.in_context for a in self._answers])

    async def answer(self, question: str) -> Passage | None:
        if not self._answers:
            return None
        scores = self._vectors @ (await self._embedder.ask([question]))[0]
        best = self._answers[int(np.argmax(scores))]
        return Passage(best.source, best.spoken) if scores.max() > 0.45 else None
