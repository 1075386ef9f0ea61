"""`clinicline eval --writes` and `clinicline bench --pms`."""

import logging
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.table import Table

from appliance.evaluation.pms import day, faults, speed
from appliance.evaluation.text_rig import open_text_rig
from appliance.sandbox.stand_ins.systems import OVER_HTTP, SYSTEMS
from appliance.store.store import open_store


def _print(title: str, rows: Mapping[str, Mapping[str, int]], *always: str) -> None:
    columns = list(dict.fromkeys([*(name for row in rows.values() for name in row), *always]))
    table = Table(title, *columns, box=None)
    for system, row in rows.items():
        table.add_row(system, *(str(row.get(column, 0)) for column in columns))
    Console(width=120).print(table, "")


async def try_writes(seeds: range) -> bool:
    logging.getLogger("appliance").setLevel(logging.ERROR)
    rows = {}
    with TemporaryDirectory() as name:
        async with open_store(Path(name, "db"), Path(name, "key")) as store:
            for system, make in SYSTEMS.items():
                rows[system] = await faults.faulty_writes(make, store, Path(name), seeds)
                if system in OVER_HTTP:
                    rows[system] += await faults.killed_writes(make, Path(name))
    _print(f"{len(seeds)} writes", rows, *faults.BREACHES)
    return not any(row[breach] for row in rows.values() for breach in faults.BREACHES)


async def time_adapters(profile: str) -> None:
    logging.getLogger("appliance").setLevel(logging.ERROR)
    with TemporaryDirectory() as name:
        folder = Path(name)
        async with open_text_rig(folder, profile) as rig:
            store = rig.base.store
            timed = {n: await speed.timings(s, store, folder) for n, s in OVER_HTTP.items()}
            _print("Median ms, at 30 ms a request", timed)
            large = {n: await speed.requests_at_scale(s, store, folder) for n, s in SYSTEMS.items()}
            _print("Requests, with 100 clinicians", large)
            days = {n: await day.simulate_day(s, rig) for n, s in SYSTEMS.items()}
            _print(f"{day.CALLS} calls, {day.IN_THE_PEAK} in the peak hour", days)
