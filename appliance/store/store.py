"""The store as the rest of the appliance sees it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from appliance.audit.entry import NO_CALL, Entry, Kind
from appliance.store.calls import Calls
from appliance.store.database import Database, open_database, scratch_database
from appliance.store.evidence import EvidenceLog
from appliance.store.jobs import Jobs
from appliance.store.journal import Journal
from appliance.store.recordings import Recordings
from appliance.store.worklist import Worklist


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.log, self.worklist = EvidenceLog(database), Worklist(database)
        self.journal, self.calls = Journal(database), Calls(database)
        self.recordings = Recordings(database)
        self.jobs = Jobs(database)

    async def audit(self, who: str, what: str, **details: object) -> None:
        """Stored before anything is shown. Details name calls, and never a patient."""
        body = {"who": who, "what": what, **details}
        self.log.append(Entry(NO_CALL, datetime.now(UTC), Kind.ACCESS, body))
        await self.log.flush()


@asynccontextmanager
async def scratch_store() -> AsyncIterator[Store]:
    async with scratch_database() as database:
        yield Store(database)


@asynccontextmanager
async def open_store(path: Path, key_file: Path) -> AsyncIterator[Store]:
    async with open_database(path, key_file) as database:
        store = Store(database)
        try:
            yield store
        finally:
            await store.log.flush()
