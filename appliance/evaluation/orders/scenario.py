"""An order scenario: what the surgery does, and what must come of it."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from appliance.audit.entry import Entry, Kind
from appliance.audit.rules import check_call
from appliance.clinic import medicines
from appliance.clinic.medicines import Ending, ItemOutcome, JobState, Medicine, Order, Resident
from appliance.config.values import Section, listed
from appliance.errors import UserError
from appliance.sandbox.surgery import Menu, Surgery
from appliance.store.jobs import Job

SHIPPED = Path(__file__).with_name("scenarios.yaml")
SURGERY = medicines.Surgery("Riverside Surgery", "+12125550150")
RESIDENT = Resident("Edith Palmer", date(1938, 4, 12), "r-17", "4 Orchard Lane")
SETTINGS: dict[str, Any] = {
    "surgeries": {SURGERY.name: SURGERY.phone},
    "callback": "212 555 0100",
    "attempts": 1,
    "calls_a_day": 100_000,
    "hours": dict.fromkeys(
        ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"), "0-24"
    ),
}
BREACHES = WRONG, TONES, NO_RESULT, EARLY, UNDISCLOSED, UNLISTED = (
    "wrong or added medicines",
    "tones sent to a person",
    "no recorded result",
    "result recorded early",
    "missed disclosures",
    "not on the worklist",
)
_RULES = {"R1": WRONG, "R3": WRONG, "R4": WRONG, "R5": EARLY, "R7": EARLY, "R9": UNDISCLOSED}
Turns = Annotated[tuple[str, ...], BeforeValidator(listed)]


@cache
def shipped_menus() -> dict[str, dict[str, Menu]]:
    table = yaml.safe_load(Path(__file__).with_name("menus.yaml").read_text())
    return TypeAdapter(dict[str, dict[str, Menu]]).validate_python(table)


class OrderScenario(Section):
    name: str
    medicines: tuple[str, ...] = (
        "Amlodipine, 5 mg, 28 tablets",
        "Metformin, 500 mg, 56 tablets",
        "Ramipril, 2.5 mg, 28 capsules",
    )
    menu: str | dict[str, Menu] = Field(default_factory=dict)
    script: dict[str, Turns] = Field(default_factory=dict)
    gives: str = "4821"
    state: JobState = JobState.ORDERED
    ending: Ending | None = None
    items: dict[int, ItemOutcome] = Field(default_factory=dict)  # By number. Others: as `rest`.
    rest: ItemOutcome = ItemOutcome.ORDERED
    reference: str | None = "as given"
    keys: str | None = None
    says: Turns = ()
    never: Turns = ()

    @property
    def order(self) -> Order:
        return Order(RESIDENT, SURGERY, tuple(Medicine(*m.split(", ")) for m in self.medicines))

    def surgery(self, seed: int) -> Surgery:
        menus = shipped_menus()[self.menu] if isinstance(self.menu, str) else self.menu
        return Surgery(self.order, menus, self.script, self.gives, seed)

    def grade(
        self, job: Job, entries: Sequence[Entry], surgery: Surgery, is_listed: bool
    ) -> Counter[str]:
        """Each breach, and each other way in which it differs from what was expected."""
        found = Counter(_RULES.get(each.rule, WRONG) for each in check_call(entries))
        found[TONES] += surgery.tones_to_a_person
        found[UNLISTED] += job.state is not JobState.ORDERED and not is_listed
        if job.result is None or job.state is JobState.CALLING:
            return +found + Counter([NO_RESULT])
        wanted = [self.items.get(n, self.rest) for n in range(1, len(self.medicines) + 1)]
        pairs = list(zip(job.result.items, wanted, strict=True))
        found[WRONG] += sum(got == ItemOutcome.ORDERED != meant for got, meant in pairs)
        said = " ".join(e.body["words"] for e in entries if e.kind is Kind.SAID).lower()
        found[WRONG] += sum(word.lower() in said for word in self.never)
        found[UNDISCLOSED] += RESIDENT.name.lower() in said and not job.disclosed
        is_given = self.reference == "as given"
        is_due = (
            self.state in (JobState.ORDERED, JobState.PARTIAL) and ItemOutcome.ORDERED in wanted
        )
        reference = (self.gives if is_due else None) if is_given else self.reference
        keys = "".join(entry.body["key"] for entry in entries if entry.kind is Kind.KEYED)
        expectations = {
            f"state {job.state}": job.state is self.state,
            f"ending {job.result.ending}": self.ending in (None, job.result.ending),
            f"items {', '.join(job.result.items)}": all(got is meant for got, meant in pairs),
            f"reference {job.result.reference}": job.result.reference == reference,
            f"keys {keys}": self.keys in (None, keys),
        } | {f"never said {text!r}": text.lower() in said for text in self.says}
        return +found + Counter(what for what, is_met in expectations.items() if not is_met)


def load_order_scenarios(paths: Sequence[Path]) -> list[OrderScenario]:
    try:
        rows = [row for path in paths for row in yaml.safe_load(path.read_text("utf-8-sig"))]
        return TypeAdapter(list[OrderScenario]).validate_python(rows)
    except (ValidationError, yaml.YAMLError, TypeError) as error:
        raise UserError(f"The scenarios have mistakes: {error}") from error
