"""One patient's data: export, erasure, and expiry by age."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any

from appliance.config.config import Config
from appliance.errors import UserError
from appliance.operations import backups, ledger
from appliance.operations.ledger import Ledger
from appliance.store.calls import Call
from appliance.store.erasure import erase, expire_audio, expire_calls
from appliance.store.jobs import Job
from appliance.store.store import Store

_LONGEST_CALL = timedelta(hours=5)


async def export(store: Store, call: Call) -> dict[str, Any]:
    return asdict(call) | {
        "entries": [asdict(entry) for entry in await store.log.entries(call.id)],
        "worklist": [asdict(listed) for listed in await store.worklist.of_call(call.id)],
    }


async def erase_all(
    config: Config, store: Store, calls: list[Call], jobs: list[Job], who: str, why: str
) -> int:
    """Returns how many calls were erased."""
    now, ids = datetime.now(UTC), [call.id for call in calls]
    for call in calls:
        if call.held:
            raise UserError(f"Call {call.id} is on hold. Release it first. Nothing was erased.")
        if call.outcome is None and abs(now - call.at) < _LONGEST_CALL:
            raise UserError(f"Call {call.id} may still be going on. Nothing was erased.")
    await store.audit(who, "erase", calls=ids, jobs=[job.id for job in jobs], reason=why)
    dialled = [job for id in ids for job in await store.jobs.of_call(id)]
    marks = map(ledger.mark_of, (*jobs, *dialled))  # A backup may hold one from before its call.
    ledger.note(config.store.backups, Ledger.ERASED, [*ids, *marks])
    for job in jobs:
        await store.jobs.cancel(job.id)
    count = await erase(store.database, ids, now, who)
    await store.database.forget_deleted()
    return count


async def expire(config: Config, store: Store) -> int:
    """Returns how many calls were erased."""
    now, days, count = datetime.now(UTC), config.retention, 0
    if days.calls_days:
        count = await expire_calls(store.database, now - timedelta(days.calls_days), now)
        await store.jobs.expire_undialled(now - timedelta(days.calls_days))
    if days.audio_days:
        await expire_audio(store.database, now - timedelta(days.audio_days))
    await store.database.forget_deleted()
    for folder in (config.store.backups, config.store.database.parent) if days.backups_days else ():
        backups.expire_backups(folder, timedelta(days.backups_days))
    return count
