"""Finds emergency, self-harm and clinical wording (R8). When unsure, it warns."""

import re
from dataclasses import dataclass

from appliance.language.pack import Pack, Pattern
from appliance.talk.acts import Urgency

_NOT_PATTERNS = ("macros", "samples")


@dataclass(frozen=True)
class Signs:
    urgency: Urgency | None = None
    symptom: bool = False
    ordinary_reason: bool = False
    denied: bool = False  # "No chest pain."


class UrgencyReader:
    def __init__(self, pack: Pack) -> None:
        data = {name: each for name, each in pack.urgency.items() if name not in _NOT_PATTERNS}
        data["emergency"] = [form for forms in data["emergency"].values() for form in forms]
        self._patterns = pack.compile_table(data)

    def read(self, text: str, *, may_start_with_no: bool) -> Signs:
        """After a yes-or-no question, a first "no" is the answer, whatever its punctuation."""
        signs = self._signs(text)
        # "No respira" needs its "no", so the words are read both ways.
        is_urgent = signs.urgency in (Urgency.EMERGENCY, Urgency.SELF_HARM)
        if may_start_with_no and self._is_denial(text) and not is_urgent:
            return self._signs(re.sub(r"^(\w+) (?![,.])", r"\1 , ", text))
        return signs

    def _signs(self, text: str) -> Signs:
        said = {
            name: [self._is_asserted(text, match) for match in self._patterns[name].finditer(text)]
            for name in ("self_harm", "emergency", "events", "red_flags", "symptoms")
        }
        urgency = None
        if said["self_harm"] and (any(said["self_harm"]) or not any(said["emergency"])):
            urgency = Urgency.SELF_HARM if any(said["self_harm"]) else Urgency.CLINICAL
        elif any(said["emergency"]):
            urgency = Urgency.EMERGENCY
        elif any(said["events"]):
            is_past = self._patterns["long_ago"].search(text)
            urgency = Urgency.CLINICAL if is_past else Urgency.EMERGENCY
        elif any(said["red_flags"]):
            urgency = Urgency.CLINICAL
        return Signs(
            urgency,
            symptom=any(said["symptoms"]) and all(said["emergency"]),
            ordinary_reason=bool(self._patterns["ordinary_reasons"].search(text)),
            denied=not all(asserted for found in said.values() for asserted in found),
        )

    def _is_denial(self, text: str) -> bool:
        return bool(self._patterns["denial_words"].match(text))

    def _is_asserted(self, text: str, match: re.Match[str]) -> bool:
        denied: Pattern = self._patterns["denied"]
        before = text[max(0, match.start() - 60) : match.start()].strip()
        return bool(self._patterns["denial_words"].search(match[0])) or not denied.search(before)
