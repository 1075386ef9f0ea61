"""The work of `status` and `doctor`."""

import asyncio
import json
import logging
import time
from dataclasses import asdict

from appliance.cli.terminal import show
from appliance.config.config import Config
from appliance.errors import UserError
from appliance.operations.health import ask_health


async def print_status(config: Config, wait_s: int, *, as_json: bool) -> bool:
    until = time.monotonic() + wait_s
    while not (health := await ask_health(config.support)) or health.problems:
        if time.monotonic() >= until:
            break
        await asyncio.sleep(1)
    if health is None:
        raise UserError("The service is not running. To see why, run: clinicline doctor")
    if as_json:
        print(json.dumps(asdict(health)))
    else:
        state = "paused" if health.paused else "not well" if health.problems else "answering"
        print(
            f"Clinicline {health.version} is {state}, with {health.live_calls} calls in progress."
        )
        for problem in health.problems:
            print(f"- {problem}")
    return not health.problems


async def print_findings(config: Config) -> bool:
    from appliance.operations.doctor import Doctor

    logging.getLogger("appliance").setLevel(logging.ERROR)
    passed = True
    async for finding in Doctor(config).examine():
        show(f"{finding.verdict:<4}  {finding.what:<9}  {finding.detail}")
        passed &= finding.verdict != "FAIL"
    return passed
