"""What the commands print with."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def show(text: str) -> None:
    """Words from a caller or a PMS must not reach the terminal as control codes."""
    print("".join(character if character.isprintable() else " " for character in text))


@contextmanager
def long_job(title: str) -> Iterator[Callable[[int, int], None]]:
    """Shows a progress bar, and leaves the CPU to any live call."""
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
