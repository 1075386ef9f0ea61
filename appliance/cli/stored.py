"""Opens the store for a command, on behalf of whoever runs it."""

import getpass
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from appliance.config.config import Config
from appliance.errors import UserError
from appliance.operations.backups import require_database
from appliance.store.calls import Call
from appliance.store.database import StoreFailed
from appliance.store.store import Store, open_store


def operator() -> str:
    return os.environ.get("SUDO_USER") or getpass.getuser()


@asynccontextmanager
async def opened(config: Config) -> AsyncIterator[Store]:
    path = config.store.database
    require_database(config.store)
    try:
        async with open_store(path, config.store.key_file) as store:
            yield store
    except StoreFailed as error:
        raise UserError(f"{path} failed: {error}. Free some disk, or restore a backup.") from error


async def named_call(store: Store, id: str | None) -> Call:
    """The latest, if none is named."""
    if call := await store.calls.get(id or await store.calls.latest() or ""):
        return call
    raise UserError(f"There is no call {id or 'yet'}.")
