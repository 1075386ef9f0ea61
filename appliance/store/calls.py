"""An index of the evidence log: calls by time, outcome, number and patient."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import aiosqlite
from anyascii import anyascii

from appliance.audit.entry import Entry, Kind
from appliance.store.database import Database, stamp

_MENTION = "INSERT OR IGNORE INTO mentions SELECT ?, at, id FROM calls WHERE id = ?"
_COLUMNS = "id, calls.at, caller, patients, outcome, reason, held, erased"


@dataclass(frozen=True)
class Call:
    id: str
    at: datetime
    caller: str | None
    patients: str | None
    outcome: str | None  # None while it is live, and after a crash.
    reason: str | None
    held: bool
    erased: bool


@dataclass(frozen=True)
class Filter:
    """`number` is in E.164. `name` is a whole name, or any one word of it."""

    patient_id: str | None = None
    name: str | None = None
    number: str | None = None
    outcome: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    resident_id: str | None = None  # From a care plan. The PMS may give that id to someone else.


def _words(name: str) -> list[str]:
    return re.sub(r"[^a-z -]", "", anyascii(name).lower()).replace("-", " ").split()


def _terms(about: Filter) -> list[str]:
    terms = {"id": about.patient_id, "resident": about.resident_id, "number": about.number}
    terms["name"] = about.name and " ".join(_words(about.name))
    return [f"{kind}:{value}" for kind, value in terms.items() if value is not None]


def _changes(entry: Entry) -> Iterator[tuple[str, tuple[object, ...]]]:
    body, call, about = entry.body, entry.call, Filter()
    if entry.kind is Kind.STARTED:
        row, about = (call, stamp(entry.at), body["caller"]), Filter(number=body["caller"])
        yield "INSERT OR IGNORE INTO calls (id, at, caller) VALUES (?, ?, ?)", row
    elif entry.kind is Kind.IDENTIFIED:
        about = Filter(body["id"], body["name"], resident_id=body.get("resident"))
        yield (
            "UPDATE calls SET patients = concat_ws(', ', patients, ?1)"
            " WHERE id = ?2 AND instr(ifnull(patients, ''), ?1) = 0",
            (body["name"], call),
        )
    elif entry.kind is Kind.NOTED:
        item = body["item"]
        about = Filter(item["patient_id"], item["patient_name"], item["callback"])
        yield "UPDATE calls SET reason = ifnull(reason, ?) WHERE id = ?", (item["reason"], call)
    elif entry.kind in (Kind.ENDED, Kind.RECOVERED):
        yield "UPDATE calls SET outcome = ? WHERE id = ?", (body["outcome"], call)
    for term in (*_terms(about), *(f"name:{word}" for word in _words(about.name or ""))):
        yield _MENTION, (term, call)


async def index(connection: aiosqlite.Connection, entries: Sequence[Entry]) -> None:
    batches: dict[str, list[tuple[object, ...]]] = {}
    for statement, values in (change for entry in entries for change in _changes(entry)):
        batches.setdefault(statement, []).append(values)
    for statement in sorted(batches, key=lambda each: "INTO calls" not in each):  # The row first.
        await connection.executemany(statement, batches[statement])


def _call(row: Any) -> Call:
    id, at, caller, patients, outcome, reason, held, erased = row
    moment = datetime.fromisoformat(at)
    return Call(id, moment, caller, patients, outcome, reason, bool(held), bool(erased))


class Calls:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, id: str) -> Call | None:
        rows = await self._database.select(f"SELECT {_COLUMNS} FROM calls WHERE id = ?", id)
        return _call(rows[0]) if rows else None

    async def latest(self) -> str | None:
        rows = await self._database.select("SELECT id FROM calls ORDER BY rowid DESC LIMIT 1")
        return rows[0][0] if rows else None

    async def find(self, wanted: Filter, limit: int = -1) -> list[Call]:
        """The newest first."""
        terms = _terms(wanted)
        source, time = "calls", "calls.at"
        if terms:
            source, time = "mentions AS m CROSS JOIN calls ON id = m.call", "m.at"
        also = "EXISTS (SELECT 1 FROM mentions WHERE (term, at, call) = (?, m.at, m.call))"
        tests = [("m.term = ?", term) for term in terms[:1]] + [(also, term) for term in terms[1:]]
        for test, value in (
            ("outcome = ?", wanted.outcome),
            (f"{time} >= ?", wanted.since and stamp(wanted.since)),
            (f"{time} < ?", wanted.before and stamp(wanted.before)),
        ):
            tests += [(test, value)] if value else []
        where = " AND ".join(test for test, _ in tests) or "TRUE"
        query = f"SELECT {_COLUMNS} FROM {source} WHERE {where} ORDER BY {time} DESC LIMIT ?"
        return list(map(_call, await self._database.select(query, *(v for _, v in tests), limit)))

    async def hold(self, id: str, is_held: bool) -> None:
        await self._database.execute("UPDATE calls SET held = ? WHERE id = ?", is_held, id)
