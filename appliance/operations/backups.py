"""Backups, restores, escrow and rotation. Each leaves a whole database if it is killed."""

from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from appliance.config.storage import Storage
from appliance.errors import UserError
from appliance.files import alone_with, put_in_place, write_durably
from appliance.operations import age
from appliance.store.cipher import Progress, connect, copy, explained, using
from appliance.store.keys import new_key, parse_ring, ring_for, write_ring
from appliance.store.schema import MIGRATIONS

ESCROW = "keys.age"


def _named_now(prefix: str) -> str:
    return f"{prefix}-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}.db"


def _ring(storage: Storage) -> list[str]:
    return ring_for(storage.database, storage.key_file)


def require_database(storage: Storage) -> None:
    if not storage.database.exists():
        raise UserError(f"There is no database at {storage.database}. The first start makes one.")


def latest_backup(folder: Path) -> Path | None:
    return max(folder.glob("backup-*.db"), default=None)


def escrow(storage: Storage, keys: Sequence[str] | None = None) -> Path:
    """Beside the backups, so that that folder and a private key are enough to restore."""
    if not storage.escrow_to:
        raise UserError("Set store.escrow_to to a public key from: clinicline keys pair")
    ring = "\n".join(keys or _ring(storage)).encode()
    write_durably(storage.backups / ESCROW, age.encrypt(ring, storage.escrow_to))
    return storage.backups / ESCROW


def recover_keys(storage: Storage, escrowed: Path, identity: Path) -> None:
    """Adds to the ring, so that whatever this box could open before, it still can."""
    keys, own = parse_ring(age.decrypt(escrowed, identity).decode(), escrowed), []
    if storage.key_file.exists():
        try:
            own = _ring(storage)
        except UserError:  # Sealed by another board, or damaged.
            storage.key_file.rename(storage.key_file.with_name(_named_now("unreadable-key")))
    write_ring(storage.key_file, [*own, *keys])


def back_up(storage: Storage, progress: Progress) -> Path:
    require_database(storage)
    with using(storage.database), alone_with(storage.backups):
        for abandoned in storage.backups.glob("backup-*.partial*"):
            abandoned.unlink()
        if storage.escrow_to:
            escrow(storage)
        target = storage.backups / _named_now("backup")
        copy(storage.database, _ring(storage), target, progress)
    return target


def expire_backups(folder: Path, kept_for: timedelta) -> None:
    """Never the newest."""
    oldest, newest = (datetime.now(UTC) - kept_for).timestamp(), latest_backup(folder)
    for path in (*folder.glob("backup-*.db"), *folder.glob("replaced-*.db*")):
        if path != newest and path.stat().st_mtime < oldest:
            path.unlink()


def rotate(storage: Storage, progress: Progress) -> None:
    """The new key is stored before it is used, and the old one is kept for older backups."""
    require_database(storage)
    with using(storage.database, alone=True):
        keys = [new_key(), *_ring(storage)]
        _empty_log(storage.database, keys)
        if storage.escrow_to:
            escrow(storage, keys)
        write_ring(storage.key_file, keys)
        fresh = storage.database.with_suffix(".new")
        copy(storage.database, keys, fresh, progress)
        put_in_place(fresh, storage.database)


def restore(storage: Storage, backup: Path, progress: Progress) -> Path | None:
    """Returns where the database that it replaced is kept."""
    if not backup.is_file():
        newest = latest_backup(backup if backup.is_dir() else storage.backups)
        raise UserError(
            f"There is no backup at {backup}." + f" The newest is {newest}" * bool(newest)
        )
    if not storage.key_file.exists():
        raise UserError(f"There is no key at {storage.key_file}. Give the escrow key: --identity")
    database, kept = storage.database, None
    with using(database, alone=True):
        keys, fresh = _ring(storage), database.with_suffix(".new")
        _check_format(backup, keys)
        copy(backup, keys, fresh, progress)
        if database.exists():
            with suppress(UserError):  # It may be why we are restoring.
                _empty_log(database, keys)
            kept = database.with_name(_named_now("replaced"))
            kept.hardlink_to(database)
            with suppress(FileNotFoundError):
                Path(f"{database}-wal").rename(f"{kept}-wal")
        put_in_place(fresh, database)
    return kept


def _check_format(backup: Path, keys: Sequence[str]) -> None:
    """Any key opens an empty file, such as a failed copy leaves."""
    with explained(backup), closing(connect(backup, keys)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    if not 0 < version <= len(MIGRATIONS):
        why = "was written by a newer Clinicline" if version else "is empty"
        raise UserError(f"{backup} {why}. Nothing was changed.")


def _empty_log(database: Path, keys: Sequence[str]) -> None:
    """A write-ahead log left by a crash must not meet the file that takes this one's place."""
    with explained(database), closing(connect(database, keys)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
