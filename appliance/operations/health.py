"""A box's health, as its own endpoint gives it and `status` reads it. No patient data."""

from dataclasses import dataclass

import httpx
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
    host = "127.0.0.1" if support.listen == "0.0.0.0" else support.listen
    try:
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=2) as client:
            reply = await client.get(f"http://{host}:{support.port}/health")
        return TypeAdapter(Health).validate_json(reply.content)
    except (httpx.HTTPError, ValidationError):
        return None
