"""The work of `status`, `doctor`, `restore`, `expire` and `support-bundle`."""

import asyncio
import json
import logging
import time
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

from appliance.cli.stored import named_call, opened, operator
from appliance.cli.terminal import long_job, show
from appliance.config.config import Config
from appliance.errors import UserError
from appliance.files import write_durably
from appliance.operations import backups, patients
from appliance.operations.health import ask_health
from appliance.store.erasure import erase


async def print_status(config: Config, wait_s: int, *, as_json: bool) -> bool:
    until = time.monotonic() + wait_s
    while not (health := await ask_health(config.support)) or health.problems:
        if time.monotonic() >= until:
            break
        await asyncio.sleep(1)
    if health is None:
        raise UserError("The service is not running. To see why, run: clinicline doctor")
    if as_json:
        print(json.dumps(asdict(health)))
    else:
        state = "paused" if health.paused else "not well" if health.problems else "answering"
        print(
            f"Clinicline {health.version} is {state}, with {health.live_calls} calls in progress."
        )
        for problem in health.problems:
            print(f"- {problem}")
    return not health.problems


async def print_findings(config: Config) -> bool:
    from appliance.operations.doctor import Doctor

    logging.getLogger("appliance").setLevel(logging.ERROR)
    passed = True
    async for finding in Doctor(config).examine():
        show(f"{finding.verdict:<4}  {finding.what:<6}  {finding.detail}")
        passed &= finding.verdict != "FAIL"
    return passed


async def restore_backup(config: Config, backup: Path, identity: Path | None) -> None:
    if identity:
        backups.recover_keys(config.store, backup.with_name(backups.ESCROW), identity)
    with long_job("Restoring") as progress:
        kept = backups.restore(config.store, backup, progress)
    backups.note_erasures(config.store.backups, backups.erasures_in(backup.parent))
    async with opened(config) as store:
        erased = backups.erasures_in(config.store.backups)
        count = await erase(store.database, erased, datetime.now(UTC), "restore")
        await store.audit(operator(), "restore", backup=backup.name)
    print(f"Restored {backup}, and erased {count} calls again.")
    if kept:
        print(f"The database that it replaced is {kept}")


async def expire_data(config: Config) -> None:
    async with opened(config) as store:
        print(f"Erased {await patients.expire(config, store)} calls past their retention.")


async def write_bundle(
    config: Config, out: Path, to: list[str], days: int, calls: list[str], reason: str
) -> None:
    from appliance.operations.bundle import make_bundle

    if not (to := to or list(config.support.keys)):
        raise UserError("Give support's public key with --to, or in support.keys.")
    if calls and not reason.strip():
        raise UserError("Transcripts hold patient data. Say why they are needed, with --reason.")
    transcripts = {}
    if calls:
        async with opened(config) as store:
            for call in [await named_call(store, id) for id in calls]:
                transcripts[call.id] = await patients.export(store, call)
            await store.audit(operator(), "support bundle", calls=calls, reason=reason, to=to)
    write_durably(out, await make_bundle(config, to, days, transcripts, reason))
    holds = f"transcripts of {len(transcripts)} calls" if calls else "no patient data"
    print(f"Wrote {out}. It holds timings, logs, versions and config, and {holds}.")
