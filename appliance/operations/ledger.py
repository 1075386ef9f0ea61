"""Decisions that restoring an older backup must not undo. They are kept beside the backups.

Each is an opaque id, so the files name nobody.
"""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

from appliance.files import alone_with, write_durably
from appliance.store.jobs import Job


class Ledger(StrEnum):
    ERASED = "erased.txt"
    HELD = "held-calls.txt"
    ENDED_LOGINS = "ended-logins.txt"


def mark_of(job: Job) -> str:
    """A job's number is given out again after a restore."""
    return f"order-{job.id}-{job.at.timestamp()}"


def listed(folder: Path, ledger: Ledger) -> set[str]:
    return set((folder / ledger).read_text().split()) if (folder / ledger).exists() else set()


def note(folder: Path, ledger: Ledger, ids: Iterable[str]) -> None:
    with alone_with(folder):
        write_durably(folder / ledger, "\n".join(listed(folder, ledger).union(ids)).encode())


def strike(folder: Path, ledger: Ledger, ids: Iterable[str]) -> None:
    with alone_with(folder):
        write_durably(folder / ledger, "\n".join(listed(folder, ledger).difference(ids)).encode())
