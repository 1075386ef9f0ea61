"""The support bundle: a zip, made in memory, encrypted to support's public key."""

import io
import json
import platform
import shutil
import time
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import psutil

from appliance.config.config import Config
from appliance.errors import UserError
from appliance.operations import age
from appliance.operations.health import ask_health

LARGEST_BYTES = 1_000_000_000
_PMS_KEYS = {"kind", "share", "booking", "requests_per_minute", "plain_http_host"}


def as_json(value: object) -> str:
    return json.dumps(value, indent=2, default=str)


def _settings(config: Config) -> dict[str, Any]:
    """A third party's [pms] keys may hold a secret, and so may a webhook's URL."""
    pms = {name: value for name, value in config.pms if name in _PMS_KEYS}
    left_out: dict[str, Any] = {"pms": True, "orders": {"webhook_url"}}
    return config.model_dump(mode="json", exclude=left_out) | {"pms": pms}


def _machine(folder: Path) -> dict[str, object]:
    disk = shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists()))
    packages = (each.metadata for each in distributions())
    return {
        "system": platform.freedesktop_os_release().get("PRETTY_NAME"),
        "kernel": platform.release(),
        "python": platform.python_version(),
        "cores": psutil.cpu_count(),
        "load": psutil.getloadavg(),
        "memory": psutil.virtual_memory()._asdict(),
        "disk": disk._asdict(),
        "packages": {each["Name"]: each["Version"] for each in packages},
    }


async def make_bundle(
    config: Config, to: Sequence[str], days: int, transcripts: Mapping[str, object], reason: str
) -> bytes:
    health, folder = await ask_health(config.support), config.support.diagnostics
    texts = {
        "config.json": as_json(_settings(config)),
        "machine.json": as_json(_machine(config.store.database.parent)),
        "health.json": as_json(asdict(health) if health else "the service is not running"),
    } | {f"transcripts/{call}.json": as_json(each) for call, each in transcripts.items()}
    files = [
        path
        for pattern in ("calls.jsonl*", "appliance.log*")
        for path in sorted(folder.glob(pattern))
        if not path.is_symlink() and time.time() - path.stat().st_mtime < days * 24 * 3600
    ]
    manifest = {
        "made": datetime.now(UTC),
        "patient data": f"transcripts of {', '.join(transcripts)}: {reason}"
        if transcripts
        else "none",
        "files": [*texts, *(path.name for path in files)],
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in ({"manifest.json": as_json(manifest)} | texts).items():
            archive.writestr(name, text)
        for path in files:
            archive.write(path, path.name)
    return age.encrypt(content.getvalue(), to)


def unpack(bundle: Path, identity: Path, folder: Path) -> None:
    if folder.exists():
        raise UserError(f"{folder} exists already. Name a new folder with --out.")
    try:
        with zipfile.ZipFile(io.BytesIO(age.decrypt(bundle, identity))) as archive:
            if sum(each.file_size for each in archive.infolist()) > LARGEST_BYTES:
                raise UserError(f"{bundle} unpacks to more than the limit of 1 GB.")
            folder.mkdir(mode=0o700, parents=True)
            archive.extractall(folder)
    except zipfile.BadZipFile as error:
        raise UserError(f"{bundle} is not a support bundle.") from error
