"""`clinicline run` and `clinicline demo --serve`."""

import asyncio
import signal
from datetime import datetime
from pathlib import Path

from appliance.call.reception import open_reception
from appliance.config.config import Config, load_config
from appliance.sandbox import demo_clinic
from appliance.telephony.settings import port_of, uri


async def serve(config: Config, drain_s: float, also: str = "") -> None:
    stop, sip = asyncio.Event(), config.sip
    async with open_reception(config, drain_s):
        for each in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
        print(f"ready {uri(sip, f'{sip.listen}:{port_of(sip)}', sip.extension)}{also}", flush=True)
        await stop.wait()


async def serve_demo(
    folder: Path, sip_port: int, pms_port: int, now: datetime | None, pms_delay_ms: int
) -> None:
    with demo_clinic.running_pms(pms_port, demo_clinic.today_at(now), pms_delay_ms) as (port, _):
        table = demo_clinic.settings(sip_port, port, now)
        path = demo_clinic.write_config(folder, table)
        config = load_config(path)
        await serve(config, drain_s=1, also=f" pms {table['pms']['url']} config {path}")
