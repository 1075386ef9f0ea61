"""The key ring: the database's key, and then the retired ones that older backups need."""

import re
import secrets
from collections.abc import Iterable
from pathlib import Path

from appliance.config.secrets import SEALED, read_secret, write_secret
from appliance.errors import UserError


def parse_ring(text: str, source: Path) -> list[str]:
    keys = text.split()
    if not keys or not all(re.fullmatch(r"[0-9a-fA-F]{64}", key) for key in keys):
        raise UserError(f"{source} must hold keys of exactly 64 hexadecimal digits, one to a line.")
    return keys


def ring_for(database: Path, key_file: Path) -> list[str]:
    """Makes the first key only where there is no database."""
    if key_file.suffix != SEALED and not key_file.exists():
        create_ring(database, key_file)
    return parse_ring(read_secret(key_file), key_file)


def create_ring(database: Path, key_file: Path) -> None:
    if database.exists():
        raise UserError(
            f"{database} exists, but its key {key_file} does not. Restore the key from your copy"
            " (clinicline keys recover): a new one could not open the data."
        )
    write_ring(key_file, [new_key()])


def new_key() -> str:
    return secrets.token_hex(32)


def write_ring(key_file: Path, keys: Iterable[str]) -> None:
    write_secret(key_file, "\n".join(dict.fromkeys(keys)))
