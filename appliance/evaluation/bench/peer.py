"""Times another agent on the same sentences, with the same handset."""

import asyncio
import os
import shlex
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress

from appliance.errors import UserError
from appliance.evaluation.bench.samples import REPLY, Samples
from appliance.evaluation.voice_rig import LINE_NOISE_DB, Callers
from appliance.sandbox.demo_clinic import HOST, free_udp_port
from appliance.sandbox.handset import Handset

_BETWEEN_SENTENCES_MS = 2500  # Its replies come a sentence at a time.


async def time_peer(command: str, callers: Callers, lines: Sequence[tuple[str, int]]) -> Samples:
    """`command` is given a SIP port, and prints "ready". `lines` have their voices."""
    port, samples = free_udp_port(), Samples()
    peer = await asyncio.create_subprocess_exec(
        *shlex.split(command),
        str(port),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        process_group=0,
    )
    try:
        assert peer.stdout
        while not (printed := await peer.stdout.readline()).startswith(b"ready"):
            if not printed:
                raise UserError(
                    f"The peer did not start. Run it alone to see why: {command} {port}"
                )
        handset = Handset(
            callers.phone, callers.phone.dial(f"sip:700@{HOST}:{port}"), LINE_NOISE_DB
        )
        await handset.listen()
        for line, voice in lines:
            await handset.speak(await callers.mouths.audio(line, voice))
            wait_ms = (await handset.listen()).wait_ms
            samples.counts.update({"turns": 1, "unanswered": wait_ms is None})
            samples.ms[REPLY] += [] if wait_ms is None else [wait_ms]
            while (await handset.listen(_BETWEEN_SENTENCES_MS)).wait_ms is not None:
                pass
        await handset.hang_up()
    finally:
        with suppress(ProcessLookupError):
            os.killpg(peer.pid, signal.SIGKILL)
        await peer.wait()
    return samples
