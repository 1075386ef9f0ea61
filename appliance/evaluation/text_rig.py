"""Runs each text call against a fresh demo clinic, with the real models, adapter and store."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any

import httpx

from appliance.call.box import Box, open_box
from appliance.call.models import Models
from appliance.call.text_call import TextCall
from appliance.config.config import Config, load_config
from appliance.evaluation.grading import Graded, changes_between, grade
from appliance.evaluation.scenario import MONDAY_MORNING, Scenario
from appliance.llm.chooser import Choose, Choosing
from appliance.pms.connect import adapter_for
from appliance.sandbox import demo_clinic, practice
from appliance.sandbox.fhir_server import FhirServer
from appliance.sandbox.persona import cue_of
from appliance.sandbox.serving import Handler


@dataclass(frozen=True)
class Oracle:
    """Stands in for an LLM that is always right."""

    label: str | None

    async def ask(self, request: Choose) -> str | None:
        return self.label if self.label in request.options else None


@dataclass
class TextRig:
    base: Box
    models: Models
    folder: Path
    _clinics: dict[date, FhirServer] = field(default_factory=dict)

    def clinic(self, now: datetime = MONDAY_MORNING) -> FhirServer:
        today = demo_clinic.today_at(now)
        if today not in self._clinics:
            self._clinics[today] = FhirServer(practice.records(today))
        return self._clinics[today].copy()

    async def box(
        self, pms: Handler, now: datetime = MONDAY_MORNING, changes: Mapping[str, Any] | None = None
    ) -> Box:
        table = demo_clinic.settings(5060, 8080, now, changes)
        config, base = Config.model_validate(table, context={"folder": self.folder}), self.base
        adapter = adapter_for(config, httpx.MockTransport(pms))
        box = Box(config, base.store, adapter, base.understanding, base.library)
        await box.refresh()
        return box

    def use_llm(self, llm: Choosing | None) -> None:
        self.base.understanding.llm = self.base.library.llm = llm

    async def run(self, scenario: Scenario, seed: int) -> Graded:
        clinic = self.clinic(scenario.now)
        before, persona = clinic.copy().tables, scenario.persona(seed)
        box = await self.box(clinic.handle, scenario.now, scenario.config)
        call = TextCall(box, staff_answer=scenario.staff_answer)
        reply = await call.start(scenario.patient.phone if scenario.from_own_phone else None)
        while (line := persona.answer(cue_of(reply.lines), reply.say)) is not None:
            reply = await call.tell(line)
        await call.end()
        entries = await box.store.log.entries(call.conversation.id)
        return grade(scenario, entries, changes_between(before, clinic.tables))


@asynccontextmanager
async def open_text_rig(folder: Path, profile: str = "demo") -> AsyncIterator[TextRig]:
    table = demo_clinic.settings(5060, 8080, MONDAY_MORNING, {"profile": profile})
    config = load_config(demo_clinic.write_config(folder, table))
    clinic = FhirServer(practice.records(MONDAY_MORNING.date()))
    async with open_box(config, speech=False, transport=httpx.MockTransport(clinic.handle)) as (
        box,
        models,
    ):
        yield TextRig(box, models, folder)
