"""Two ways of waiting that asyncio leaves out."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from appliance.privacy import log_failure


async def first_of(*work: Coroutine[Any, Any, Any], within_s: float) -> None:
    """Waits until one finishes or time is up, and cancels the rest."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, timeout=within_s, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in done:
        task.result()


async def every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await job()
        except Exception as error:
            log_failure("upkeep", error)
