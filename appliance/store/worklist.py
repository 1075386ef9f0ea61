"""Everything that is left for staff to do."""

from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import TypeAdapter

from appliance.store.database import Database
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
            at.astimezone(UTC).isoformat(),
            _ITEM.dump_json(item).decode(),
        )

    async def open_items(self) -> list[Listed]:
        """Emergencies first, and then the oldest."""
        query = "SELECT id, call, at, item FROM worklist WHERE done_at IS NULL ORDER BY id"
        listed = [
            Listed(number, call, datetime.fromisoformat(at), _ITEM.validate_json(item))
            for number, call, at, item in await self._database.select(query)
        ]
        return sorted(listed, key=lambda each: each.item.reason not in URGENT)

    async def mark_done(self, number: int, at: datetime) -> bool:
        update = "UPDATE worklist SET done_at = ? WHERE id = ? AND done_at IS NULL"
        return bool(await self._database.execute(update, at.astimezone(UTC).isoformat(), number))
