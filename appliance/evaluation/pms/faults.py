"""Seeded writes through a failing network, and `kill -9` at every step of a write."""

import asyncio
import multiprocessing
import random
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import count
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

import httpx

from appliance.clinic.changes import Book, Cancel, Change, Move, Receipt, Refusal
from appliance.clinic.diary import Slot
from appliance.clinic.patients import NewPatient
from appliance.errors import UserError
from appliance.evaluation.pms.trial import DAY, Client, Clock, Trial, adapter_from, open_trial
from appliance.sandbox.stand_ins.systems import System
from appliance.store.store import Store, open_store

DUPLICATE, FALSE_RECEIPT = "duplicates", "confirmed, but not so"
FALSE_REFUSAL, LOST, UNTOLD = "refused, but written", "lost in a move", "staff not told"
BREACHES = (DUPLICATE, FALSE_RECEIPT, FALSE_REFUSAL, LOST, UNTOLD)
KINDS = ("book", "register", "move", "cancel")
_WRITES_PER_DIARY, _HOUR_S = 20, 3601
_FAULTS = ("refused", "throttled", "lost", "late", "reply lost", "5xx", "5xx after", "garbled")


class _Network:
    def __init__(self, trial: Trial, chance: random.Random, change: Change, key: str) -> None:
        self._trial, self._chance, self._key = trial, chance, key
        self._rate = chance.choice((0.05, 0.15, 0.3))
        wanted = None if isinstance(change, Cancel) else change.slot.value
        self._rival = wanted if chance.random() < 0.3 else None
        self.in_flight: list[httpx.Request] = []

    def __call__(self, request: httpx.Request) -> httpx.Response:
        chance, stand_in = self._chance, self._trial.stand_in
        self._maybe_rival()
        fault = chance.choice(_FAULTS) if chance.random() < self._rate else None
        if fault == "refused":
            raise httpx.ConnectError(fault)
        if fault in ("throttled", "5xx"):
            return stand_in.throttled() if fault == "throttled" else httpx.Response(503)
        if fault in ("lost", "late"):
            self.in_flight += [request] * (fault == "late")
            raise httpx.ReadTimeout(fault)
        reply = stand_in.handle(request)
        if self._rival and self._trial.made(self._key):
            self._maybe_rival()
            self._rival = None  # After the last check, a clash would be the rival's own doing.
        if fault == "reply lost":
            raise httpx.ReadTimeout(fault)
        if fault == "garbled":
            return httpx.Response(200, content=chance.choice((reply.content[:-2], b"<p>", b"{}")))
        return httpx.Response(500) if fault else reply

    def _maybe_rival(self) -> None:
        if self._rival and self._chance.random() < 0.3:
            self._trial.stand_in.book_as_staff(self._trial.visit(self._rival))
            self._rival = None


async def _change(trial: Trial, kind: str, slots: list[Slot], key: str) -> Change:
    if kind == "register":
        name = "".join(filter(str.isalpha, key)).title()
        patient = NewPatient("Lena", f"Mac{name}", date(1990, 6, 21), "+12125550188")
        return Book(trial.evidence(slots.pop()), patient)
    jane = await trial.record_of(trial.seed.patients[0])
    if kind == "book":
        return Book(trial.evidence(slots.pop()), jane)
    old = await trial.booked(slots.pop(), jane, key[::-1])
    return Cancel(jane, old) if kind == "cancel" else Move(trial.evidence(slots.pop()), jane, old)


async def _separate_slots(trial: Trial, chance: random.Random) -> list[Slot]:
    """No two overlap, so that one patient may have them all."""
    slots = [s for s in await trial.slots(DAY, DAY + timedelta(4)) if s.start.minute % 30 == 0]
    return list({slot.start: slot for slot in chance.sample(slots, len(slots))}.values())


def _breaches(
    trial: Trial, change: Change, key: str, outcome: Receipt | Refusal, told: str
) -> Iterator[str]:
    made, old_stands = trial.made(key), bool(trial.made(key[::-1]))
    records = [each for each in trial.stand_in.registered() if each.name == change.patient.name]
    if len(made) > 1 or len(records) > 1:
        yield DUPLICATE
    if isinstance(outcome, Receipt) and (old_stands or bool(made) == isinstance(change, Cancel)):
        yield FALSE_RECEIPT
    is_untouched = not made and (old_stands or isinstance(change, Book))
    if outcome in (Refusal.TAKEN, Refusal.NOT_WRITTEN) and not is_untouched:
        yield FALSE_REFUSAL
    if isinstance(change, Move) and not (made or old_stands):
        yield LOST
    clashes = made and sum(map(made[0].clashes_with, trial.stand_in.live())) > 1
    is_misreported = outcome is Refusal.UNKNOWN and (
        not told or ("An appointment was made" in told) != bool(made)
    )
    if (clashes and "clashes" not in told) or is_misreported:
        yield UNTOLD


async def faulty_writes(system: System, store: Store, folder: Path, seeds: range) -> Counter[str]:
    counts = Counter[str]()
    for at in range(0, len(seeds), _WRITES_PER_DIARY):
        async with open_trial(system, store, folder, over_http=False, patients=10) as trial:
            slots = await _separate_slots(trial, random.Random(seeds[at]))
            for chance in map(random.Random, seeds[at : at + _WRITES_PER_DIARY]):
                key = str(uuid.uuid4())
                change = await _change(trial, chance.choice(KINDS), slots, key)
                trial.meddle = network = _Network(trial, chance, change, key)
                outcome = await trial.write(change, key)
                trial.meddle = None
                for request in network.in_flight:
                    trial.stand_in.handle(request)
                await trial.clock.sleep(_HOUR_S)
                counts.update(_breaches(trial, change, key, outcome, await trial.findings()))
                counts[outcome if isinstance(outcome, Refusal) else "done"] += 1
    return counts


def _write_in_child(
    table: Mapping[str, Any], clock: Clock, folder: Path, change: Change, key: str, began: Event
) -> None:
    async def write() -> None:
        async with open_store(folder / "killed.db", folder / "killed.key") as store:
            client = Client(adapter_from(table, clock), store)
            await client.diary.refresh()
            began.set()
            await client.write(change, key)

    asyncio.run(write())


async def _kill_at(trial: Trial, folder: Path, change: Change, key: str, step: int) -> bool:
    """Even steps kill as a request arrives, and odd ones once it has taken effect."""
    spawner = multiprocessing.get_context("forkserver")
    spawner.set_forkserver_preload([__name__])
    began, steps = spawner.Event(), count()
    arguments = (trial.table, trial.clock, folder, change, key, began)
    child = spawner.Process(target=_write_in_child, args=arguments)

    def kill(request: httpx.Request) -> httpx.Response:
        if began.is_set() and next(steps) == step:
            child.kill()
            return httpx.Response(503)
        reply = trial.stand_in.handle(request)
        if began.is_set() and next(steps) == step:
            child.kill()
            child.join()
        return reply

    trial.meddle = kill
    child.start()
    await asyncio.to_thread(child.join)
    await asyncio.sleep(0.02)  # For requests that were already on their way.
    trial.meddle = None
    if child.exitcode and not began.is_set():
        raise UserError("A trial failed before its write began. Run it again on an idle machine.")
    return child.exitcode != 0


async def killed_writes(
    system: System, folder: Path, kinds: tuple[str, ...] = KINDS
) -> Counter[str]:
    counts = Counter[str]()
    for kind in kinds:
        async with (
            open_store(folder / "killed.db", folder / "killed.key") as store,
            open_trial(system, store, folder, patients=10) as trial,
        ):
            slots = await _separate_slots(trial, random.Random(0))
            for step in count():
                key = str(uuid.uuid4())
                change = await _change(trial, kind, slots, key)
                if not await _kill_at(trial, folder, change, key, step):
                    break
                counts.update(
                    _breaches(trial, change, key, Refusal.UNKNOWN, await trial.findings())
                )
                counts["kills"] += 1
                await trial.clock.sleep(_HOUR_S)
    return counts
