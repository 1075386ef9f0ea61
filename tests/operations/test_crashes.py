"""200 `kill -9`s while writing, backing up, rotating the key and migrating."""

import os
import random
import runpy
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from appliance.call.verify import verify
from appliance.config.storage import Storage
from appliance.store import database
from appliance.store.calls import Filter
from appliance.store.store import open_store

JOBS = Path(__file__).with_name("crash_jobs.py")
ROUNDS = [("write", "write"), ("write", "back_up"), ("rotate",), ("write", "migrate")] * 50


def run_and_kill(forkers, jobs, after_s):
    children = []
    for forker, job in zip(forkers, jobs, strict=False):
        print(job, file=forker.stdin, flush=True)
        children.append((forker, int(forker.stdout.readline())))
    time.sleep(after_s)
    for forker, child in children:
        os.kill(child, signal.SIGKILL)
        assert int(forker.stdout.readline()) == -signal.SIGKILL


async def test_nothing_acknowledged_is_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", runpy.run_path(JOBS)["LATER"])
    storage, chance = Storage.model_validate({}, context={"folder": tmp_path}), random.Random(0)
    async with open_store(storage.database, storage.key_file):
        (tmp_path / "acknowledged").touch()
    with ExitStack() as stack:
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, JOBS, tmp_path]
        forkers = [stack.enter_context(subprocess.Popen(command, **options)) for _ in range(2)]
        for jobs in ROUNDS:
            run_and_kill(forkers, jobs, chance.uniform(0.01, 0.15))
    acknowledged = set((tmp_path / "acknowledged").read_text().split())
    async with open_store(storage.database, storage.key_file) as store:
        assert acknowledged <= {call.id for call in await store.calls.find(Filter())}
        assert acknowledged <= {each.call for each in await store.worklist.open_items()}
        assert (await verify(store.log)).violations == []
    made = sorted(storage.backups.glob("backup-*.db"))
    for backup in made[:: len(made) // 10]:
        async with open_store(backup, storage.key_file) as copy:
            assert (await verify(copy.log)).violations == []
    assert len(acknowledged) > 200
    assert len(storage.key_file.read_text().split()) > 20
