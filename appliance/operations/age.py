"""Encryption to public keys, in the age format, so that a box needs no private key."""

from collections.abc import Sequence
from pathlib import Path

import pyrage

from appliance.config.secrets import read_secret
from appliance.errors import UserError
from appliance.files import write_durably


def make_pair(path: Path) -> str:
    """Writes the private key, and returns the public one."""
    if path.exists():
        raise UserError(f"{path} exists. Whatever was encrypted to it would be lost with it.")
    identity = pyrage.x25519.Identity.generate()
    write_durably(path, f"# public key: {identity.to_public()}\n{identity}\n".encode())
    return str(identity.to_public())


def encrypt(content: bytes, public_keys: Sequence[str]) -> bytes:
    try:
        recipients = [pyrage.x25519.Recipient.from_str(key.strip()) for key in public_keys]
    except pyrage.RecipientError as error:
        raise UserError("That is not an age public key. One starts with age1.") from error
    return bytes(pyrage.encrypt(content, recipients))


def decrypt(path: Path, identity_file: Path) -> bytes:
    lines = [line for line in read_secret(identity_file).splitlines() if line.startswith("AGE-")]
    if not lines:
        raise UserError(f"{identity_file} is not a private key from: clinicline keys pair")
    try:
        identities = [pyrage.x25519.Identity.from_str(line.strip()) for line in lines]
        return bytes(pyrage.decrypt(path.read_bytes(), identities))
    except (pyrage.IdentityError, pyrage.DecryptError) as error:
        raise UserError(f"{identity_file} does not open {path}: {error}.") from error
