"""HTTP for adapters: verified TLS, one origin, one rate budget, and errors without patient data."""

import json
import ssl
import time
from contextvars import ContextVar
from decimal import Decimal
from typing import Any

import httpx

from appliance.config.config import Pms
from appliance.config.values import read_secret
from appliance.pms.contract import Conflict, Gone, PmsError, Rejected, Throttled

HOP_TIMEOUT_S = 4
LARGEST_REPLY_BYTES = 20_000_000
_WRITE_RESERVE = 0.2

# Set for the whole of a write, so that its checks may use the reserve too.
writing = ContextVar("writing", default=False)


class Budget:
    """A token bucket that never waits: a read that would have to is skipped."""

    def __init__(self, per_minute: int) -> None:
        self._size = self._tokens = float(per_minute)
        self._filled = time.monotonic()

    def take(self) -> None:
        now = time.monotonic()
        self._tokens = min(self._size, self._tokens + (now - self._filled) * self._size / 60)
        self._filled = now
        if not writing.get() and self._tokens < 1 + self._size * _WRITE_RESERVE:
            raise Throttled("the rate budget is spent")
        self._tokens -= 1


class Http:
    def __init__(self, settings: Pms, transport: httpx.AsyncBaseTransport | None = None) -> None:
        token = settings.token_file and read_secret(settings.token_file)
        is_tls = settings.url.scheme == "https"
        self._budget = Budget(settings.requests_per_minute)
        self.client = httpx.AsyncClient(
            base_url=str(settings.url),
            headers={"Authorization": f"Bearer {token}"} if token else {},
            verify=is_tls and ssl.create_default_context(cafile=settings.ca_file),
            timeout=HOP_TIMEOUT_S,
            transport=transport,
            trust_env=False,
        )

    async def send(self, method: str, url: str, **options: Any) -> tuple[Any, httpx.Headers]:
        """The reply's JSON, or None if it is empty, and its headers."""
        request, home = self.client.build_request(method, url, **options), self.client.base_url
        if (request.url.scheme, request.url.netloc) != (home.scheme, home.netloc):
            raise Rejected("a link leads to another server")
        self._budget.take()
        try:
            response = await self.client.send(request, stream=True)
            try:
                body = await _body(response)
            finally:
                await response.aclose()
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise Rejected(f"cannot connect: {error}") from error
        except httpx.HTTPError as error:
            raise PmsError(type(error).__name__) from error
        _check_status(response.status_code)
        try:
            return json.loads(body, parse_float=Decimal) if body else None, response.headers
        except (ValueError, RecursionError) as error:
            raise PmsError("the reply is not JSON") from error


async def _body(response: httpx.Response) -> bytearray:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > LARGEST_REPLY_BYTES:
            raise PmsError(f"the reply is over {LARGEST_REPLY_BYTES:,} bytes")
    return body


def _check_status(status: int) -> None:
    if not httpx.codes.is_success(status):
        is_refusal = httpx.codes.is_client_error(status) and status != httpx.codes.REQUEST_TIMEOUT
        kinds = {404: Gone, 409: Conflict, 410: Gone, 412: Conflict, 429: Throttled}
        raise kinds.get(status, Rejected if is_refusal else PmsError)(f"HTTP {status}")
