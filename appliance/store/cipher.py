"""SQLCipher files. There is no way to open one without a cipher and its own key."""

import fcntl
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlcipher3 import dbapi2 as sqlcipher

from appliance.errors import UserError
from appliance.files import make_private, put_in_place

Progress = Callable[[int, int], None]  # How much is done, of how much.

_BUSY_TIMEOUT_S = 5
_PAGES_A_STEP = 500


@contextmanager
def using(database: Path, *, alone: bool = False) -> Iterator[None]:
    """Whoever swaps the file for another must be alone with it."""
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = os.open(database.parent, os.O_RDONLY)
    try:
        try:
            fcntl.flock(folder, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError as error:
            fix = "Stop the service first" if alone else "Wait for the rotation or restore to end"
            raise UserError(f"{database} is in use. {fix}.") from error
        yield
    finally:
        os.close(folder)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlcipher.Error, MemoryError) as error:  # A page that fails its HMAC may be either.
        raise UserError(f"{path} cannot be used: {str(error) or 'it is damaged'}.") from error


def connect(path: Path, keys: Sequence[str]) -> Any:
    """With whichever key opens it. A new file takes the first."""
    if not path.exists():
        make_private(path)
    for key in keys:
        connection = sqlcipher.connect(
            path, timeout=_BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
        )
        try:
            connection.execute(f"PRAGMA key = \"x'{key}'\"")
            cipher = connection.execute("PRAGMA cipher_version").fetchone()
            if not cipher or not cipher[0].startswith("4."):
                raise UserError("SQLCipher 4 is not available, so patient data cannot be stored.")
            connection.execute("PRAGMA cipher_log_level = NONE")
            connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()
        except BaseException as error:
            connection.close()
            if type(error) is not sqlcipher.DatabaseError:
                raise
        else:
            connection.execute("PRAGMA temp_store = MEMORY")
            return connection
    raise UserError(
        f"No key opens {path}: wrong key, or damage. Nothing was changed."
        " Get its key with clinicline keys recover, or restore another backup."
    )


def copy(source: Path, keys: Sequence[str], target: Path, progress: Progress) -> None:
    """A snapshot under the first key, while others go on writing. `target` is whole or absent."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with (
            explained(source),
            closing(connect(source, keys)) as reading,
            closing(connect(partial, keys[:1])) as writing,
        ):
            writing.execute("PRAGMA journal_mode = OFF")
            reading.execute("BEGIN")  # Or each write by a call would start the copy again.
            reading.execute("SELECT count(*) FROM sqlite_schema").fetchone()
            reading.backup(
                writing, pages=_PAGES_A_STEP, progress=lambda _, left, of: progress(of - left, of)
            )
            # A page of zeros is copied without complaint, and must not pass as a good backup.
            if writing.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise UserError(f"{source} is damaged. Restore an earlier backup.")
        put_in_place(partial, target)
    finally:
        partial.unlink(missing_ok=True)
