"""Work that test_crashes.py kills. It forks a job for each line that it reads."""

import asyncio
import os
import sys
import uuid
from datetime import UTC, datetime
from pathlib import Path

from appliance.audit.entry import Entry, Kind
from appliance.config.storage import Storage
from appliance.operations import backups
from appliance.store import database
from appliance.store.schema import MIGRATIONS
from appliance.store.store import open_store
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item

# There is only one format so far, so a migration is made up.
LATER = (*MIGRATIONS, ("CREATE TABLE spare AS SELECT * FROM payloads", "DROP TABLE spare"))


async def write(storage):
    async with open_store(storage.database, storage.key_file) as store:
        for _ in range(50):
            call, now = uuid.uuid4().hex, datetime.now(UTC)
            store.log.append(Entry(call, now, Kind.STARTED, {"caller": None}))
            await store.log.flush()
            await store.worklist.put(call, now, Item(Reason.MESSAGE))
            with (storage.backups.parent / "acknowledged").open("a") as file:
                print(call, file=file)


async def back_up(storage):
    backups.back_up(storage, lambda *_: None)


async def rotate(storage):
    backups.rotate(storage, lambda *_: None)


async def migrate(storage):
    async with open_store(storage.database, storage.key_file) as store:
        await store.database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


if __name__ == "__main__":
    database.MIGRATIONS = LATER
    storage = Storage.model_validate({}, context={"folder": Path(sys.argv[1])})
    for line in sys.stdin:
        if child := os.fork():
            print(child, flush=True)
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
        while not child:
            asyncio.run(globals()[line.strip()](storage))
