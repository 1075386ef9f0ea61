"""Erases calls. Their links stay, and a chained entry says that the payloads went on purpose."""

import json
from collections.abc import Sequence
from datetime import datetime

from appliance.audit.entry import Entry, Kind
from appliance.store.database import Database, stamp
from appliance.store.evidence import add_entries

_BATCH = 100  # Live calls wait for each transaction.
_THESE = "IN (SELECT value FROM json_each(?))"
_BY_CALL = ("mentions", "worklist", "audio", "orders", "unanswered")
_ERASE = (
    f"DELETE FROM payloads WHERE seq IN (SELECT seq FROM evidence WHERE call {_THESE})",
    *(f"DELETE FROM {table} WHERE call {_THESE}" for table in _BY_CALL),
    f"UPDATE calls SET caller = NULL, patients = NULL, reason = NULL, erased = 1 WHERE id {_THESE}",
)


async def erase(database: Database, calls: Sequence[str], now: datetime, by: str) -> int:
    """Skips any that is unknown or already erased, and returns how many were not."""
    count = 0
    for at in range(0, len(calls), _BATCH):
        async with database.transaction() as connection:
            query = f"SELECT id FROM calls WHERE NOT erased AND id {_THESE}"
            rows = await connection.execute_fetchall(query, (json.dumps(calls[at : at + _BATCH]),))
            ids = [id for (id,) in rows]
            for statement in _ERASE:
                await connection.execute(statement, (json.dumps(ids),))
            await add_entries(connection, [Entry(id, now, Kind.ERASED, {"by": by}) for id in ids])
        count += len(ids)
    return count


async def expire_calls(database: Database, before: datetime, now: datetime) -> int:
    """Spares a call that is on hold, or that staff have still to deal with."""
    query = """SELECT id FROM calls WHERE NOT erased AND NOT held AND at < ?
        AND id NOT IN (SELECT call FROM worklist WHERE done_at IS NULL) LIMIT ?"""
    count = 0
    while rows := await database.select(query, stamp(before), _BATCH):
        count += await erase(database, [id for (id,) in rows], now, "retention")
    return count


async def expire_audio(database: Database, before: datetime) -> None:
    delete = """DELETE FROM audio WHERE id IN (SELECT id FROM audio WHERE at < ?
        AND NOT EXISTS (SELECT 1 FROM calls WHERE calls.id = call AND held) LIMIT ?)"""
    while await database.execute(delete, stamp(before), _BATCH):
        pass
