"""Times the console's pages, and keeps ten worklists open and refreshing."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import httpx

from appliance.config.config import load_config
from appliance.console.accounts import Accounts, Role
from appliance.sandbox.rig import running_console
from appliance.store.store import Store
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item

CONSOLES, _HANDOFFS, _BROWSE_EVERY_S = 10, 10, 10
_PAGES = ("/worklist", "/calls", "/overview", "/orders", "/settings", "/try")


async def _slowest_page_ms(browser: httpx.AsyncClient, call: str) -> int:
    token = re.findall(r'name="csrf" value="([^"]+)', (await browser.get("/calls")).text)[0]
    searches = ({"who": "turner"}, {"who": "2125000123"}, {"who": "alice", "outcome": "moved"})
    requests = [browser.build_request("GET", path) for path in (*_PAGES, f"/calls/{call}")]
    requests += [
        browser.build_request("POST", "/calls", data=s | {"csrf": token}) for s in searches
    ]
    took = []
    for request in requests * 3:
        began = time.perf_counter()
        (await browser.send(request)).raise_for_status()
        took.append(time.perf_counter() - began)
    return round(1000 * max(took))


async def _watch(browser: httpx.AsyncClient, pages: asyncio.Queue[str]) -> None:
    """As the page's script does."""
    async with browser.stream("GET", "/worklist/events") as events:
        async for line in events.aiter_lines():
            if line.startswith("data:"):
                pages.put_nowait((await browser.get("/worklist/items")).text)


async def _browse(browser: httpx.AsyncClient) -> None:
    while True:
        for path in _PAGES:
            await browser.get(path)
            await asyncio.sleep(_BROWSE_EVERY_S / CONSOLES)


@asynccontextmanager
async def ten_consoles(folder: Path, store: Store) -> AsyncIterator[dict[str, int]]:
    """The time to screen ends when all ten have the item. No browser paints it."""
    address, pages = load_config(folder / "config.toml").console.address, asyncio.Queue[str]()
    token, slowest_s = await Accounts(store.database).invite("bench", Role.MANAGER), 0.0
    async with (
        running_console(folder / "config.toml"),
        httpx.AsyncClient(base_url=address, trust_env=False, timeout=30) as browser,
    ):
        await browser.post(f"/welcome/{token}", data={"password": token})
        tasks = [asyncio.create_task(_watch(browser, pages)) for _ in range(CONSOLES)]
        try:
            await asyncio.sleep(1)
            for number in range(_HANDOFFS):
                began, item = time.perf_counter(), Item(Reason.PERSON, message=f"<{number}>")
                await store.worklist.put(f"bench-{number}", datetime.now(UTC), item)
                for _ in range(CONSOLES):
                    while f"&lt;{number}&gt;" not in await pages.get():
                        pass
                slowest_s = max(slowest_s, time.perf_counter() - began)
            page_ms = await _slowest_page_ms(browser, await store.calls.latest() or "")
            tasks.append(asyncio.create_task(_browse(browser)))
            yield {
                "slowest page, ms": page_ms,
                "slowest hand-off to screen, ms": round(1000 * slowest_s),
            }
        finally:
            for task in tasks:
                task.cancel()
