"""A box's health, as its own endpoint gives it and `status` reads it. No patient data."""

import asyncio
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException

from pydantic import TypeAdapter, ValidationError

from appliance.config.storage import Support

LEAST_FREE_BYTES = 1_000_000_000


@dataclass(frozen=True)
class Health:
    version: str
    problems: list[str]  # Each names its fix.
    paused: bool
    registered: bool | None  # None for a trunk, which does not register.
    pms_up: bool
    store_up: bool
    workers_up: bool
    live_calls: int
    free_bytes: int
    backed_up_at: float  # Unix time, or 0.


async def ask_health(support: Support) -> Health | None:
    """None if the service is not running."""
    try:
        return TypeAdapter(Health).validate_json(await asyncio.to_thread(_fetch, support))
    except (OSError, HTTPException, ValidationError):
        return None


def _fetch(support: Support) -> bytes:
    """Without httpx, which takes longer to import than the rest of `status` takes to run."""
    host = "127.0.0.1" if support.listen == "0.0.0.0" else support.listen
    with closing(HTTPConnection(host, support.port, timeout=2)) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().read()
