"""`clinicline demo --serve`."""

from contextlib import AsyncExitStack
from datetime import datetime
from pathlib import Path

from appliance.cli.console import invitation
from appliance.config.config import load_config
from appliance.operations.service import serve
from appliance.sandbox import demo_clinic
from appliance.sandbox.rig import running_console
from appliance.store.store import open_store


async def serve_demo(
    folder: Path, sip_port: int, pms_port: int, now: datetime | None, pms_delay_ms: int
) -> None:
    async with AsyncExitStack() as stack:
        today = demo_clinic.today_at(now)
        port, _ = stack.enter_context(demo_clinic.running_pms(pms_port, today, pms_delay_ms))
        table = demo_clinic.settings(sip_port, port, now)
        config = load_config(path := demo_clinic.write_config(folder, table))
        async with open_store(config.store.database, config.store.key_file):
            link = await invitation(config, "demo", "manager")
        await stack.enter_async_context(running_console(path))
        also = f" pms {table['pms']['url']} config {path}\nconsole {config.console.address}"
        await serve(config, drain_s=1, also=f"{also} one-time login {link}")
