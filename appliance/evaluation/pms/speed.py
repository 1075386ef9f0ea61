"""Times a stand-in that runs in another process, and counts a large diary's requests."""

import asyncio
import multiprocessing
import socket
import time
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

import httpx

from appliance.clinic.changes import Book, Change, Move, Receipt
from appliance.evaluation.pms.conformance import LENA
from appliance.evaluation.pms.trial import DAY, Client, Clock, adapter_from, open_trial
from appliance.pms.openings import Search
from appliance.sandbox.persona import Person
from appliance.sandbox.serving import listen, serving
from appliance.sandbox.stand_ins.seed import Seed
from appliance.sandbox.stand_ins.systems import System
from appliance.store.store import Store

DELAY_S, PAIRS, ROUNDS = 0.03, 24, 7
_HOUR = timedelta(seconds=3601)


def _serve(system: System, listener: socket.socket, folder: Path, parent: Connection) -> None:
    async def serve() -> None:
        clock = Clock()
        stand_in = system(Seed(clock.now, PAIRS))
        async with serving(stand_in.handle, listener, DELAY_S):
            parent.send(stand_in.settings(f"http://127.0.0.1:{listener.getsockname()[1]}", folder))
            while moment := await asyncio.to_thread(parent.recv):
                clock.time = moment

    asyncio.run(serve())


async def timings(system: System, store: Store, folder: Path) -> dict[str, int]:
    """Medians in milliseconds. Each round is an hour later, so that the rate budget allows it."""
    (ours, theirs), clock = multiprocessing.Pipe(), Clock()
    with listen() as listener:
        arguments = (system, listener, folder, theirs)
        server = multiprocessing.get_context("spawn").Process(target=_serve, args=arguments)
        server.start()
    client, took = Client(adapter_from(ours.recv(), clock), store), defaultdict(list)
    try:
        async with client.adapter.http.client:
            await client.diary.refresh()
            for number in range(ROUNDS):
                clock.time += _HOUR
                ours.send(clock.time)
                for name, seconds in (await _round(client, number)).items():
                    took[name].append(seconds)
    finally:
        ours.send(None)
        server.join()
    return {name: round(1000 * median(each)) for name, each in took.items()}


async def _round(client: Client, number: int) -> dict[str, float]:
    jane, took = await client.record_of(Person.on_file("Jane Miller")), {}
    day, today = DAY + timedelta(number % 5), client.adapter.context.today()
    for name, search in (
        ("24 pairs, a day", Search(client.service(), None, day, day, whole=True)),
        ("24 pairs, browsing", Search(client.service(), None, today, today + timedelta(13))),
    ):
        began = time.perf_counter()
        await client.diary.openings(search)
        took[name] = time.perf_counter() - began
    found, _ = await client.diary.openings(Search(client.service(), None, day, day))
    has = {each.start for each in await client.diary.appointments(jane)}
    apart = {s.start: s for s in found.slots if s.start.minute % 30 == 0 and s.start not in has}
    slots = list(map(client.evidence, apart.values()))
    writes: list[float] = []

    async def note(request: httpx.Request) -> None:
        if request.method != "GET" and not request.url.path.endswith(("_search", "$find")):
            writes.append(time.perf_counter())

    async def timed(name: str, change: Change) -> Receipt:
        writes.clear()
        began = time.perf_counter()
        receipt = await client.write(change, f"{name}-{time.time()}")
        assert isinstance(receipt, Receipt), receipt
        took[name], took[f"{name}, after preflight"] = (
            time.perf_counter() - since for since in (began, writes[0])
        )
        return receipt

    client.adapter.http.client.event_hooks["request"] = [note]
    booked = await timed("book", Book(slots.pop(), jane))
    await timed("move", Move(slots.pop(), jane, client.evidence(booked.appointment)))
    newcomer = replace(LENA, family=f"Mac{'a' * number}b")
    await timed("register", Book(slots.pop(), newcomer))
    return took


async def requests_at_scale(system: System, store: Store, folder: Path) -> dict[str, int]:
    """How many requests each read takes with 100 clinicians and 100,000 patients."""
    size = {"clinicians": 100, "patients": 100_000}
    async with open_trial(system, store, folder, over_http=False, **size) as trial:
        assert trial.diary.catalogue
        counts, service = {"catalogue": trial.stand_in.requests}, trial.service()
        one, fortnight = trial.diary.catalogue.clinicians[0], (DAY, DAY + timedelta(13))
        for name, read in (
            ("one clinician", trial.diary.openings(Search(service, one, *fortnight))),
            ("anyone", trial.diary.openings(Search(service, None, *fortnight))),
            ("a patient", trial.record_of(trial.seed.patients[1])),
        ):
            await trial.clock.sleep(61)
            before = trial.stand_in.requests
            await read
            counts[name] = trial.stand_in.requests - before
    return counts
