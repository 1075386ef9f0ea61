"""The appliance as a service: it tells systemd how it is, and lets calls finish when stopped."""

import asyncio
import logging
import os
import signal
import socket
from contextlib import AsyncExitStack, suppress

from appliance import web
from appliance.call.reception import open_reception
from appliance.config.config import Config
from appliance.operations.diagnostics import keeping_diagnostics
from appliance.operations.monitor import Monitor
from appliance.telephony.settings import port_of, uri
from appliance.waiting import every

FEED_EVERY_S = 2
log = logging.getLogger(__name__)


def notify(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            address = address.replace("@", "\0", address.startswith("@"))
            with suppress(BlockingIOError):  # A busy systemd must not stop the calls.
                systemd.sendto(state.encode(), socket.MSG_DONTWAIT, address)


async def serve(config: Config, drain_s: float, also: str = "") -> None:
    stop, sip, support = asyncio.Event(), config.sip, config.support
    async with AsyncExitStack() as stack:
        days = config.retention.diagnostics_days
        stack.enter_context(keeping_diagnostics(support.diagnostics, days))
        reception = await stack.enter_async_context(open_reception(config))
        monitor = Monitor(reception)
        try:
            listener = stack.enter_context(web.listen(support.listen, support.port))
        except OSError as error:  # No reason to leave the phone unanswered.
            log.error("no health or metrics on support.port %d: %s", support.port, error.strerror)
        else:
            await stack.enter_async_context(web.serving(monitor.application, listener))

        async def feed_watchdog() -> None:
            if monitor.is_progressing():
                notify("WATCHDOG=1")

        stack.callback(asyncio.create_task(every(FEED_EVERY_S, feed_watchdog)).cancel)
        for each in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
        notify("READY=1")
        print(f"ready {uri(sip, f'{sip.listen}:{port_of(sip)}', sip.extension)}{also}", flush=True)
        await stop.wait()
        notify("STOPPING=1")
        await reception.drain(drain_s)
