"""Backups, keys, export, erasure and expiry, as an admin uses them."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import pytest

from appliance.audit.entry import Entry, Kind
from appliance.evaluation.orders.scenario import SETTINGS
from appliance.store.store import open_store
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item

PLAN = Path(__file__).parents[2] / "docs/care-plan.example.json"


def store_of(box):
    return open_store(box.folder / "data/clinicline.db", box.folder / "keys/database.key")


async def add_call(box, call, name, *, days_ago=0, is_open=False):
    at = datetime.now(UTC) - timedelta(days_ago)
    async with store_of(box) as store:
        store.log.append(Entry(call, at, Kind.STARTED, {"caller": f"+1212555010{len(call)}"}))
        store.log.append(Entry(call, at, Kind.IDENTIFIED, {"id": f"id-{call}", "name": name}))
        store.log.append(Entry(call, at, Kind.ENDED, {"outcome": "message"}))
        await store.recordings.add(call, at, np.ones(800, np.int16), np.ones(800, np.int16))
        await store.worklist.put(call, at, Item(Reason.MESSAGE, patient_name=name))
        if not is_open:
            await store.worklist.mark_done((await store.worklist.of_call(call))[0].id, at)


def names(box, *options):
    return [call["patients"] for call in box.reads("calls", "list", "--json", *options)]


@pytest.fixture
async def box(admin, tmp_path):
    public = admin().runs("keys", "pair", tmp_path / "escrow.key")
    box = admin(store={"escrow_to": public}, retention={"calls_days": 90})
    await add_call(box, "a", "Zoë Quill-Smith")
    await add_call(box, "bb", "Ian Other")
    return box


async def test_calls_are_found_as_people_type(box):
    assert (
        names(box, "--name", "ZOE quill smith")
        == names(box, "--name", "smith")
        == ["Zoë Quill-Smith"]
    )
    assert names(box, "--number", "(212) 555-0102", "--outcome", "Message") == ["Ian Other"]
    assert names(box, "--name", "ian", "--id", "id-a") == names(box, "--before", "2020-01-01") == []
    assert "not a whole telephone number" in box.tries("calls", "list", "--number", "12").stderr


async def test_erasure_removes_one_patient_and_the_chain_still_verifies(box):
    whose = ("--id", "id-a", "--reason", "request 7")
    (exported,) = box.reads("patient", "export", *whose)
    assert exported["worklist"][0]["item"]["patient_name"] == "Zoë Quill-Smith"
    assert "Nothing was erased" in box.tries("patient", "erase", *whose).stdout
    box.runs("calls", "hold", "a")
    assert "on hold" in box.tries("patient", "erase", *whose, "--yes").stderr
    box.runs("calls", "hold", "a", "--release")
    box.runs("patient", "erase", *whose, "--yes")
    async with store_of(box) as store:
        tables = await store.database.select("SELECT name FROM sqlite_schema WHERE type = 'table'")
        everything = str([await store.database.select(f"SELECT * FROM {t}") for (t,) in tables])
        assert not (await store.recordings.of("a")).size
    assert not any(word in everything.lower() for word in ("quill", "id-a", "2125550101"))
    assert "Ian Other" in everything
    assert box.runs("verify") == "verify: 2 calls, 0 violations"
    assert {"export", "erase", "hold"} <= {each["what"] for each in box.reads("audit")}


async def test_a_backup_restores_on_another_box_after_a_rotation_and_an_erasure(
    box, admin, tmp_path
):
    backup = box.runs("backup")
    before = (box.folder / "keys/database.key").read_text()
    box.runs("keys", "rotate")
    box.runs("patient", "erase", "--call", "a", "--reason", "request 7", "--yes")
    (box.folder / "keys/database.key").write_text(before)
    assert "wrong key" in box.tries("verify").stderr
    other = admin("other")
    await add_call(other, "ccc", "Test Call")
    assert "wrong key" in other.tries("restore", backup).stderr
    assert names(other) == ["Test Call"]
    assert "replaced-" in other.runs("restore", backup, "--identity", tmp_path / "escrow.key")
    assert names(other) == ["Ian Other", None]
    assert other.runs("verify") == "verify: 2 calls, 0 violations"


async def test_rotation_and_restore_wait_for_the_service_to_stop(box):
    backup = box.runs("backup")
    async with store_of(box):
        for command in (("keys", "rotate"), ("restore", backup)):
            assert "Stop the service first" in box.tries(*command).stderr


@pytest.mark.parametrize("offset", [100, 4096 * 6 + 100])
async def test_a_damaged_file_is_named_and_left_alone(box, offset):
    backup, path = box.runs("backup"), box.folder / "data/clinicline.db"
    content = bytearray(path.read_bytes())
    content[offset : offset + 4096 * 4] = bytes(4096 * 4)
    path.write_bytes(content)
    for command in (["backup"], ["keys", "rotate"], ["calls", "list"]):
        result = box.tries(*command)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
        assert str(path) in result.stderr
    assert path.read_bytes() == content
    assert len(list((box.folder / "backups").glob("backup-*"))) == 1
    box.runs("restore", backup)
    assert len(names(box)) == 2


async def test_expiry_spares_holds_open_items_and_the_newest_backup(box):
    for call, is_open in (("old", False), ("held", False), ("waiting", True)):
        await add_call(box, call, call.title(), days_ago=100, is_open=is_open)
    await add_call(box, "recent", "Recent", days_ago=40)
    box.runs("calls", "hold", "held")
    made = [box.runs("backup") for _ in range(2)]
    for path in made:
        os.utime(path, (0, 0))
    assert box.runs("expire").startswith("Erased 1 calls")
    assert names(box)[2:] == ["Recent", "Waiting", "Held", None]
    assert "No audio" in box.tries("calls", "show", "recent", "--wav", "x.wav").stderr
    box.runs("calls", "show", "held", "--wav", "x.wav")
    assert list(map(str, (box.folder / "backups").glob("*.db"))) == made[1:]
    assert box.runs("verify") == "verify: 6 calls, 0 violations"


async def test_a_restore_undoes_no_removal_hold_or_erasure_and_redials_nothing(admin, tmp_path):
    box = admin(orders=SETTINGS, sip={"pbx": "127.0.0.1"})
    await add_call(box, "a", "Ian Other")
    (tmp_path / "other.json").write_text(
        PLAN.read_text().replace("r-17", "r-18").replace("Ed", "Jud")
    )
    for plan in (PLAN, tmp_path / "other.json"):
        box.runs("orders", "submit", plan)
    box.runs("orders", "approve", 1, "--by", "Noor")
    for name in ("Leaver", "Reset", "Stays"):
        box.runs("users", "add", name)
    backup = box.runs("backup")
    box.runs("users", "remove", "leaver")
    box.runs("users", "add", "Reset")
    box.runs("calls", "hold", "a")
    assert "No call" in box.tries("patient", "erase", "--id", "r-18", "--reason", "x").stderr
    assert "No call" in box.tries("patient", "erase", "--resident", "id-a", "--reason", "x").stderr
    whose = ("--resident", "r-18", "--reason", "request 8")
    assert box.reads("patient", "export", *whose)[0]["order"]["resident"]["name"] == "Judith Palmer"
    assert "1 waiting orders" in box.runs("patient", "erase", *whose, "--yes")
    assert "1 orders await approval" in box.runs("restore", backup)
    assert box.runs("users", "list") == "Stays: reception, invited"
    assert box.reads("calls", "list", "--json")[0]["held"]
    assert [(j["id"], j["state"]) for j in box.reads("orders", "list", "--json")] == [
        (1, "submitted")
    ]


async def test_an_empty_file_is_no_backup(box):
    (box.folder / "empty.db").touch()
    assert "is empty" in box.tries("restore", "empty.db").stderr
    assert len(names(box)) == 2


async def test_a_reset_keeps_the_role(box):
    box.runs("users", "add", "Noor Ali", "--role", "Manager")
    box.runs("users", "add", "Noor Ali ")
    assert box.runs("users", "list") == "Noor Ali: manager, invited"


async def test_an_order_that_nobody_approved_expires(admin):
    box = admin(orders=SETTINGS, sip={"pbx": "127.0.0.1"}, sandbox={"now": "2020-01-06T10:00"})
    box.runs("orders", "submit", PLAN)
    box.runs("expire")
    assert box.runs("orders", "list") == "There are no orders."


async def test_a_slip_at_the_keyboard_is_explained(box):
    for command, message in {
        "calls list --outcome boked": "one of: booked",
        "calls list --since 01/02/2027": "year first",
        f"orders show {10**20}": "Invalid value for 'job'",
        "keys recover none.age --identity config.toml": "not a private key",
        "read-bundle backups.age --identity config.toml --out data": "with --out",
    }.items():
        assert message in box.tries(*command.split()).stderr


async def test_an_order_erased_with_its_call_does_not_return_from_an_earlier_backup(admin):
    box = admin(orders=SETTINGS, sip={"pbx": "127.0.0.1"})
    box.runs("orders", "submit", PLAN)
    box.runs("orders", "approve", 1, "--by", "Noor")
    backup = box.runs("backup")
    await add_call(box, "a", "Edith Palmer")
    async with store_of(box) as store:
        await store.jobs.claim(await store.jobs.get(1), "a", datetime.now(UTC))
    box.runs("patient", "erase", "--call", "a", "--reason", "request 9", "--yes")
    box.runs("restore", backup)
    assert box.runs("orders", "list") == "There are no orders."


async def test_a_name_is_listed_in_any_locale(box, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "Quill-Smith" in box.runs("calls", "list")
