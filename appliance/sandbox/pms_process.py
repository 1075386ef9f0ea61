"""Serves the demo clinic over HTTP on loopback, in a process of its own, until stdin closes."""

import asyncio
import signal
import socket
import sys
from datetime import date

from appliance.sandbox.fhir_server import FhirServer
from appliance.sandbox.practice import records
from appliance.sandbox.serving import serving


async def serve(listener: socket.socket, today: date, delay_s: float) -> None:
    async with serving(FhirServer(records(today)).handle, listener, delay_s):
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    descriptor, day, delay_ms = sys.argv[1:]
    asyncio.run(
        serve(socket.socket(fileno=int(descriptor)), date.fromisoformat(day), int(delay_ms) / 1000)
    )
