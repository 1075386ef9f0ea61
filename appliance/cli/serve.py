"""`clinicline demo --serve`."""

from datetime import datetime
from pathlib import Path

from appliance.config.config import load_config
from appliance.operations.service import serve
from appliance.sandbox import demo_clinic


async def serve_demo(
    folder: Path, sip_port: int, pms_port: int, now: datetime | None, pms_delay_ms: int
) -> None:
    with demo_clinic.running_pms(pms_port, demo_clinic.today_at(now), pms_delay_ms) as (port, _):
        table = demo_clinic.settings(sip_port, port, now)
        path = demo_clinic.write_config(folder, table)
        await serve(load_config(path), drain_s=1, also=f" pms {table['pms']['url']} config {path}")
