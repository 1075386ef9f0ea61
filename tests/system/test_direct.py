"""Other people's SIP stacks, calling the box with no PBX."""

import asyncio
import subprocess
from pathlib import Path

import numpy as np
import psutil
import pytest

from appliance.audio import silence, write_wav
from appliance.call.verify import verify
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.sandbox.demo_clinic import HOST, free_udp_port
from appliance.sandbox.rig import running_rig

pytestmark = pytest.mark.flaky(reruns=1)
CANCEL = Path(__file__).parents[2] / "sip/asterisk/cancel.xml"


@pytest.fixture
async def rig(tmp_path):
    with (tmp_path / "log").open("wb") as log:
        async with running_rig(
            tmp_path, MONDAY_MORNING, 0, {"sip": {"max_calls": 8}}, log
        ) as running:
            yield running


async def run(*command, cwd):
    quiet = subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(
        *map(str, command), cwd=cwd, stdin=quiet, stdout=quiet, stderr=quiet
    )
    await process.wait()


async def test_a_call_from_baresip(rig, callers, tmp_path):
    question = await callers.mouths.audio("How much is a cleaning?", 1)
    write_wav(tmp_path / "say.wav", np.concatenate([silence(8000), question, silence(12_000)]))
    (tmp_path / "accounts").write_text(f"<sip:2125550141@{HOST}>;regint=0\n")
    settings = [f"sip_listen {HOST}:{free_udp_port()}", f"net_interface {HOST}"]
    settings += [f"audio_source aufile,{tmp_path}/say.wav", "audio_player aubridge,nowhere"]
    settings += [
        "module_path /usr/lib/baresip/modules",
        "module_tmp account.so",
        "module_app menu.so",
    ]
    settings += [f"module {name}.so" for name in ("g711", "aufile", "aubridge")]
    (tmp_path / "config").write_text("\n".join([*settings, ""]))
    await run("baresip", "-4", "-f", tmp_path, "-t", 16, "-e", f"/dial {rig.address}", cwd=tmp_path)
    call = await rig.store.calls.latest()
    assert "Price" in [entry.body.get("line") for entry in await rig.store.log.entries(call)]


async def test_three_thousand_calls_leave_a_live_one_alone_and_leak_nothing(rig, callers, tmp_path):
    async def flood():
        """A thousand: some over capacity, some hung up at once, and some cancelled."""
        common = [
            rig.address.partition("@")[2],
            "-i",
            HOST,
            "-mi",
            HOST,
            "-ci",
            HOST,
            "-nostdin",
            "-timeout",
            60,
        ]
        kinds = (
            ["-sn", "uac", "-d", 600, "-m", 400, "-r", 24],
            ["-sn", "uac", "-m", 300, "-r", 18],
            [
                "-sf",
                CANCEL,
                "-default_behaviors",
                "all,-abortunexp",
                "-recv_timeout",
                300,
                "-m",
                300,
                "-r",
                18,
            ],
        )
        await asyncio.gather(
            *(run("sipp", *common, "-p", free_udp_port(), *kind, cwd=tmp_path) for kind in kinds)
        )
        await asyncio.sleep(2)
        return appliance.memory_info().rss

    appliance, call, used = (
        psutil.Process(rig.appliance.pid),
        await callers.dialler(rig).dial(1),
        [],
    )
    await call.listen()
    descriptors = appliance.num_fds()
    for _ in range(3):  # Finished transactions are kept for 32 s, so memory levels off only then.
        assert (await call.say("Hold on, please.")).lines == ["take_your_time"]
        since = len(call.handset.audible)
        used.append(await flood())
        assert not any(call.handset.audible[since:])
    assert (await call.say("How much is a cleaning?")).lines[0] == "Price"
    await call.end()
    print(f"memory after each thousand: {used}")
    assert used[2] - used[1] < 15e6
    async with asyncio.timeout(150):  # A call whose BYE was lost in the flood ends by its silence.
        while appliance.num_fds() > descriptors:
            await asyncio.sleep(1)
    verdict = await verify(rig.store.log)
    assert verdict.calls > 300, verdict
    assert verdict.violations == []
    assert "ERROR" not in (tmp_path / "log").read_text()
