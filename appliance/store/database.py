"""Opens the SQLCipher database. There is no way to open it without a cipher and its own key."""

import asyncio
import os
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from sqlcipher3 import dbapi2 as sqlcipher

from appliance.errors import UserError
from appliance.store.schema import MIGRATIONS

_BUSY_TIMEOUT_S = 5


class StoreFailed(Exception):
    pass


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
            except sqlcipher.Error as error:
                raise StoreFailed(str(error)) from error

    async def execute(self, statement: str, *values: object) -> int:
        async with self.transaction() as connection:
            return (await connection.execute(statement, values)).rowcount

    async def select(self, statement: str, *values: object) -> list[Any]:
        async with self.transaction("DEFERRED") as connection:
            return list(await connection.execute_fetchall(statement, values))


@asynccontextmanager
async def open_database(path: Path, key_file: Path) -> AsyncIterator[Database]:
    key = _key_for(path, key_file)
    async with aiosqlite.Connection(lambda: _connect(path, key, key_file), 64) as connection:
        yield Database(connection)


def _key_for(path: Path, key_file: Path) -> str:
    if not key_file.exists():
        if path.exists():
            raise UserError(
                f"{path} exists, but its key {key_file} does not. Restore the key from your copy:"
                " a new one could not open the data."
            )
        _make_key(key_file)
    key = key_file.read_text(errors="replace").strip()
    if not re.fullmatch(r"[0-9a-fA-F]{64}", key):
        raise UserError(f"{key_file} must hold exactly 64 hexadecimal digits.")
    return key


def _make_key(key_file: Path) -> None:
    key_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    key_file.touch(mode=0o600, exist_ok=False)
    with key_file.open("w") as file:
        print(secrets.token_hex(32), file=file, flush=True)
        os.fsync(file.fileno())
    folder = os.open(key_file.parent, os.O_RDONLY)
    os.fsync(folder)  # After a power cut, the data must not be there without its key.
    os.close(folder)


def _connect(path: Path, key: str, key_file: Path) -> Any:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    connection = sqlcipher.connect(path, timeout=_BUSY_TIMEOUT_S, isolation_level=None)
    try:
        connection.execute(f"PRAGMA key = \"x'{key}'\"")
        cipher = connection.execute("PRAGMA cipher_version").fetchone()
        if not cipher or not cipher[0].startswith("4."):
            raise UserError("SQLCipher 4 is not available, so patient data cannot be stored.")
        connection.execute("PRAGMA cipher_log_level = NONE")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "temp_store = MEMORY"):
            connection.execute(f"PRAGMA {pragma}")
        _migrate(connection, path)
    except BaseException as error:
        connection.close()
        if type(error) is sqlcipher.DatabaseError:
            raise UserError(f"{key_file} does not open {path}: wrong key, or damage.") from error
        if isinstance(error, sqlcipher.Error):
            raise UserError(f"{path} cannot be opened: {error}.") from error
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
