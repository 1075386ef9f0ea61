"""Sets the demo clinic up in a folder: its config, its documents and its running PMS."""

import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Any

import tomli_w

from appliance.errors import UserError
from appliance.language.pack import languages
from appliance.sandbox import practice
from appliance.sandbox.serving import listen

HOST = "127.0.0.1"
MARK = "# Written by `clinicline demo`, which writes it again at each start.\n"
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday")


def free_udp_port() -> int:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


def free_port() -> int:
    with listen() as probe:
        return int(probe.getsockname()[1])


def today_at(now: datetime | None) -> date:
    moment = now or datetime.now(practice.ZONE)
    return (moment.astimezone(practice.ZONE) if moment.tzinfo else moment).date()


def settings(
    sip_port: int, pms_port: int, now: datetime | None, changes: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """`changes` go over the demo's own keys, section by section."""
    table: dict[str, Any] = {
        "profile": "demo",
        "clinic": {
            "name": practice.NAME,
            "region": "US",
            "timezone": practice.ZONE.key,
            "documents": "documents",
            "languages": list(languages()[1:]),
            "hours": dict.fromkeys(_WEEKDAYS, "08:30-18:00"),
        },
        "sip": {
            "transport": "udp",
            "listen": HOST,
            "port": sip_port,
            "rtp_port": 0,
            "also_from": ["127.0.0.0/8"],
        },
        "handoff": {"reception": "100", "clinical": "101", "after_hours": "102"},
        "pms": {
            "kind": "fhir",
            "url": f"http://{HOST}:{pms_port}/fhir",
            "requests_per_minute": 60_000,
        },
        "console": {"port": free_port()},
        "support": {"port": free_port()},
        "sandbox": {"now": now} if now else {},
    }
    for name, change in (changes or {}).items():
        table[name] = table.get(name, {}) | change if isinstance(change, dict) else change
    return table


def write_config(folder: Path, table: dict[str, Any]) -> Path:
    path = folder / "config.toml"
    if path.exists() and not path.read_text("utf-8", "replace").startswith(MARK):
        raise UserError(
            f"{path} is not the demo's, and would be overwritten. Choose another --dir."
        )
    if not (folder / "documents").exists():
        shutil.copytree(Path(__file__).parent / "documents", folder / "documents")
    path.write_text(MARK + tomli_w.dumps(table), "utf-8")
    return path


@contextmanager
def running_pms(
    port: int, today: date, delay_ms: int
) -> Iterator[tuple[int, subprocess.Popen[bytes]]]:
    """Yields the port, which is any free one if 0 was asked for, and the process."""
    try:
        listener = listen(port)
    except OSError as error:
        raise UserError(
            f"Cannot serve the demo clinic on port {port}: {error.strerror}."
        ) from error
    with listener:
        port, descriptor = listener.getsockname()[1], listener.fileno()
        arguments = map(str, (descriptor, today, delay_ms))
        command = [sys.executable, "-P", "-m", "appliance.sandbox.pms_process", *arguments]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=[descriptor])
    with process:
        try:
            yield port, process
        finally:
            process.kill()
