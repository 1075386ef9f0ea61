"""Everything that is left for staff to do."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter

from appliance.store.database import Database, stamp
from appliance.talk.reasons import PRESSING, URGENT, Reason
from appliance.talk.worklist import Item

_ITEM = TypeAdapter(Item)
_WITH_CALLS = "worklist AS w LEFT JOIN calls ON calls.id = call"


@dataclass(frozen=True)
class Listed:
    id: int
    call: str
    at: datetime
    item: Item
    claimed_by: str | None
    notes: list[str]
    has_ended: bool


def _listed(row: Any) -> Listed:
    number, call, at, item, by, notes, has_ended = row
    head = (number, call, datetime.fromisoformat(at), _ITEM.validate_json(item))
    return Listed(*head, by, json.loads(notes), bool(has_ended))


def _rank(each: Listed) -> tuple[bool, ...]:
    return each.item.reason not in URGENT, each.has_ended, each.item.reason not in PRESSING


class Worklist:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, call: str, at: datetime, item: Item) -> None:
        await self._database.execute(
            "INSERT INTO worklist (call, reason, at, item) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (call, reason) DO UPDATE SET item = excluded.item, done_at = NULL,"
            " changes = changes + 1",
            call,
            item.reason.value,
            stamp(at),
            _ITEM.dump_json(item).decode(),
        )

    async def open_items(self, only: Collection[Reason] = tuple(Reason)) -> list[Listed]:
        """Emergencies first, then whoever is still on the line, then by reason, then the oldest."""
        where = "done_at IS NULL AND w.reason IN (SELECT value FROM json_each(?))"
        return sorted(await self._select(where, json.dumps(list(only))), key=_rank)

    async def of_call(self, call: str) -> list[Listed]:
        return await self._select("call = ?", call)

    async def fingerprint(self) -> str:
        """Changes whenever the open items do."""
        query = f"""SELECT group_concat(w.id || '.' || changes || '.' || (outcome IS NULL))
            FROM {_WITH_CALLS} WHERE done_at IS NULL"""
        return str((await self._database.select(query))[0][0])

    async def claim(self, number: int, by: str) -> bool:
        return await self._change(number, "claimed_by = ?", by, "claimed_by IS NULL")

    async def add_note(self, number: int, note: str) -> bool:
        return await self._change(number, "notes = json_insert(notes, '$[#]', ?)", note, "TRUE")

    async def mark_done(self, number: int, at: datetime) -> bool:
        return await self._change(number, "done_at = ?", stamp(at), "done_at IS NULL")

    async def _change(self, number: int, change: str, value: str, only_if: str) -> bool:
        update = f"UPDATE worklist SET changes = changes + 1, {change} WHERE id = ? AND {only_if}"
        return bool(await self._database.execute(update, value, number))

    async def _select(self, where: str, *values: object) -> list[Listed]:
        columns = "w.id, call, w.at, item, claimed_by, notes, outcome IS NOT NULL"
        query = f"SELECT {columns} FROM {_WITH_CALLS} WHERE {where} ORDER BY w.id"
        return list(map(_listed, await self._database.select(query, *values)))
