"""Each write's key, stored before the PMS is touched and settled once its fate is known (R4)."""

import time
from dataclasses import dataclass

from pydantic import TypeAdapter

from appliance.clinic.diary import Slot
from appliance.store.database import Database


@dataclass(frozen=True)
class Intent:
    key: str
    call: str
    slot: Slot | None
    replaces: str | None  # The id of the appointment to cancel.


_INTENT = TypeAdapter(Intent)


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, intent: Intent) -> None:
        insert = "INSERT INTO writes (key, begun, intent) VALUES (?, ?, ?)"
        await self._database.execute(insert, intent.key, time.time(), _INTENT.dump_json(intent))

    async def settle(self, key: str, outcome: str) -> None:
        update = "UPDATE writes SET outcome = ?, intent = NULL WHERE key = ?"
        await self._database.execute(update, outcome, key)

    async def unsettled(self, older_than_s: float) -> list[Intent]:
        query = "SELECT intent FROM writes WHERE outcome IS NULL AND begun <= ?"
        rows = await self._database.select(query, time.time() - older_than_s)
        return [_INTENT.validate_json(intent) for (intent,) in rows]
