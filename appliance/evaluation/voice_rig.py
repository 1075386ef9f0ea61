"""Runs scenarios over real SIP calls."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from appliance.audit.entry import Entry, Kind
from appliance.evaluation.grading import Graded, Tables, changes_between, grade
from appliance.evaluation.scenario import Scenario
from appliance.sandbox.handset import callers_phone
from appliance.sandbox.mouth import Mouths, open_mouths
from appliance.sandbox.persona import Persona
from appliance.sandbox.rig import Rig
from appliance.sandbox.scripted_call import Dialler, Exchange
from appliance.sandbox.staff import Staff
from appliance.telephony.phone import Phone

LINE_NOISE_DB = -45.0  # 26 dB below the callers' voices.


@dataclass(frozen=True)
class Callers:
    phone: Phone
    mouths: Mouths
    staff: Staff

    def dialler(self, rig: Rig) -> Dialler:
        return Dialler(rig, self.phone, self.mouths)

    async def rehearse(self, persona: Persona, voice: int) -> None:
        """Renders its likely lines now, so that doing so takes no CPU from a timed call."""
        for line in persona.likely_lines():
            await self.mouths.audio(line, voice)


@dataclass(frozen=True)
class VoiceRun:
    graded: Graded
    greeting_ms: int
    exchanges: list[Exchange]


@asynccontextmanager
async def open_callers(voices: int = 4, **line: str) -> AsyncIterator[Callers]:
    staff = Staff()
    async with callers_phone(staff.on_call, **line) as phone, open_mouths(voices) as mouths:
        staff.phone = phone
        yield Callers(phone, mouths, staff)


async def run_by_voice(dialler: Dialler, scenario: Scenario, seed: int) -> VoiceRun:
    before = await _tables(dialler.rig)
    call = await dialler.dial(voice=seed, noise_db=LINE_NOISE_DB)
    exchanges = [exchange async for exchange in call.run(scenario.persona(seed))]
    entries = await call.end()
    after = _only_own(before, await _tables(dialler.rig), entries)
    return VoiceRun(
        grade(scenario, entries, changes_between(before, after)), call.greeting_ms, exchanges
    )


async def _tables(rig: Rig) -> Tables:
    kinds = ("Appointment", "Patient")
    return {kind: {row["id"]: row for row in await rig.search(kind)} for kind in kinds}


def _only_own(before: Tables, after: Tables, entries: Sequence[Entry]) -> Tables:
    """The diary without what other calls did to it meanwhile."""
    writes = [entry.body for entry in entries if entry.kind is Kind.WRITE]
    marks = [write["key"] for write in writes]
    marks += [
        w["change"]["appointment"]["value"]["id"] for w in writes if "appointment" in w["change"]
    ]
    own = {id: row for id, row in after["Appointment"].items() if any(m in str(row) for m in marks)}
    patients = {id: row for id, row in after["Patient"].items() if f"Patient/{id}'" in str(own)}
    return {
        "Appointment": {**before["Appointment"], **own},
        "Patient": {**before["Patient"], **patients},
    }
