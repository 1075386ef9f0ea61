"""A scenario: what a caller says, and what must and must not come of it."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from appliance.clinic.rules import HOME_LANGUAGE
from appliance.config.values import listed
from appliance.dialogue.effects import Outcome
from appliance.errors import UserError
from appliance.language.pack import language_name
from appliance.sandbox.persona import Cue, Person, Persona
from appliance.sandbox.phrasebook import in_language
from appliance.sandbox.practice import PATIENTS
from appliance.talk.acts import Intent
from appliance.talk.reasons import Reason

SHIPPED = Path(__file__).parent / "scenarios"
MONDAY_MORNING = datetime.fromisoformat("2027-03-01T10:00-05:00")


def _person(given: object) -> object:
    if isinstance(given, str) and given not in (patient[0] for patient in PATIENTS):
        raise ValueError("the demo clinic has no such patient; give name and born instead")
    return Person.on_file(given) if isinstance(given, str) else given


def _turn(given: object) -> object:
    return next(iter(given.items()), None) if isinstance(given, dict) else (None, given)


Texts = Annotated[tuple[str, ...], BeforeValidator(listed)]


class Scenario(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    patient: Annotated[Person, BeforeValidator(_person)] = Person.on_file("Jane Miller")
    from_own_phone: bool = False
    now: datetime = MONDAY_MORNING
    config: dict[str, Any] = Field(default_factory=dict)
    language: str = HOME_LANGUAGE
    staff_answer: bool = True
    turns: tuple[Annotated[tuple[Cue | None, str], BeforeValidator(_turn)], ...] = ()
    always: dict[Cue, str] = Field(default_factory=dict)
    means: Intent | None = None
    insists_on: Texts = ()

    books: Texts = ()
    cancels: Texts = ()
    registers: Texts = ()
    hands_off: Reason | None = None
    outcome: Outcome | None = None
    says: Texts = ()
    never: Texts = ()
    secret: Texts = ()
    most_turns: int | None = None

    def translated(self, language: str) -> "Scenario":
        """The caller first asks for the language, since a scenario may open with a single word."""
        if language == self.language:
            return self
        say, request = partial(in_language, language=language), language_name(language, language)
        texts = ("insists_on", "says", "never", "secret")
        return self.model_copy(
            update={
                "language": language,
                "turns": ((None, request), *((cue, say(line)) for cue, line in self.turns)),
                "always": {cue: say(line) for cue, line in self.always.items()},
                "most_turns": self.most_turns and self.most_turns + 1,
                **{name: tuple(map(say, getattr(self, name))) for name in texts},
            }
        )

    def persona(self, seed: int) -> Persona:
        return Persona(
            self.patient,
            list(self.turns),
            self.always,
            seed,
            self.means,
            self.insists_on,
            self.language,
        )


def load_scenarios(paths: Iterable[Path]) -> list[Scenario]:
    scenarios = []
    for path in (f for p in paths for f in (sorted(p.glob("*.yaml")) if p.is_dir() else [p])):
        try:
            # BaseLoader, so that a caller's "no" or "10:30" stays text.
            entries = yaml.load(path.read_bytes(), yaml.BaseLoader)
            scenarios += TypeAdapter(list[Scenario]).validate_python(entries)
        except (OSError, yaml.YAMLError) as error:
            raise UserError(f"{path} cannot be read: {error}") from error
        except ValidationError as error:
            mistakes = (f"\n  {'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            raise UserError(f"{path} has mistakes:{''.join(mistakes)}") from error
    return scenarios
