"""Cuts free windows of time into slots, for systems that give only the windows."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

Window = tuple[datetime, datetime]

GRID = timedelta(minutes=15)  # Fixed to the clock, so that offers stay the same between reads.


def starts_in(window: Window, length: timedelta) -> Iterator[datetime]:
    opens, closes = window
    start = opens + -(opens - opens.replace(minute=0, second=0, microsecond=0)) % GRID
    while start + length <= closes:
        yield start
        start += GRID


def without(window: Window, busy: Iterable[Window]) -> Iterator[Window]:
    opens, closes = window
    for start, end in sorted(busy):
        if opens < min(start, closes):
            yield opens, min(start, closes)
        opens = max(opens, end)
    if opens < closes:
        yield opens, closes
