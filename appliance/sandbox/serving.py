"""Serves a stand-in for a practice system over HTTP."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from email.utils import formatdate

import httpx
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from appliance import web

Handler = Callable[[httpx.Request], httpx.Response]


def listen(port: int = 0) -> socket.socket:
    return web.listen("127.0.0.1", port)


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

    async with web.serving(application, listener, **tls):
        yield
