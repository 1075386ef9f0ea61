"""A running box: what it tells systemd, Prometheus and support, and what it does not."""

import asyncio
import json
import re
import socket
from types import SimpleNamespace

import httpx
import pytest

from appliance.audit.entry import Entry, Kind
from appliance.config.config import load_config
from appliance.evaluation.orders.scenario import SETTINGS
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.operations import monitor
from appliance.operations.diagnostics import without_patient_data
from appliance.sandbox.rig import running_rig
from appliance.store.store import open_store

PLANTED = ("miller", "jane")


@pytest.mark.flaky(reruns=1)
@pytest.mark.live
async def test_a_box_through_a_call(admin, callers, tmp_path, monkeypatch):
    box, public = admin(), admin().runs("keys", "pair", tmp_path / "support.key")
    systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    systemd.bind(str(tmp_path / "notify"))
    monkeypatch.setenv("NOTIFY_SOCKET", systemd.getsockname())
    changes = {"store": {"record_audio": True}, "support": {"keys": public}}
    async with running_rig(box.folder, MONDAY_MORNING, 0, changes) as rig:
        port = load_config(box.folder / "config.toml").support.port
        assert "is answering" in box.runs("status")
        assert "spoke, heard" in box.runs("doctor")
        call = await callers.dialler(rig).dial(1)
        assert (await call.listen()).lines[:3] == ["Greeting", "recorded", "notice"]
        await call.say("I'm Jane Miller, born March 14th 1985. How much is a cleaning?")
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        await call.end()
        await asyncio.sleep(0.5)
        assert (await rig.store.recordings.of(call.id)).std(axis=1).min() > 100
    states = [systemd.recv(99) for _ in range(3)]
    assert states == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    assert "clinicline_live_calls 1.0" in metrics
    assert "clinicline_reply_seconds_count 0.0" not in metrics
    assert "not running" in box.tries("status").stderr
    assert "--reason" in box.tries("support-bundle", "--call", call.id).stderr
    box.runs("support-bundle", "--out", "named.age", "--call", call.id, "--reason", "ticket 12")
    assert box.reads("audit")[-1]["reason"] == "ticket 12"
    (box.folder / "keys/database.key").unlink()
    box.runs("support-bundle", "--out", "plain.age")
    for name in ("plain", "named"):
        box.runs(
            "read-bundle",
            f"{name}.age",
            "--identity",
            tmp_path / "support.key",
            "--out",
            tmp_path / name,
        )
    assert "1985" in (tmp_path / f"named/transcripts/{call.id}.json").read_text()
    timeline = [json.loads(line) for line in (tmp_path / "plain/calls.jsonl").open()]
    (media,) = (each for each in timeline if each["kind"] == "media")
    assert media["packets_in"] > 300 and media["sip_status"] == 200
    assert any("recognise" in each.get("ms", ()) for each in timeline)
    texts = [path.read_text() for path in (tmp_path / "plain").glob("*.*l*")]
    assert len(texts) == 2
    assert not any(word in text.lower() for word in PLANTED for text in (*texts, metrics))
    assert "Restore the key" in box.tries("doctor").stdout


def test_a_timeline_takes_nothing_that_a_caller_could_have_said():
    body = dict.fromkeys(("text", "words", "what", "line", "reason", "sip_status", "ms"), "Miller")
    body |= {"rung": ["Miller"], "outcome": {"name": "Miller"}, "digits": 5550141, "tier": "llm"}
    kept = without_patient_data(Entry("c", MONDAY_MORNING, Kind.HEARD, body))
    assert kept.keys() == {"call", "at", "kind", "tier"}


@pytest.mark.parametrize(
    ("phone", "worker", "is_fed"), [(0, 0, True), (11, 0, False), (0, 121, False)]
)
def test_the_watchdog_is_fed_only_while_everything_moves(phone, worker, is_fed):
    now = monitor.time.monotonic()
    reception = SimpleNamespace(
        phone=SimpleNamespace(state=SimpleNamespace(progressed=now - phone)),
        models=SimpleNamespace(for_speech=[SimpleNamespace(progressed=now - worker)], for_text=[]),
        box=SimpleNamespace(watchers=[]),
    )
    assert monitor.Monitor(reception).is_progressing() == is_fed


def test_a_bundle_leaves_out_the_webhooks_address(admin):
    hook = {"webhook_url": "http://127.0.0.1/hook/s3cr3t", "webhook_secret_file": "secret"}
    box = admin(orders=SETTINGS | hook, sip={"pbx": "127.0.0.1"})
    box.runs("support-bundle", "--to", box.runs("keys", "pair", "support.key"))
    box.runs("read-bundle", "clinicline-support.age", "--identity", "support.key")
    settings = (box.folder / "clinicline-support/config.json").read_text()
    assert "Riverside" in settings and "s3cr3t" not in settings


async def test_doctor_names_a_bad_document_and_backups_on_the_same_disk(admin):
    box = admin()
    config = load_config(box.folder / "config.toml")
    async with open_store(config.store.database, config.store.key_file):
        box.runs("backup")
    (box.folder / "documents/hours.doc").touch()
    found = box.tries("doctor").stdout
    assert re.search(r"FAIL +documents .*hours.doc", found)
    assert re.search(r"warn +backup .*database's disk", found)
