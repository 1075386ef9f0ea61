"""The evidence log. Entries are written in batches, so that no reply waits for the disk."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Sequence

import aiosqlite

from appliance.audit.entry import Entry, Kind, Row, digest_of, link_of
from appliance.store.calls import index
from appliance.store.database import Database, StoreFailed, stamp
from appliance.store.tallies import tally

_PAGE_ROWS = 500
_MOST_UNWRITTEN = 20_000


class EvidenceLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unwritten: list[Entry] = []
        self._flushing = asyncio.Lock()

    def append(self, entry: Entry) -> None:
        if len(self._unwritten) < _MOST_UNWRITTEN:  # Reached only while the disk is failing.
            self._unwritten.append(entry)

    async def flush(self) -> None:
        """Entries that cannot be written are kept for the next try."""
        await asyncio.shield(self._flush())

    async def _flush(self) -> None:
        async with self._flushing:
            if batch := self._unwritten[:]:
                async with self._database.transaction() as connection:
                    await add_entries(connection, batch)
                del self._unwritten[: len(batch)]

    async def head(self) -> tuple[int, bytes]:
        rows = await self._database.select("SELECT seq, link FROM head")
        return tuple(rows[0]) if rows else (-1, b"")

    async def rows(self) -> AsyncIterator[Row | tuple[int, bytes]]:
        """Every row in order, then the head. Read in pages, so that live calls can still write."""
        after = 0
        while True:
            head = await self.head()
            page = await self._select("seq > ? ORDER BY seq LIMIT ?", after, _PAGE_ROWS)
            if not page:
                yield head
                return
            for row in page:
                yield row
            after = page[-1].seq

    async def entries(self, call: str) -> list[Entry]:
        return [row.entry() for row in await self.rows_of(call) if row.body is not None]

    async def rows_of(self, call: str) -> list[Row]:
        return await self._select("call = ? ORDER BY seq", call)

    async def links_before(self, call: str) -> dict[int, bytes]:
        """The link that comes before each of the call's entries, by that entry's number."""
        query = """SELECT seq + 1, link FROM evidence
            WHERE seq IN (SELECT seq - 1 FROM evidence WHERE call = ?)"""
        return dict(await self._database.select(query, call))

    async def stream(self, call: str) -> AsyncIterator[Entry]:
        after, where = 0, "call = ? AND seq > ? ORDER BY seq LIMIT ?"
        while page := await self._select(where, call, after, _PAGE_ROWS):
            for row in page:
                yield row.entry()
            after = page[-1].seq

    async def _select(self, where: str, *values: object) -> list[Row]:
        query = f"""SELECT seq, call, at, kind, CAST(digest AS BLOB), link, salt,
            CAST(body AS TEXT), CASE WHEN body IS NULL THEN EXISTS (
                SELECT 1 FROM evidence AS later
                WHERE later.call = e.call AND later.seq > e.seq AND later.kind = '{Kind.ERASED}')
            END FROM evidence AS e LEFT JOIN payloads USING (seq) WHERE {where}"""
        return [Row(*row) for row in await self._database.select(query, *values)]


async def add_entries(connection: aiosqlite.Connection, entries: Sequence[Entry]) -> None:
    """Within the caller's transaction."""
    heads = list(await connection.execute_fetchall("SELECT seq, link FROM head"))
    if len(heads) != 1:
        raise StoreFailed("the log's head is missing")
    (seq, link), links, payloads = heads[0], [], []
    for entry in entries:
        seq, salt, body = seq + 1, secrets.token_bytes(16), json.dumps(entry.body)
        fields = (seq, entry.call, stamp(entry.at), entry.kind.value, digest_of(salt, body))
        link = link_of(link, *fields)
        links.append((*fields, link))
        payloads.append((seq, salt, body))
    await connection.executemany("INSERT INTO evidence VALUES (?, ?, ?, ?, ?, ?)", links)
    await connection.executemany("INSERT INTO payloads VALUES (?, ?, ?)", payloads)
    await connection.execute("UPDATE head SET seq = ?, link = ?", (seq, link))
    await index(connection, entries)
    await tally(connection, entries)
