"""A database with years of calls in it, and what that costs."""

import asyncio
import os
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from itertools import count, cycle
from pathlib import Path

import psutil

from appliance.audit.entry import Entry, Kind
from appliance.config.config import load_config
from appliance.sandbox.stand_ins.seed import someone
from appliance.store.calls import Filter
from appliance.store.evidence import add_entries
from appliance.store.store import open_store

_BATCH, _PATIENTS, _APART = 5000, 50_000, timedelta(minutes=2)
_OUTCOMES = ("booked", "booked", "handoff", "ended", "moved", "cancelled", "message")


def _calls(total: int) -> Iterator[list[Entry]]:
    """Four entries each: a real booking has about forty."""
    people, first = list(map(someone, range(_PATIENTS))), datetime.now(UTC) - total * _APART
    said = {"line": "goodbye", "holes": {}, "words": "Goodbye.", "whole": True}
    for number, outcome in zip(range(total), cycle(_OUTCOMES)):
        call, at, who = os.urandom(6).hex(), first + number * _APART, number * 7919 % _PATIENTS
        yield [
            Entry(call, at, Kind.STARTED, {"caller": f"+1212{5_000_000 + who}"}),
            Entry(call, at, Kind.IDENTIFIED, {"id": f"s{who}", "name": people[who].name}),
            Entry(call, at, Kind.SAID, said | {"began": at.isoformat()}),
            Entry(call, at, Kind.ENDED, {"outcome": outcome}),
        ]


async def fill(folder: Path, total: int) -> None:
    storage, calls = load_config(folder / "config.toml").store, _calls(total)
    async with open_store(storage.database, storage.key_file) as store:
        await store.database.select("PRAGMA cache_size = -2000000")
        async with store.database.transaction() as connection:
            while batch := [e for _, call in zip(range(_BATCH), calls, strict=False) for e in call]:
                await add_entries(connection, batch)
        await store.database.forget_deleted()


def _start(folder: Path, command: str) -> psutil.Popen:
    arguments = ["-P", "-m", "appliance", "--config", str(folder / "config.toml"), command]
    return psutil.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)


async def time_commands(folder: Path) -> dict[str, int]:
    storage, took = load_config(folder / "config.toml").store, []
    searches = [Filter(), Filter("s77"), Filter(name="turner"), Filter(number="+12125000123")]
    searches += [Filter(outcome="moved", before=datetime.now(UTC) - timedelta(300))]
    searches += [Filter(name="alice", outcome="message"), Filter(name="nobody")]
    for search in searches:
        async with open_store(storage.database, storage.key_file) as store:
            began = time.perf_counter()
            for call in (await store.calls.find(search, 20))[:1]:
                await store.log.entries(call.id)
            took.append(1000 * (time.perf_counter() - began))
    found = {"size, MB": storage.database.stat().st_size // 10**6}
    found |= {"look-up median, ms": round(statistics.median(took)), "worst, ms": round(max(took))}
    for command in ("backup", "verify"):
        began, process, most = time.perf_counter(), _start(folder, command), 0
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            await asyncio.sleep(0.2)
        assert process.returncode == 0
        found[f"{command}, s"] = round(time.perf_counter() - began)
        found[f"{command}, MB"] = most // 10**6
    return found


@asynccontextmanager
async def upkeep_running(folder: Path) -> AsyncIterator[None]:
    """Backs up and verifies, over and over."""

    async def keep_busy() -> None:
        for turn in count():
            for old in (folder / "backups").glob("*.db"):
                old.unlink()
            process = _start(folder, ("backup", "verify")[turn % 2])
            try:
                while process.poll() is None:
                    await asyncio.sleep(0.2)
            finally:
                if process.poll() is None:
                    process.kill()

    busy = asyncio.create_task(keep_busy())
    try:
        yield
    finally:
        busy.cancel()
