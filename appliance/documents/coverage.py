"""How much of what a question asks about a passage mentions.

Models rate a passage on the right subject highly even when it lacks the very thing asked for:
the parking paragraph, for "are there cameras in the parking lot?".
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import snowballstemmer
from numpy.typing import NDArray

from appliance.language.pack import Pack
from appliance.language.text import Normaliser, words_of

_TOPIC_WEIGHT = 2.5
_UNKNOWN_WORD_WEIGHT = 1.3  # A word that is in no document at all.


@dataclass(frozen=True)
class Covered:
    """For each passage: the share of the question, and whether it is on the question's topic."""

    share: NDArray[np.float64]
    on_topic: NDArray[np.float64]


class Coverage:
    def __init__(self, pack: Pack, passages: Sequence[str]) -> None:
        self._normalise, self._stemmer = (
            Normaliser(pack),
            snowballstemmer.stemmer(pack.documents["stemmer"]),
        )
        self._ignored = pack.function_words | pack.word_set(pack.documents["small_talk"])
        self._ignored -= {name.partition("s?")[0] for name in pack.words["weekdays"]}
        texts = [self._normalise(passage) for passage in passages]
        self._count = len(texts)
        self._with_stem: dict[str, list[int]] = {}
        for index, text in enumerate(texts):
            for stem in self._stems(text):
                self._with_stem.setdefault(stem, []).append(index)
        self._topics = [
            (pack.compile(asked), [i for i, text in enumerate(texts) if written.search(text)])
            for asked, written in ((a, pack.compile(w)) for a, w in pack.documents["topics"])
        ]

    def words_shared(self, one: str, other: str) -> int:
        return len(self._stems(self._normalise(one)) & self._stems(self._normalise(other)))

    def _stems(self, text: str) -> set[str]:
        words = [word for word in words_of(text) if word not in self._ignored and len(word) > 1]
        return set(self._stemmer.stemWords(words))

    def of(self, question: str) -> Covered:
        text, topics, words = (
            self._normalise(question),
            np.zeros(self._count),
            np.zeros(self._count),
        )
        topic_count, word_weight = 0, 0.0
        for asked, passages in self._topics:
            text, found = asked.subn("#", text)
            if found:
                topics[passages] += 1
                topic_count += 1
        for stem in self._stems(text):
            words[self._with_stem.get(stem, [])] += 1
            word_weight += 1 if stem in self._with_stem else _UNKNOWN_WORD_WEIGHT
        total = _TOPIC_WEIGHT * topic_count + word_weight
        return Covered(
            (_TOPIC_WEIGHT * topics + words) / max(total, 1), topics / max(topic_count, 1)
        )
