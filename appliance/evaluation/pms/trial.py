"""An adapter, the policy above it and a real store, facing one stand-in."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

import httpx
from pydantic import TypeAdapter

from appliance.clinic.changes import Book, Change, Receipt, Refusal
from appliance.clinic.diary import Appointment, Evidence, Service, Slot, local
from appliance.clinic.patients import Patient
from appliance.config.pms import AnyPms, adapter_class
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.pms.context import Context
from appliance.pms.contract import Adapter
from appliance.pms.diary import Diary
from appliance.pms.openings import Search
from appliance.pms.writes import Writer
from appliance.sandbox.persona import Person
from appliance.sandbox.practice import ZONE
from appliance.sandbox.serving import Handler, listen, serving
from appliance.sandbox.stand_ins.seed import SERVICES, Seed, Visit
from appliance.sandbox.stand_ins.systems import System
from appliance.store.store import Store

DAY = date(2027, 3, 15)  # The first working day after the clocks go forward.


class Clock:
    """Stands still unless someone waits."""

    def __init__(self) -> None:
        self.time = MONDAY_MORNING.replace(tzinfo=ZONE)

    def now(self) -> datetime:
        return local(self.time, ZONE)

    async def sleep(self, seconds: float) -> None:
        self.time += timedelta(seconds=seconds)


def adapter_from(
    table: Mapping[str, Any], clock: Clock, transport: httpx.AsyncBaseTransport | None = None
) -> Adapter:
    settings = TypeAdapter(AnyPms).validate_python(table)
    context = Context(ZONE, "US", clock.now, clock.sleep, transport)
    adapter: Adapter = adapter_class(settings.kind)(settings, context)
    return adapter


@dataclass
class Client:
    """What a box holds."""

    adapter: Adapter
    store: Store

    def __post_init__(self) -> None:
        self.diary, self.writer = Diary(self.adapter), Writer(self.adapter, self.store.journal)

    def service(self, name: str = "Cleaning") -> Service:
        assert self.diary.catalogue
        return next(each for each in self.diary.catalogue.services if each.name == name)

    async def slots(self, first: date = DAY, last: date = DAY) -> tuple[Slot, ...]:
        found, _ = await self.diary.openings(Search(self.service(), None, first, last, whole=True))
        assert not found.partial
        return found.slots

    async def record_of(self, person: Person) -> Patient:
        found = await self.diary.patients([person.born], [], [person.name.split()[-1]])
        return next(each for each in found if each.name == person.name)

    def evidence(self, value: Any) -> Evidence[Any]:
        return Evidence(value, 1, self.adapter.context.now())

    async def write(self, change: Change, key: str = "first-key") -> Receipt | Refusal:
        return await self.writer.write("call", key, change)

    async def booked(self, slot: Slot, patient: Patient, key: str) -> Evidence[Appointment]:
        receipt = await self.write(Book(self.evidence(slot), patient), key)
        assert isinstance(receipt, Receipt), receipt
        return self.evidence(receipt.appointment)

    async def findings(self) -> str:
        told = []

        async def tell(_: str, finding: str) -> None:
            told.append(finding)

        await self.writer.reconcile(tell, older_than_s=0)
        return " ".join(told)


class Trial(Client):
    """Setting `meddle` puts it between the adapter and the stand-in."""

    def __init__(self, system: System, store: Store, clinicians: int, patients: int) -> None:
        self.clock, self.store = Clock(), store
        self.seed = Seed(self.clock.now, clinicians, patients)
        self.stand_in = system(self.seed)
        self.meddle: Handler | None = None
        self.table: dict[str, Any] = {}

    def handle(self, request: httpx.Request) -> httpx.Response:
        return (self.meddle or self.stand_in.handle)(request)

    async def handle_in_turn(self, request: httpx.Request) -> httpx.Response:
        """Other tasks run before the reply comes, as they would over a network."""
        reply = self.handle(request)
        await asyncio.sleep(0)
        return reply

    def visit(self, slot: Slot) -> Visit:
        """One for the practice's last patient, at the slot's time."""
        name = next(each for each in self.seed.clinicians if slot.clinician.name.endswith(each))
        return Visit(self.seed.patients[-1], name, SERVICES[0][0], slot.start, slot.end)

    def made(self, key: str = "first-key") -> list[Visit]:
        return [replace(visit, note="") for visit in self.stand_in.live() if key in visit.note]


@asynccontextmanager
async def open_trial(
    system: System,
    store: Store,
    folder: Path,
    *,
    over_http: bool = True,
    clinicians: int = 3,
    patients: int = 300,
) -> AsyncIterator[Trial]:
    trial, port = Trial(system, store, clinicians, patients), 80
    async with AsyncExitStack() as stack:
        if over_http:
            listener = stack.enter_context(listen())
            port = listener.getsockname()[1]
            await stack.enter_async_context(serving(trial.handle, listener))
        trial.table = trial.stand_in.settings(f"http://127.0.0.1:{port}", folder)
        transport = None if over_http else httpx.MockTransport(trial.handle_in_turn)
        Client.__init__(trial, adapter_from(trial.table, trial.clock, transport), store)
        await stack.enter_async_context(trial.adapter.http.client)
        await trial.diary.refresh()
        yield trial
