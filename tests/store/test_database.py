import asyncio
import sqlite3
from datetime import UTC, datetime

import pytest

from appliance.audit.entry import Entry, Kind
from appliance.call.verify import verify
from appliance.errors import UserError
from appliance.store import cipher
from appliance.store.calls import Filter
from appliance.store.store import open_store
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item

NOW = datetime(2027, 3, 1, tzinfo=UTC)


def started(call):
    return Entry(call, NOW, Kind.STARTED, {"caller": "Zebediah"})


async def opened_again(folder):
    async with open_store(folder / "clinic.db", folder / "key") as store:
        return [call.id for call in await store.calls.find(Filter())]


async def test_data_is_encrypted_private_and_still_there(store, tmp_path):
    store.log.append(started("one"))
    await store.log.flush()
    for path in tmp_path.iterdir():
        assert b"Zebediah" not in path.read_bytes()
        assert b"SQLite" not in path.read_bytes()
        assert path.stat().st_mode & 0o077 == 0
    assert await opened_again(tmp_path) == ["one"]


async def test_no_new_key_is_made_for_an_existing_database(store, tmp_path):
    (tmp_path / "key").unlink()
    with pytest.raises(UserError, match="Restore the key"):
        await opened_again(tmp_path)
    assert not (tmp_path / "key").exists()


@pytest.mark.parametrize(("key", "message"), [("ab" * 32, "wrong key"), ("hunter2", "64 hex")])
async def test_a_bad_key_is_refused(store, tmp_path, key, message):
    (tmp_path / "key").write_text(key)
    with pytest.raises(UserError, match=message):
        await opened_again(tmp_path)


async def test_plain_sqlite_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(cipher, "sqlcipher", sqlite3)
    with pytest.raises(UserError, match="SQLCipher 4 is not available"):
        await opened_again(tmp_path)


async def test_a_newer_format_is_refused(store, tmp_path):
    await store.database.execute("PRAGMA user_version = 99")
    with pytest.raises(UserError, match="newer Clinicline"):
        await opened_again(tmp_path)


async def test_two_writers_keep_one_chain(store, tmp_path):
    async def write(log, name):
        for number in range(20):
            log.append(started(f"{name}{number}"))
            await log.flush()

    async with open_store(tmp_path / "clinic.db", tmp_path / "key") as other:
        await asyncio.gather(write(store.log, "a"), write(other.log, "b"))
    assert str(await verify(store.log)) == "verify: 40 calls, 0 violations"


async def test_erasing_a_payload_leaves_the_links_whole(store):
    for call in "abc":
        store.log.append(started(call))
    await store.log.flush()
    await store.database.execute("DELETE FROM payloads WHERE seq = 2")
    details = [violation.detail for violation in (await verify(store.log)).violations]
    assert details == ["the payload of entry 2 was removed"]


async def test_the_worklist_keeps_one_item_for_a_reason_with_emergencies_first(store):
    await store.worklist.put("one", NOW, Item(Reason.PERSON))
    await store.worklist.put("one", NOW, Item(Reason.PERSON, message="ring me"))
    await store.worklist.put("two", NOW, Item(Reason.EMERGENCY))
    urgent, other = await store.worklist.open_items()
    assert (urgent.call, other.item.message) == ("two", "ring me")
    assert await store.worklist.mark_done(urgent.id, NOW)
    assert await store.worklist.open_items() == [other]
