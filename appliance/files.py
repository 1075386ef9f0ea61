"""Files that must survive a power cut, and belong to the service even when root makes them."""

import os
from pathlib import Path


def make_private(path: Path) -> None:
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
    partial = path.with_name(f"{path.name}.partial")
    make_private(partial)
    partial.write_bytes(content)
    put_in_place(partial, path)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
