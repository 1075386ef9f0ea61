"""`clinicline pms check`."""

import logging

from appliance.cli.terminal import show
from appliance.config.config import Config
from appliance.pms.check import Check
from appliance.pms.connect import adapter_for


async def check_pms(config: Config) -> bool:
    logging.getLogger("appliance").setLevel(logging.ERROR)
    adapter, passed = adapter_for(config), True
    async with adapter.http.client:
        check = Check(adapter, config.clinic_rules())
        async for seen in check.run():
            show(f"{'FAIL' if seen.failed else 'ok':<4} {seen.ms:>5} ms  {seen.what}: {seen.found}")
            passed &= not seen.failed
    if check.advice:
        print("\nTo look at:")
    for advice in check.advice:
        show(f"- {advice}")
    return passed
