"""The store as the rest of the appliance sees it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from appliance.store.database import Database, open_database
from appliance.store.evidence import EvidenceLog
from appliance.store.journal import Journal
from appliance.store.worklist import Worklist


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.log, self.worklist = EvidenceLog(database), Worklist(database)
        self.journal = Journal(database)


@asynccontextmanager
async def open_store(path: Path, key_file: Path) -> AsyncIterator[Store]:
    async with open_database(path, key_file) as database:
        store = Store(database)
        try:
            yield store
        finally:
            await store.log.flush()
