"""A simulated surgery: its menus and its receptionist. It says what it is told, and else agrees."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from appliance.clinic.medicines import Order

HANG_UP, MUSIC, PERSON = "<hang up>", "<music>", "person"
_USUAL = {
    "greeting": "Good morning, {surgery}, how can I help? | Hello, reception, Sam speaking."
    " | {surgery}, how may I help you?",
    "surgery": "Yes, it is. | That's right. | Yes.",
    "patient": "Yes, I've got it, go ahead. | Yes, I have. | Found them. Go ahead.",
    "item": "Yes. | {name}, yes. | Yes, that's fine. | Okay, done. | {strength}, okay.",
    "spelling": "Yes, it is. | Yes. | That's right.",
    "say_back": "{name}, {strength}.",
    "reference": "The reference is {reference}. | Yes, it's {reference}.",
    "check": "Yes, that's right. | Correct. | Yes.",
}
_CUES = {
    "CheckSurgery": "surgery",
    "ask_has_record": "patient",
    "ask_got_that": "item",
    "ask_same_spelling": "spelling",
    "ask_say_it_back": "say_back",
    "ask_reference": "reference",
    "ask_reference_again": "reference",
    "CheckReference": "check",
}


@dataclass(frozen=True)
class Menu:
    """`keys` maps a key, or a spoken line, to the next menu. `then` follows silence."""

    says: tuple[str, ...]
    keys: Mapping[str, str] = field(default_factory=dict)
    then: str | None = None


class Surgery:
    """Each method gives what is said next. In `script`, " | " parts variants and " / " pauses."""

    def __init__(
        self,
        order: Order,
        menus: Mapping[str, Menu],
        script: Mapping[str, Sequence[str]],
        reference: str,
        seed: int,
    ) -> None:
        self._order, self._menus, self._chance = order, menus, random.Random(seed)
        self._script = {cue: list(turns) for cue, turns in script.items()}
        self._reference, self._item = reference, 0
        self.at = next(iter(menus), PERSON)
        self.tones_to_a_person = 0

    def enter(self, place: str) -> list[str]:
        self.at = place
        if place == HANG_UP:
            return [HANG_UP]
        return (
            self._reply("greeting") if place == PERSON else self._filled(*self._menus[place].says)
        )

    def on_key(self, key: str) -> list[str]:
        if self.at == PERSON:
            self.tones_to_a_person += 1
            return []
        return self.enter(self._menus[self.at].keys.get(key, self.at))

    def on_silence(self) -> list[str]:
        return [] if self.at == PERSON else self.enter(self._menus[self.at].then or self.at)

    def on_lines(self, said: Sequence[Mapping[str, Any]]) -> list[str]:
        """`said` are the log's entries for the agent's reply."""
        last = said[-1]
        if self.at != PERSON:
            keys = self._menus[self.at].keys
            return self.enter(keys[last["line"]]) if last["line"] in keys else []
        for medicine in (each["holes"]["medicine"] for each in said if "medicine" in each["holes"]):
            self._item = [vars(each) for each in self._order.medicines].index(medicine)
        is_wrong = last["line"] == "CheckReference" and "check" not in self._script
        if is_wrong and _plain(last["holes"]["reference"]) != _plain(self._reference):
            return self._filled("No, it's {reference}.")
        return self._reply(_CUES[last["line"]]) if last["line"] in _CUES else []

    def _reply(self, cue: str) -> list[str]:
        numbered = f"{cue} {self._item + 1}"
        turns = self._script.get(numbered) or self._script.get(cue)
        said = self._filled(turns.pop(0) if turns else _USUAL[cue])
        if said and said[-1].startswith("<to "):
            return said[:-1] + self.enter(said[-1][4:-1])
        return said

    def _filled(self, *turns: str) -> list[str]:
        order = self._order
        holes = vars(order.medicines[self._item]) | {"surgery": order.surgery.name}
        holes |= {"reference": self._reference, "patient": order.resident.name}
        chosen = (self._chance.choice(turn.split(" | ")).format(**holes) for turn in turns)
        return [part for turn in chosen for part in turn.split(" / ") if part]


def _plain(reference: str) -> str:
    return reference.replace("-", "")
