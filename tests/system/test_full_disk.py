import subprocess
from contextlib import suppress

import pytest

from appliance.call.verify import verify
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.sandbox.rig import running_rig
from appliance.sandbox.staff import Manner


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "data").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder], check=True)
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


async def test_on_a_full_disk_calls_go_to_people_and_nothing_is_lost(small_disk, callers, tmp_path):
    callers.staff.manner, rung = Manner.ACCEPTS, len(callers.staff.rung_at)
    with (tmp_path / "log").open("wb") as log:
        async with running_rig(tmp_path, MONDAY_MORNING, log=log) as rig:
            call = await callers.dialler(rig).dial(1)
            await call.listen()
            with suppress(OSError):
                (small_disk / "filler").write_bytes(bytes(3_000_000))
            for line in ("I'd like a cleaning.", "The first one."):
                await call.handset.speak(await call.voiced(line))
                await call.handset.listen()
            assert len(callers.staff.rung_at) == rung + 1
            (small_disk / "filler").unlink()
            entries = await call.end()
            assert [e.body["reason"] for e in entries if e.kind == "handoff"] == ["fault"]
            assert (await verify(rig.store.log)).violations == []
    assert "cannot be written (database or disk is full)" in (tmp_path / "log").read_text()
