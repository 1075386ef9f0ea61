"""Serves the demo clinic over HTTP on loopback, in a process of its own, until stdin closes."""

import asyncio
import signal
import socket
import sys
from datetime import date

import httpx
import uvicorn
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from appliance.sandbox.fhir_server import FhirServer
from appliance.sandbox.practice import records


async def serve(listener: socket.socket, today: date, delay_s: float) -> None:
    clinic = FhirServer(records(today))

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        asked = Request(scope, receive)
        content = await asked.body()
        await asyncio.sleep(delay_s)
        request = httpx.Request(
            asked.method, str(asked.url), headers=asked.headers.raw, content=content
        )
        reply = clinic.handle(request)
        await Response(reply.content, reply.status_code, reply.headers)(scope, receive, send)

    settings = uvicorn.Config(
        application, log_level="critical", lifespan="off", timeout_keep_alive=60
    )
    serving = asyncio.create_task(uvicorn.Server(settings).serve([listener]))
    await asyncio.to_thread(sys.stdin.read)
    serving.cancel()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    descriptor, day, delay_ms = sys.argv[1:]
    asyncio.run(
        serve(socket.socket(fileno=int(descriptor)), date.fromisoformat(day), int(delay_ms) / 1000)
    )
