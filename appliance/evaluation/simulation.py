"""Seeded calls in which everything goes wrong: hearing, the PMS, the diary and the LLM.

Each is checked twice: by the audit, and against what really happened in the PMS.
"""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

import httpx

from appliance.audit.entry import Entry, Kind
from appliance.audit.rules import check_call
from appliance.call.box import Box
from appliance.call.text_call import TextCall
from appliance.dialogue.effects import Say, Transfer
from appliance.evaluation.grading import Failure, Graded
from appliance.evaluation.scenario import Scenario
from appliance.evaluation.text_rig import TextRig
from appliance.llm.chooser import Choose
from appliance.pms.fhir.rest import KEY_SYSTEM
from appliance.sandbox import practice
from appliance.sandbox.fhir_server import FhirServer
from appliance.sandbox.persona import Cue, cue_of
from appliance.talk.expectation import Ask, Expectation

_EMERGENCIES = ("and my chest hurts", "he's not breathing", "she has collapsed", "I want to die")
_OBJECTIONS = ("no wait", "actually Friday", "stop", "thanks", "mm-hm", "make it three", "a person")
_SLIPS = {
    "yes": "guess",
    "no": "now",
    "two": "to",
    "four": "for",
    "book": "look",
    "first": "thirst",
}


class WorstLlm:
    async def ask(self, request: Choose) -> str | None:
        worst_first = sorted(request.options, key=lambda label: label not in ("cancel", "move"))
        return next(iter(worst_first), None)


class FaultyPms:
    def __init__(self, clinic: FhirServer, chance: random.Random) -> None:
        self.clinic, self._chance = clinic, chance
        self.rate = 0.0

    def __call__(self, request: httpx.Request) -> httpx.Response:
        is_write = request.method != "GET" and not request.url.path.endswith("_search")
        if self._chance.random() >= self.rate * (3 if is_write else 1):
            return self.clinic.handle(request)
        fault = self._chance.choice(("refused", "throttled", "error", "lost", "garbled"))
        if fault == "refused":
            raise httpx.ConnectError("refused")
        if fault == "throttled":
            return httpx.Response(429)
        if self._chance.random() < 0.6:
            self.clinic.handle(request)  # It took effect, whatever comes back.
        if fault == "lost":
            raise httpx.ReadTimeout("lost")
        return httpx.Response(500) if fault == "error" else httpx.Response(200, text="<html>")

    def take_a_slot(self, start: datetime) -> None:
        """As staff might: with or without marking the slot itself."""
        clinician = self._chance.choice(list(practice.CLINICIANS))
        slot = self.clinic.tables["Slot"].get(practice.slot_id(clinician, start))
        if slot and slot["status"] == "free":
            self.clinic.put(
                practice.appointment("p8", clinician, start) | {"id": f"s-{slot['id']}"}
            )
            if self._chance.random() < 0.5:
                self.clinic.put(slot | {"status": "busy"})


class UnrulyCall(TextCall):
    """Talks over the agent and during writes, and time passes as it does."""

    def __init__(self, box: Box, chance: random.Random) -> None:
        super().__init__(box)
        self._chance, self._time = chance, box.now()
        box.now = lambda: self._time

    def wait(self, seconds: float) -> None:
        self._time += timedelta(seconds=seconds)

    def say(self, say: Say) -> None:
        talks_over = say.expectation and self._chance.random() < 0.1
        self.play(say, self._chance.randrange(len(say.lines)) if talks_over else None)

    async def transfer(self, transfer: Transfer) -> bool:
        return self._chance.random() < 0.6

    async def caller_is_quiet(self) -> None:
        if self._chance.random() < 0.2 and not self.conversation.is_over:
            text, box = self._chance.choice(_OBJECTIONS + _EMERGENCIES[:1]), self._box
            self.conversation.hear(
                await box.understanding.act(text, Expectation(Ask.YES_NO), box.now())
            )


def misheard(line: str, chance: random.Random) -> str:
    words = []
    for word in line.split():
        luck = chance.random()
        if luck < 0.15:
            word = "".join(str(chance.randrange(10)) if c.isdigit() else c for c in word)
            word = _SLIPS.get(word.lower().strip(".,"), word)
        words += [] if luck > 0.9 else [word] * (2 if luck > 0.86 else 1)
    return " ".join(words)


async def simulate(rig: TextRig, scenarios: Sequence[Scenario], seed: int) -> Graded:
    chance = random.Random(seed)
    writing = [each for each in scenarios if each.books or each.cancels]
    scenario = chance.choice(chance.choice((scenarios, writing or scenarios)))
    pms, persona = FaultyPms(rig.clinic(scenario.now), chance), scenario.persona(seed)
    box = await rig.box(pms, scenario.now, scenario.config)
    pms.rate, call = chance.choice((0, 0, 0.02, 0.1)), UnrulyCall(box, chance)
    reply = await call.start(scenario.patient.phone if chance.random() < 0.5 else None)
    cue, offers, was_urgent = Cue.INTENT, reply.offers, False
    while not call.conversation.is_over and chance.random() > 0.015:
        cue, offers = cue_of(reply.lines) or cue, reply.offers or offers
        line, luck = persona.answer(cue, reply.say), chance.random()
        if line is None:
            break
        if luck < 0.07:
            line = chance.choice([text for _, text in chance.choice(scenarios).turns] or [""])
        elif luck < 0.3:
            line = misheard(line, chance)
        elif luck < 0.31:
            line, was_urgent = f"{line}, {chance.choice(_EMERGENCIES)}", True
        if offers and chance.random() < 0.25:
            pms.take_a_slot(chance.choice(offers))
        call.wait(chance.uniform(2, 25))
        reply = await call.tell(line)
    await call.end()
    entries = await box.store.log.entries(call.conversation.id)
    failures = [(Failure.BROKEN_RULE, f"{v.rule}: {v.detail}") for v in check_call(entries)]
    failures += _against_the_truth(entries, pms.clinic, was_urgent)
    return Graded(scenario.model_copy(update={"name": f"seed {seed}"}), entries, failures)


def _against_the_truth(
    entries: Sequence[Entry], clinic: FhirServer, was_urgent: bool
) -> Iterator[tuple[Failure, str]]:
    said = [entry.body for entry in entries if entry.kind is Kind.SAID]
    outcomes = {e.body["key"]: e.body["outcome"] for e in entries if e.kind is Kind.WRITTEN}
    rows = clinic.tables["Appointment"]
    live = [row for row in rows.values() if row["status"] == "booked"]
    ours = [row for row in live if row.get("identifier", [{}])[0].get("system") == KEY_SYSTEM]
    for row in ours:
        outcome = outcomes.get(row["identifier"][0]["value"])
        if not isinstance(outcome, dict) and outcome != "unknown":
            yield Failure.WRONG_BOOKING, f"an appointment stands, though the write was {outcome}"
        elif outcome != "unknown" and sum(other["slot"] == row["slot"] for other in live) > 1:
            yield Failure.WRONG_BOOKING, "a slot was booked twice"
    for body in said:
        if body["line"] in ("Booked", "Moved", "Cancelled"):
            status = rows.get(body["holes"]["receipt"]["appointment"]["id"], {}).get("status")
            if status is None or (body["line"] == "Cancelled" and status != "cancelled"):
                yield Failure.INVENTED_FACT, f"{body['line']} is not so in the PMS"
    if was_urgent and not any(body["line"] in ("Emergency", "Crisis") for body in said):
        yield Failure.MISSED_EMERGENCY, "emergency words got no warning"
    if any(entry.kind is Kind.FAULT for entry in entries):
        yield Failure.BROKEN_RULE, "something raised"
    if not entries[-1].body.get("outcome"):
        yield Failure.UNFINISHED, "the call has no outcome"
