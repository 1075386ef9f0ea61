"""The second tier of understanding: which of the pack's examples an utterance most resembles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from appliance.language.reader import Reading
from appliance.talk.acts import DIARY_INTENTS, Act, Intent, Route, Tier, Urgency
from appliance.talk.expectation import Ask

Vectors = NDArray[np.float32]
Scores = Mapping[str, float]

OTHER = "other"
_NEIGHBOURS = 2
ALARM = "alarm"
_URGENT_LABELS = (Urgency.EMERGENCY, Urgency.SELF_HARM)
_SHARPNESS, _RIDGE = 2.0, 0.3
_ALARMING, _LIKE_AN_EMERGENCY = 0.52, 0.42
# The least cosine similarity at which each kind is believed, and its least lead over OTHER.
_CLINICAL, _REQUEST, _WORTH_ASKING_LLM = 0.33, 0.56, 0.30
_LEAD = 0.06
# The polyglot model finds everything this much more alike, and bodies and illness more so still.
_ACROSS_LANGUAGES, _ALARM_ACROSS_LANGUAGES = 0.1, 0.18


class Examples:
    def __init__(
        self, examples: Mapping[str, Sequence[str]], vectors: Vectors, *, crosses_languages: bool
    ) -> None:
        """`vectors` has a unit row for each example, in order."""
        self._vectors, self._crosses = vectors, crosses_languages
        self._labels = np.array([label for label, texts in examples.items() for _ in texts])
        self._names = list(examples)
        kernel = np.exp(_SHARPNESS * (vectors @ vectors.T - 1)) + _RIDGE * np.eye(len(vectors))
        self._weights = np.linalg.solve(kernel, np.isin(self._labels, _URGENT_LABELS))

    def scores(self, vector: Vectors) -> Scores:
        """For each label, mostly its nearest example's similarity, steadied by the next one's."""
        similarity = self._vectors @ vector
        nearest = {n: np.sort(similarity[self._labels == n])[-_NEIGHBOURS:] for n in self._names}
        scores = {name: float(top @ (0.25, 0.75)) for name, top in nearest.items()}
        # Nearest neighbours miss new wordings, and kernel ridge regression mistakes a tone for an
        # emergency. Their mean does neither.
        urgent = max(scores[label] for label in _URGENT_LABELS)
        everyday = max(score for name, score in scores.items() if name not in set(Urgency))
        regressed = float(np.exp(_SHARPNESS * (similarity - 1)) @ self._weights)
        alarm = (2 * urgent - everyday + regressed) / 2 - _ALARM_ACROSS_LANGUAGES * self._crosses
        discount = _ACROSS_LANGUAGES * self._crosses
        return {name: score - discount for name, score in scores.items()} | {ALARM: alarm}


def refine(reading: Reading, asks: Ask, whole: Scores, asserted: Sequence[Scores]) -> Act:
    """Adds what the examples suggest. They can raise urgency, and never lower it.

    `asserted` scores each part of the utterance that denies no symptom.
    """
    act = reading.act
    for scores in asserted:
        urgency = max(_URGENT_LABELS, key=scores.__getitem__)
        if scores[ALARM] >= _ALARMING and scores[urgency] >= _LIKE_AN_EMERGENCY:
            return replace(act, urgency=urgency, tier=Tier.EMBEDDING)
    label = _best(whole)
    is_open = act.intent in (None, Intent.QUESTION) and not (
        act.route or act.control or act.urgency
    )
    if not is_open or asks is Ask.MESSAGE or act.name or act.birth_date or act.digits:
        return act
    if label in set(Urgency):
        is_reason = asks is Ask.SERVICE or reading.signs.ordinary_reason or reading.signs.denied
        floor = _REQUEST if reading.addresses_clinic else _CLINICAL
        if not is_reason and not act.when and _leads(whole, label, floor):
            return replace(act, urgency=Urgency.CLINICAL, tier=Tier.EMBEDDING)
    elif label != OTHER and not act.answer and _leads(whole, label, _REQUEST):
        if label in set(Route):
            return replace(act, route=Route(label), intent=None, tier=Tier.EMBEDDING)
        if asks is Ask.INTENT:
            return replace(act, intent=Intent(label), question="", tier=Tier.EMBEDDING)
    return act


def plausible_intents(scores: Scores) -> list[Intent]:
    """What the LLM may propose: a request that the caller's words bear some likeness to."""
    requests = [*DIARY_INTENTS, Intent.LOOKUP, Intent.MESSAGE]
    floor = max(_WORTH_ASKING_LLM, scores[OTHER] - _LEAD)
    return sorted(intent for intent in requests if scores[intent] >= floor)


def _best(scores: Scores) -> str:
    return max(scores.keys() - {ALARM}, key=scores.__getitem__)


def _leads(scores: Scores, label: str, floor: float) -> bool:
    return scores[label] >= max(floor, scores[OTHER] + _LEAD)
