"""Everything that is left for staff to do."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter

from appliance.store.database import Database, stamp
from appliance.talk.reasons import URGENT
from appliance.talk.worklist import Item

_ITEM = TypeAdapter(Item)


@dataclass(frozen=True)
class Listed:
    id: int
    call: str
    at: datetime
    item: Item


class Worklist:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, call: str, at: datetime, item: Item) -> None:
        await self._database.execute(
            "INSERT INTO worklist (call, reason, at, item) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (call, reason) DO UPDATE SET item = excluded.item, done_at = NULL",
            call,
            item.reason.value,
            stamp(at),
            _ITEM.dump_json(item).decode(),
        )

    async def open_items(self) -> list[Listed]:
        """Emergencies first, and then the oldest."""
        listed = await self._select("done_at IS NULL")
        return sorted(listed, key=lambda each: each.item.reason not in URGENT)

    async def of_call(self, call: str) -> list[Listed]:
        return await self._select("call = ?", call)

    async def _select(self, where: str, *values: object) -> list[Listed]:
        query = f"SELECT id, call, at, item FROM worklist WHERE {where} ORDER BY id"
        return [
            Listed(number, call, datetime.fromisoformat(at), _ITEM.validate_json(item))
            for number, call, at, item in await self._database.select(query, *values)
        ]

    async def mark_done(self, number: int, at: datetime) -> bool:
        update = "UPDATE worklist SET done_at = ? WHERE id = ? AND done_at IS NULL"
        return bool(await self._database.execute(update, stamp(at), number))
