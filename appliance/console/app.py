"""Puts the pages together, behind headers that allow nothing from anywhere else."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from appliance import web
from appliance.config.config import Config
from appliance.console import calls, doors, orders, overview, settings, trial, worklist
from appliance.console.certificate import tls_files
from appliance.console.site import Site
from appliance.errors import UserError
from appliance.privacy import log_failure
from appliance.store.store import open_store
from appliance.waiting import every

GUARDED = [
    route
    for part in (doors, worklist, calls, overview, orders, settings, trial)
    for route in part.ROUTES
]
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self';"
        b" connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    ),
    (b"cache-control", b"no-store"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


def _with_headers(application: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await application(scope, receive, send_with_headers)

    return wrapped


async def _problem(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        log_failure("a console page", error)
        error = HTTPException(500, "Something went wrong. Ask IT to run: clinicline doctor")
    site: Site = request.app.state.site
    return site.render("problem", error.status_code, detail=error.detail)


@asynccontextmanager
async def open_console(config: Config) -> AsyncIterator[Site]:
    static = Mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    handlers = dict.fromkeys((HTTPException, Exception), _problem)
    application = Starlette(routes=[*doors.OPEN, *GUARDED, static], exception_handlers=handlers)
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(
            open_store(config.store.database, config.store.key_file)
        )
        state, site, watch = application.state, Site(config, store), worklist.Watch(store)
        state.site, state.watch, state.trials = site, watch, trial.Trials(config, store, stack)
        stack.callback(asyncio.create_task(every(worklist.POLL_S, watch.poll)).cancel)
        try:
            listener = stack.enter_context(web.listen(config.console.listen, config.console.port))
        except OSError as error:
            fix = "It may be running already. If not, check console.listen and console.port"
            raise UserError(f"The console cannot listen: {error.strerror}. {fix}.") from error
        async with web.serving(_with_headers(application), listener, *tls_files(config.console)):
            yield site
