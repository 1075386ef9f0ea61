"""Serves a stand-in for a practice system over HTTP."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from email.utils import formatdate

import httpx
import uvicorn
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

Handler = Callable[[httpx.Request], httpx.Response]


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # They belong to whoever started it.


def listen(port: int = 0) -> socket.socket:
    listener = socket.create_server(("127.0.0.1", port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@asynccontextmanager
async def serving(
    handle: Handler, listener: socket.socket, delay_s: float = 0, **tls: str
) -> AsyncIterator[None]:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        asked = Request(scope, receive)
        content = await asked.body()
        await asyncio.sleep(delay_s)
        request = httpx.Request(
            asked.method, str(asked.url), headers=asked.headers.raw, content=content
        )
        reply = handle(request)
        reply.headers.setdefault("Date", formatdate(usegmt=True))
        await Response(reply.content, reply.status_code, reply.headers)(scope, receive, send)

    settings = uvicorn.Config(
        application,
        log_config=None,
        log_level="critical",
        lifespan="off",
        date_header=False,
        timeout_keep_alive=60,
        ssl_certfile=tls.get("certificate"),
        ssl_keyfile=tls.get("key"),
    )
    server = _Server(settings)
    running = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = server.force_exit = True
        await running
