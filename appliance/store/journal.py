"""Each write's key, stored before the PMS is touched and settled once its fate is known (R4)."""

import time
from dataclasses import dataclass

from appliance.store.database import Database


@dataclass(frozen=True)
class Unsettled:
    key: str
    call: str
    slot_id: str | None


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, write: Unsettled) -> None:
        insert = "INSERT INTO writes (key, call, begun, slot_id) VALUES (?, ?, ?, ?)"
        await self._database.execute(insert, write.key, write.call, time.time(), write.slot_id)

    async def settle(self, key: str, outcome: str) -> None:
        await self._database.execute("UPDATE writes SET outcome = ? WHERE key = ?", outcome, key)

    async def unsettled(self, older_than_s: float) -> list[Unsettled]:
        query = "SELECT key, call, slot_id FROM writes WHERE outcome IS NULL AND begun <= ?"
        rows = await self._database.select(query, time.time() - older_than_s)
        return [Unsettled(*row) for row in rows]
