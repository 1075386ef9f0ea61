"""Secrets in files. One named `*.cred` is an encrypted systemd credential."""

import os
import subprocess
from pathlib import Path

from appliance.errors import UserError
from appliance.files import read_typed, write_durably

SEALED = ".cred"
_LARGEST_BYTES = 1_000_000  # As for a systemd credential.


def readable_path(path: Path) -> Path:
    """Within a service, systemd has already unsealed it."""
    folder = os.environ.get("CREDENTIALS_DIRECTORY")
    return Path(folder, path.stem) if folder and path.suffix == SEALED else path


def read_secret(path: Path) -> str:
    if (path := readable_path(path)).suffix == SEALED:
        return _creds("decrypt", path, str(path), "-").decode().strip()
    return read_typed(path, _LARGEST_BYTES).strip()


def write_secret(path: Path, text: str) -> None:
    content = f"{text}\n".encode()
    if path.suffix == SEALED:
        # Bound to no PCR: a firmware update would otherwise lose it for good.
        options = (f"--with-key={sealing()}", "--tpm2-pcrs=", "-", "-")
        content = _creds("encrypt", path, *options, given=content)
    write_durably(path, content)


def sealing() -> str:
    has_tpm = subprocess.run(["systemd-creds", "has-tpm2", "--quiet"], check=False).returncode == 0
    return "host+tpm2" if has_tpm else "host"


def _creds(verb: str, path: Path, *arguments: str, given: bytes = b"") -> bytes:
    command = ["systemd-creds", verb, f"--name={path.stem}", *arguments]
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    if done.returncode:
        why = done.stderr.decode().strip().rpartition("\n")[2]
        raise UserError(
            f"Could not {verb} {path} ({why}). It needs root, on the box that sealed it."
        )
    return done.stdout
