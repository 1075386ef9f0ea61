"""HTTP for adapters: verified TLS, one origin, one rate budget, and errors without patient data."""

import asyncio
import json
import re
import ssl
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import timedelta
from decimal import Decimal
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx

from appliance.config.pms import Pms
from appliance.errors import UserError
from appliance.pms.budget import Budget, Rate
from appliance.pms.context import Context
from appliance.pms.errors import Conflict, Gone, PmsError, Rejected, Throttled

Row = dict[str, Any]

AGENT = f"Clinicline/{version('clinicline')}"
HOP_TIMEOUT_S = 4
_CONNECT_TIMEOUT_S = 3  # Ends first, because only then is it known that nothing was sent.
LARGEST_REPLY_BYTES = 20_000_000
MOST_PAGES = 50
_KEEP_ALIVE_S = 55  # Longer than a caller's turn, so that no read waits for a TLS handshake.


def usual_error(status: int, body: bytes) -> type[PmsError]:
    is_refusal = httpx.codes.is_client_error(status) and status != httpx.codes.REQUEST_TIMEOUT
    kinds = {404: Gone, 409: Conflict, 410: Gone, 412: Conflict, 429: Throttled}
    return kinds.get(status, Rejected if is_refusal else PmsError)


def segment(id: object) -> str:
    """An id from the PMS stays one segment of a path."""
    return quote(str(id), safe="").replace("..", "%2E%2E")


async def every_page(read: Callable[[int], Awaitable[tuple[list[Row], bool]]]) -> list[Row]:
    """`read` gives the rows of a page, counting from 1, and whether there may be more."""
    rows: list[Row] = []
    for page in range(1, MOST_PAGES + 1):
        found, has_more = await read(page)
        rows += found
        if not has_more:
            return rows
    raise PmsError(f"a list has more than {MOST_PAGES} pages")


@cache
def _tls(ca_file: Path | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise UserError(f"pms.ca_file: {ca_file} is not a readable PEM certificate.") from error


class Http:
    def __init__(
        self,
        settings: Pms,
        context: Context,
        rate: Rate,
        *,
        url: object,
        headers: Mapping[str, str] | None = None,
        auth: httpx.Auth | None = None,
        error_for: Callable[[int, bytes], type[PmsError]] = usual_error,
    ) -> None:
        if not all(re.fullmatch(r"[ -~]*[!-~]", each) for each in (headers or {}).values()):
            raise UserError("The secret in [pms] must be one line of plain ASCII, and not empty.")
        self.budget = Budget(rate, settings.share, context)
        self.clock_ahead: timedelta | None = None  # Of the server's, as of its latest reply.
        self._context, self._error_for = context, error_for
        self.client = httpx.AsyncClient(
            base_url=str(url),
            headers={"Accept": "application/json", "User-Agent": AGENT, **(headers or {})},
            auth=auth,
            verify=_tls(settings.ca_file),
            timeout=httpx.Timeout(None, connect=_CONNECT_TIMEOUT_S, pool=_CONNECT_TIMEOUT_S),
            limits=httpx.Limits(max_connections=32, keepalive_expiry=_KEEP_ALIVE_S),
            transport=context.transport,
            trust_env=False,
        )

    async def get(self, url: str, params: Mapping[str, Any] | None = None) -> Any:
        return (await self.send("GET", url, params=params))[0]

    async def send(
        self, method: str, url: str, *, also: Budget | None = None, **options: Any
    ) -> tuple[Any, httpx.Headers]:
        """The reply's JSON, or None if it is empty, and its headers. Redirects are errors."""
        request, home = self.client.build_request(method, url, **options), self.client.base_url
        if (request.url.scheme, request.url.netloc) != (home.scheme, home.netloc):
            raise Rejected("a link leads to another server")
        for budget in filter(None, (also, self.budget)):
            await budget.take()
        response, body = await self._exchange(request)
        with suppress(KeyError, ValueError, TypeError):
            self.clock_ahead = parsedate_to_datetime(response.headers["date"]) - self._context.now()
        if not response.is_success:
            error = self._error_for(response.status_code, body)
            if error is Throttled:
                (also or self.budget).block(self._wait_asked_s(response.headers))
            raise error(f"HTTP {response.status_code}")
        try:
            return json.loads(body, parse_float=Decimal) if body else None, response.headers
        except (ValueError, RecursionError) as error:
            raise PmsError("the reply is not JSON") from error

    async def _exchange(self, request: httpx.Request) -> tuple[httpx.Response, bytes]:
        try:
            async with asyncio.timeout(HOP_TIMEOUT_S):
                response = await self.client.send(request, stream=True)
                try:
                    return response, await _body(response)
                finally:
                    await response.aclose()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as error:
            raise Rejected(f"cannot connect: {str(error) or type(error).__name__}") from error
        except (httpx.HTTPError, TimeoutError) as error:
            raise PmsError(f"no whole reply came: {type(error).__name__}") from error

    def _wait_asked_s(self, headers: httpx.Headers) -> float:
        server_now = self._context.now() + (self.clock_ahead or timedelta())
        after, waits = headers.get("retry-after", ""), [0.0]
        with suppress(KeyError, ValueError):
            waits.append(int(headers["x-ratelimit-reset"]) - server_now.timestamp())
        with suppress(ValueError, TypeError):
            waits.append((parsedate_to_datetime(after) - server_now).total_seconds())
        return max(*waits, int(after) if after.isdecimal() else 0)


async def _body(response: httpx.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > LARGEST_REPLY_BYTES:
            raise PmsError(f"the reply is over {LARGEST_REPLY_BYTES:,} bytes")
    return bytes(body)
