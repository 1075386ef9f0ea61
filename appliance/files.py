"""Reads files that people give us, and writes ours so that they survive a power cut."""

import fcntl
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from appliance.errors import UserError


def read_at_most(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    if len(content) > most_bytes:
        raise UserError(f"{path} is larger than the limit of {most_bytes:,} bytes.")
    return content


def read_typed(path: Path, most_bytes: int) -> str:
    """Text pasted from a web page or an email has no-break spaces, which nobody can see."""
    content = io.BytesIO(read_at_most(path, most_bytes))
    try:
        return io.TextIOWrapper(content, "utf-8-sig").read().replace("\u00a0", " ")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def make_private(path: Path) -> None:
    """It belongs to the service, even when root makes it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    if os.geteuid() == 0:
        folder = path.parent.stat()
        os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def put_in_place(partial: Path, path: Path) -> None:
    _sync(partial)
    partial.replace(path)
    _sync(path.parent)


def write_durably(path: Path, content: bytes) -> None:
    if path.is_dir():
        raise UserError(f"{path} is a folder. Name a file in it.")
    partial = path.with_name(f"{path.name}.partial")
    make_private(partial)
    partial.write_bytes(content)
    put_in_place(partial, path)


@contextmanager
def alone_with(folder: Path) -> Iterator[None]:
    make_private(folder / ".lock")
    with (folder / ".lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
