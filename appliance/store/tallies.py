"""Counts by day, kept as the log is written, so that an overview costs the same at any size."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

import aiosqlite

from appliance.audit.entry import Entry, Kind
from appliance.store.database import Database, stamp

REPLY_STEP_MS, SLOWEST_MS = 120, 1920


def _counted(entry: Entry) -> Iterator[tuple[str, str]]:
    body = entry.body
    if entry.kind is Kind.ENDED and "ordering" not in body:
        yield "outcome", body["outcome"]
        yield "alone", str(not body.get("needed_person", False))
    elif entry.kind is Kind.HANDOFF:
        yield "reason", body["reason"]
    elif entry.kind is Kind.SAID:
        if "reply_ms" in body:
            step = max(0, body["reply_ms"] - 1) // REPLY_STEP_MS * REPLY_STEP_MS
            yield "reply", str(min(step, SLOWEST_MS))
        if body["line"] == "NoPrice":
            yield "no price", body["holes"]["service"]["name"]


async def tally(connection: aiosqlite.Connection, entries: Sequence[Entry]) -> None:
    counts = Counter((str(e.at.date()), *each) for e in entries for each in _counted(e))
    await connection.executemany(
        "INSERT INTO tallies VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET n = n + excluded.n",
        [(*key, count) for key, count in counts.items()],
    )
    reads = ((e, e.body["found"] or {}) for e in entries if e.kind is Kind.READ)
    asked = [
        (e.call, stamp(e.at), f["question"])
        for e, f in reads
        if f.get("question") and not f["values"]
    ]
    await connection.executemany("REPLACE INTO unanswered VALUES (?, ?, ?)", asked)


async def tallies_since(database: Database, first: date) -> dict[str, dict[date, Counter[str]]]:
    found = defaultdict[str, dict[date, Counter[str]]](lambda: defaultdict(Counter))
    for day, kind, name, count in await database.select(
        "SELECT * FROM tallies WHERE day >= ?", str(first)
    ):
        found[kind][date.fromisoformat(day)][name] = count
    return found


async def unanswered(database: Database, limit: int) -> list[tuple[str, str]]:
    """The latest questions that the documents could not answer, each with its call."""
    return await database.select(
        "SELECT call, question FROM unanswered ORDER BY at DESC LIMIT ?", limit
    )
