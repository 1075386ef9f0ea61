"""A scenario: what a caller says, and what must and must not come of it."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from appliance.config.values import listed
from appliance.dialogue.effects import Outcome
from appliance.errors import UserError
from appliance.sandbox.persona import Cue, Person, Persona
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

    def persona(self, seed: int) -> Persona:
        return Persona(
            self.patient, list(self.turns), self.always, seed, self.means, self.insists_on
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
