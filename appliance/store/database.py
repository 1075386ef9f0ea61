"""The open database: one connection, one transaction at a time, and the current schema."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import aiosqlite
from sqlcipher3 import dbapi2 as sqlcipher

from appliance.errors import UserError
from appliance.store.cipher import connect, explained, using
from appliance.store.keys import ring_for
from appliance.store.schema import MIGRATIONS


class StoreFailed(Exception):
    pass


def stamp(moment: datetime) -> str:
    """Stored times sort as text."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection, self._turn = connection, asyncio.Lock()

    @asynccontextmanager
    async def transaction(self, mode: str = "IMMEDIATE") -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            try:
                try:
                    await self._connection.execute(f"BEGIN {mode}")
                    yield self._connection
                    await self._connection.commit()
                except BaseException:
                    await self._connection.rollback()
                    raise
            except (sqlcipher.Error, MemoryError) as error:
                raise StoreFailed(str(error) or "the file is damaged") from error

    async def forget_deleted(self) -> None:
        """Old copies of deleted rows stay in the write-ahead log until it is emptied."""
        async with self._turn:
            await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def execute(self, statement: str, *values: object) -> int:
        async with self.transaction() as connection:
            return (await connection.execute(statement, values)).rowcount

    async def select(self, statement: str, *values: object) -> list[Any]:
        async with self.transaction("DEFERRED") as connection:
            return list(await connection.execute_fetchall(statement, values))


@asynccontextmanager
async def open_database(path: Path, key_file: Path) -> AsyncIterator[Database]:
    with using(path):
        # Opened first, because aiosqlite's thread outlives a failure to connect.
        ready = await asyncio.to_thread(_ready, path, ring_for(path, key_file))
        async with aiosqlite.Connection(lambda: ready, 64) as connection:
            yield Database(connection)


@asynccontextmanager
async def scratch_database() -> AsyncIterator[Database]:
    """In memory only."""
    ready = sqlcipher.connect(":memory:", isolation_level=None, check_same_thread=False)
    _migrate(ready, Path(":memory:"))
    async with aiosqlite.Connection(lambda: ready, 64) as connection:
        yield Database(connection)


def _ready(path: Path, keys: list[str]) -> Any:
    with explained(path):
        connection = connect(path, keys)
        try:
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
                connection.execute(f"PRAGMA {pragma}")
            _migrate(connection, path)
        except BaseException:
            connection.close()
            raise
    return connection


def _migrate(connection: Any, path: Path) -> None:
    connection.execute("BEGIN IMMEDIATE")
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise UserError(f"{path} was written by a newer Clinicline (format {version}). Upgrade.")
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        for statement in migration:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number}")
    connection.execute("COMMIT")
