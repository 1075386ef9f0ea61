from dataclasses import dataclass, field
from datetime import date

import httpx
import pytest

from appliance.clinic.changes import Book
from appliance.clinic.diary import Evidence
from appliance.evaluation.pms.trial import Clock, adapter_from
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.pms.diary import Diary
from appliance.pms.openings import Search
from appliance.pms.writes import Writer
from appliance.sandbox import practice
from appliance.sandbox.fhir_server import FhirServer

TODAY, THURSDAY = MONDAY_MORNING.date(), date(2027, 3, 4)
CLEANING = practice.CATALOGUE.services[1]


@dataclass
class Practice:
    """The demo clinic behind the real adapter. `meddle` may answer a request in its place."""

    server: FhirServer
    meddle: object = None
    requests: list = field(default_factory=list)

    def handle(self, request):
        self.requests.append(request)
        return (self.meddle and self.meddle(request)) or self.server.handle(request)

    async def openings(self, last=THURSDAY):
        return (await self.diary.openings(Search(CLEANING, None, THURSDAY, last)))[0]

    async def booking(self):
        (jane,) = await self.diary.patients([date(1985, 3, 14)], [])
        return Book(Evidence((await self.openings()).slots[0], 1, MONDAY_MORNING), jane)

    async def write(self, change, key="key"):
        return await self.writer.write("call", key, change)

    def made(self):
        rows = self.server.tables["Appointment"].values()
        return [row for row in rows if "identifier" in row and row["status"] == "booked"]

    def slot_status(self, change):
        return self.server.tables["Slot"][change.slot.value.id]["status"]


@pytest.fixture
async def pms(store):
    clinic = Practice(FhirServer(practice.records(TODAY)))
    table, transport = {"url": "http://127.0.0.1/fhir"}, httpx.MockTransport(clinic.handle)
    clinic.adapter = adapter_from(table, Clock(), transport)
    clinic.diary = Diary(clinic.adapter)
    clinic.writer = Writer(clinic.adapter, store.journal)
    await clinic.diary.refresh()
    return clinic
