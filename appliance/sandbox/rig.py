"""The real appliance in a process of its own, with the demo clinic behind it."""

import asyncio
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, Any

import httpx

from appliance.config.config import load_config
from appliance.errors import UserError
from appliance.pms.fhir.rest import Resource
from appliance.sandbox import demo_clinic
from appliance.sandbox.demo_clinic import HOST
from appliance.store.store import Store, open_store


@dataclass(frozen=True)
class Rig:
    address: str
    store: Store
    pms: httpx.AsyncClient
    pms_process: subprocess.Popen[bytes]
    appliance: asyncio.subprocess.Process
    ready_after_s: float

    async def search(self, kind: str, **criteria: str) -> list[Resource]:
        bundle = (await self.pms.get(kind, params=criteria | {"_count": "100000"})).json()
        return [entry["resource"] for entry in bundle.get("entry", ())]


@asynccontextmanager
async def _running(
    config: Path, *command: str, log: IO[bytes] | None = None
) -> AsyncIterator[asyncio.subprocess.Process]:
    """From the first line that it prints."""
    program = [sys.executable, "-P", "-m", "appliance", "--config", str(config), *command]
    process = await asyncio.create_subprocess_exec(*program, stdout=subprocess.PIPE, stderr=log)
    try:
        assert process.stdout
        if not await process.stdout.readline():
            raise UserError(f"clinicline {command[0]} did not start.")
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


def running_console(config: Path) -> AbstractAsyncContextManager[asyncio.subprocess.Process]:
    return _running(config, "console")


@asynccontextmanager
async def running_rig(
    folder: Path,
    now: datetime | None = None,
    pms_delay_ms: int = 0,
    changes: Mapping[str, Any] | None = None,
    log: IO[bytes] | None = None,
) -> AsyncIterator[Rig]:
    sip_port, today = demo_clinic.free_udp_port(), demo_clinic.today_at(now)
    with demo_clinic.running_pms(0, today, pms_delay_ms) as (pms_port, pms_process):
        table = demo_clinic.settings(sip_port, pms_port, now, changes)
        path, began = demo_clinic.write_config(folder, table), time.monotonic()
        config = load_config(path)
        async with _running(path, "run", "--drain-seconds", "0", log=log) as appliance:
            ready_after_s = time.monotonic() - began
            async with (
                open_store(config.store.database, config.store.key_file) as store,
                httpx.AsyncClient(base_url=table["pms"]["url"], trust_env=False) as pms,
            ):
                address = f"sip:700@{HOST}:{config.sip.port}"
                yield Rig(address, store, pms, pms_process, appliance, ready_after_s)
