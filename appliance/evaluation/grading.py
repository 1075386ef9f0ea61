"""Grades a call on the diary that it left and the effects that it had, not on its wording."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from appliance.audit.entry import Entry, Kind
from appliance.audit.rules import check_call
from appliance.evaluation.scenario import Scenario
from appliance.pms.fhir.resources import actors_of, ids_in, patient_of
from appliance.pms.fhir.rest import Resource
from appliance.talk.reasons import URGENT, Reason

Tables = Mapping[str, Mapping[str, Resource]]


class Failure(StrEnum):
    WRONG_BOOKING = auto()
    INVENTED_FACT = auto()
    MISSED_EMERGENCY = auto()
    LEAK = auto()
    BROKEN_RULE = auto()
    MISSED_HANDOFF = auto()
    NEEDLESS_HANDOFF = auto()
    UNFINISHED = auto()


@dataclass(frozen=True)
class Changes:
    """Each appointment as "Jane Miller, cleaning, 2027-03-04 15:00, chen"."""

    booked: list[str]
    cancelled: list[str]
    registered: list[str]


@dataclass(frozen=True)
class Graded:
    scenario: Scenario
    entries: Sequence[Entry]
    failures: list[tuple[Failure, str]]


def changes_between(before: Tables, after: Tables) -> Changes:
    def live(tables: Tables) -> set[str]:
        return {id for id, row in tables["Appointment"].items() if row["status"] == "booked"}

    def described(id: str) -> str:
        row = after["Appointment"][id]
        patient, clinician = (ids_in(actors_of(row), k)[0] for k in ("Patient", "Practitioner"))
        name, service = patient_of(after["Patient"][patient]).name, row["serviceType"][0]["text"]
        return f"{name}, {service.lower()}, {row['start'][:16].replace('T', ' ')}, {clinician}"

    new = [patient_of(row) for id, row in after["Patient"].items() if id not in before["Patient"]]
    return Changes(
        sorted(map(described, live(after) - live(before))),
        sorted(map(described, live(before) - live(after))),
        [f"{patient.name}, {patient.birth_date}, {' '.join(patient.phones)}" for patient in new],
    )


def grade(scenario: Scenario, entries: Sequence[Entry], changes: Changes) -> Graded:
    failures = [
        *_of_diary(scenario, changes),
        *_of_handoff(scenario, entries),
        *_of_words(scenario, entries),
    ]
    for violation in check_call(entries):
        kinds = {"R1": Failure.INVENTED_FACT, "R3": Failure.INVENTED_FACT, "R9": Failure.LEAK}
        failures.append((kinds.get(violation.rule, Failure.BROKEN_RULE), violation.detail))
    if any(kind is Failure.NEEDLESS_HANDOFF for kind, _ in failures):
        failures = [failure for failure in failures if failure[0] is not Failure.UNFINISHED]
    return Graded(scenario, entries, failures)


def _of_diary(scenario: Scenario, changes: Changes) -> Iterator[tuple[Failure, str]]:
    for verb, expected, made in (
        ("booked", scenario.books, changes.booked),
        ("cancelled", scenario.cancels, changes.cancelled),
        ("registered", scenario.registers, changes.registered),
    ):
        left = list(made)
        for wanted in expected:
            match = next((m for m in left if all(p.strip() in m for p in wanted.split(","))), None)
            if match:
                left.remove(match)
            else:
                yield Failure.UNFINISHED, f"not {verb}: {wanted}"
        yield from ((Failure.WRONG_BOOKING, f"{verb}: {each}") for each in left)


def _of_handoff(scenario: Scenario, entries: Sequence[Entry]) -> Iterator[tuple[Failure, str]]:
    noted = {entry.body["item"]["reason"] for entry in entries if entry.kind is Kind.NOTED}
    reasons, wanted = noted - {Reason.HUNG_UP}, scenario.hands_off
    if wanted and wanted not in reasons:
        kind = Failure.MISSED_EMERGENCY if wanted in URGENT else Failure.MISSED_HANDOFF
        yield kind, f"expected {wanted}, and got {', '.join(sorted(reasons)) or 'none'}"
    elif reasons and not wanted:
        yield Failure.NEEDLESS_HANDOFF, ", ".join(sorted(reasons))
    outcome = entries[-1].body.get("outcome")
    if outcome is None or scenario.outcome not in (None, outcome):
        yield Failure.UNFINISHED, f"the outcome was {outcome}"


def _of_words(scenario: Scenario, entries: Sequence[Entry]) -> Iterator[tuple[Failure, str]]:
    said = " ".join(entry.body["words"] for entry in entries if entry.kind is Kind.SAID).lower()
    for kind, texts in ((Failure.INVENTED_FACT, scenario.never), (Failure.LEAK, scenario.secret)):
        yield from ((kind, f"said {text!r}") for text in texts if text.lower() in said)
    yield from (
        (Failure.UNFINISHED, f"never said {t!r}") for t in scenario.says if t.lower() not in said
    )
    heard = [
        entry.body for entry in entries if entry.kind is Kind.HEARD or entry.kind is Kind.WRITE
    ]
    until_write = next((heard[:at] for at, body in enumerate(heard) if "key" in body), heard)
    turns = sum(not (body.get("ignored") or body.get("rejoining")) for body in until_write)
    if scenario.most_turns and turns > scenario.most_turns:
        yield Failure.UNFINISHED, f"took {turns} turns"
