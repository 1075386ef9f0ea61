"""Books by voice from another network: `place_call.py HOST BOX PMS_URL DATABASE KEYS`.

It has a process of its own, because pjsua2 allows one telephone in each.
"""

import asyncio
import sys
from datetime import date
from pathlib import Path

import httpx

from appliance.evaluation.bench.cooperative import record_of
from appliance.evaluation.report import explanation
from appliance.evaluation.scenario import Scenario
from appliance.evaluation.voice_rig import open_callers, run_by_voice
from appliance.sandbox.persona import Person
from appliance.sandbox.rig import Rig
from appliance.store.store import open_store

PATIENT = Person("Marcus Holloway", date(1961, 8, 23))
BOOKING = {"turns": ["I'd like a cleaning on Thursday, please."], "books": "Marcus Holloway"}


async def main(host, box, url, database, keys):
    scenario = Scenario.model_validate({"name": "booking", "patient": PATIENT} | BOOKING)
    async with (
        open_callers(2, host=host, number="2125550177") as callers,
        open_store(Path(database), Path(keys)) as store,
        httpx.AsyncClient(base_url=url, trust_env=False) as pms,
    ):
        await pms.put("Patient/marcus", json=record_of(PATIENT))
        print("dialling", flush=True)
        rig = Rig(f"sip:700@{box}", store, pms, None, None, 0)
        graded = (await run_by_voice(callers.dialler(rig), scenario, 1)).graded
    return explanation(graded) if graded.failures else None


sys.exit(asyncio.run(main(*sys.argv[1:])))
