"""Reads standard input without stopping the event loop."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress


async def input_lines() -> AsyncIterator[str]:
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str](maxsize=1)

    def pump() -> None:
        with (
            suppress(RuntimeError, asyncio.CancelledError),  # The command ended first.
            open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as file,
        ):
            for line in file:
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
            loop.call_soon_threadsafe(loop.create_task, lines.put(""))

    # A daemon, because a blocked read must not keep a finished command alive.
    threading.Thread(target=pump, daemon=True).start()
    while line := await lines.get():
        yield line
