"""A scripted caller. It says its own lines when their cue comes, and otherwise cooperates."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from babel.dates import format_date

from appliance.clinic.rules import HOME_LANGUAGE
from appliance.language.pack import load_pack
from appliance.sandbox.phrasebook import in_language
from appliance.sandbox.practice import PATIENTS
from appliance.talk.acts import Intent

MOST_TURNS = 24


class Cue(StrEnum):
    """The question that the agent has just asked."""

    INTENT = auto()
    ANYTHING_ELSE = auto()
    CHECK_INTENT = auto()
    SERVICE = auto()
    DAY = auto()
    OFFER = auto()
    ONE_OFFER = auto()
    CLINICIAN = auto()
    WHO = auto()
    NAME = auto()
    LAST_NAME = auto()
    SPELLING = auto()
    BIRTH_DATE = auto()
    POSTCODE = auto()
    BEEN_BEFORE = auto()
    PHONE = auto()
    WHICH_APPOINTMENT = auto()
    READ_BACK = auto()
    CHANGE = auto()
    OFFER_PERSON = auto()
    MESSAGE = auto()
    NUMBER = auto()
    HOLD = auto()


_CUES = {
    "how_can_i_help": Cue.INTENT,
    "anything_else": Cue.ANYTHING_ELSE,
    "CheckIntent": Cue.CHECK_INTENT,
    "ask_price_service": Cue.SERVICE,
    "ask_which_time": Cue.OFFER,
    "ask_this_time": Cue.ONE_OFFER,
    "ask_name_again": Cue.NAME,
    "ask_birth_date_again": Cue.BIRTH_DATE,
    "ask_consent": Cue.READ_BACK,
    "ask_clear_answer": Cue.READ_BACK,
    "offer_person": Cue.OFFER_PERSON,
    "ask_same_number": Cue.NUMBER,
    "CheckNumber": Cue.NUMBER,
    "take_your_time": Cue.HOLD,
} | {f"ask_{cue}": cue for cue in Cue}

_USUAL = {
    Cue.INTENT: ["I'd like to book an appointment."],
    Cue.ANYTHING_ELSE: ["No, that's all, thank you.", "No thanks.", "That's everything, goodbye."],
    Cue.SERVICE: ["A check-up, please.", "Just a check-up."],
    Cue.DAY: ["The soonest you have."],
    Cue.OFFER: ["The first one, please.", "I'll take the first one."],
    Cue.ONE_OFFER: ["Yes, please."],
    Cue.CLINICIAN: ["I don't mind.", "Anyone is fine."],
    Cue.WHO: ["It's for me.", "For myself."],
    Cue.WHICH_APPOINTMENT: ["The first one."],
    Cue.READ_BACK: ["Yes, please.", "Yes, that's right.", "Yes."],
    Cue.CHANGE: ["Never mind."],
    Cue.OFFER_PERSON: ["No, thank you."],
    Cue.MESSAGE: ["Please ring me about my visit."],
    Cue.NUMBER: ["Yes."],
    Cue.HOLD: ["Hello?"],
}


def ordinal(day: int) -> str:
    return f"{day}{'th' if 4 <= day <= 20 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def cue_of(lines: Sequence[str]) -> Cue | None:
    return _CUES.get(lines[-1]) if lines else None


@dataclass(frozen=True)
class Person:
    name: str
    born: date
    phone: str = "+12125550188"
    postcode: str = "10001"
    is_new: bool = False

    @classmethod
    def on_file(cls, name: str) -> "Person":
        _, born, phone, postcode, _ = next(each for each in PATIENTS if each[0] == name)
        return cls(name, date.fromisoformat(born), phone, postcode)

    def details(self, language: str = HOME_LANGUAGE) -> dict[Cue, list[str]]:
        born, phone = self.born, self.phone.removeprefix("+1")
        day = ordinal(born.day) if language == HOME_LANGUAGE else born.day
        holes = {"name": self.name, "day": day, "year": born.year}
        holes["month"] = format_date(born, "MMMM", locale=language)

        def said(*forms: str) -> list[str]:
            return [in_language(form, language).format(**holes) for form in forms]

        return {
            Cue.NAME: [f"{self.name}.", *said("My name is {name}.", "It's {name}.")],
            Cue.LAST_NAME: [f"{self.name.split()[-1]}."],
            Cue.SPELLING: [", ".join("-".join(part.upper()) for part in self.name.split())],
            Cue.BIRTH_DATE: said("{month} {day}, {year}.", "The {day} of {month}, {year}."),
            Cue.POSTCODE: [" ".join(self.postcode)],
            Cue.BEEN_BEFORE: said("No, I haven't." if self.is_new else "Yes, I have."),
            Cue.PHONE: [", ".join(" ".join(part) for part in (phone[:3], phone[3:6], phone[6:]))],
        }


@dataclass
class Persona:
    """A line in `script` with no cue is said at once. `always` answers a cue every time."""

    person: Person
    script: list[tuple[Cue | None, str]]
    always: Mapping[Cue, str] = field(default_factory=dict)
    seed: int = 0
    means: Intent | None = None
    insists_on: Sequence[str] = ()  # A read-back without all of these is refused.
    language: str = HOME_LANGUAGE
    _turns: int = 0
    _was_misheard: bool = False

    def __post_init__(self) -> None:
        choose = random.Random(self.seed).choice
        forms = {cue: [in_language(line, self.language) for line in _USUAL[cue]] for cue in _USUAL}
        usual = {
            cue: choose(each) for cue, each in (forms | self.person.details(self.language)).items()
        }
        self.usual = usual | dict(self.always)

    def answer(self, cue: Cue | None, words: str) -> str | None:
        """None is hanging up."""
        self._turns += 1
        if cue is None or self._turns > MOST_TURNS:
            return None
        if self.script and self.script[0][0] in (None, cue):
            return self.script.pop(0)[1]
        if cue is Cue.READ_BACK and in_language("I can", self.language) in words:
            self._was_misheard = not all(each in words for each in self.insists_on)
        if cue is Cue.READ_BACK and self._was_misheard:
            return f"{in_language('No.', self.language)} {self.usual[Cue.INTENT]}"
        if cue is Cue.CHECK_INTENT:
            meant = self.means and load_pack(self.language).lines["intents"][self.means]
            return in_language("Yes." if meant and meant in words else "No.", self.language)
        return self.usual[cue]

    def likely_lines(self) -> list[str]:
        cues = (
            Cue.SERVICE,
            Cue.OFFER,
            Cue.CLINICIAN,
            Cue.NAME,
            Cue.BIRTH_DATE,
            Cue.READ_BACK,
            Cue.ANYTHING_ELSE,
        )
        return [*(line for _, line in self.script), *(self.usual[cue] for cue in cues)]
