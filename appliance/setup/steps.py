"""Runs one long set-up command, with live progress and a log."""

import subprocess
import time
from collections import deque
from pathlib import Path

from rich.console import Console
from rich.text import Text

from appliance.errors import UserError
from appliance.profiles import cache_dir

console = Console(stderr=True, highlight=False, markup=False)


def run_step(title: str, *command: str | Path) -> None:
    log_path = cache_dir() / "setup.log"
    started, tail = time.monotonic(), deque[str](maxlen=8)
    console.print(f"{title} ...")
    with (
        log_path.open("a") as log,
        console.status("") as status,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
        ) as process,
    ):
        assert process.stdout
        for line in process.stdout:
            log.write(line)
            tail.append(line[:300].rstrip())
            progress = f"{time.monotonic() - started:4.0f} s  {line.strip()}"
            status.update(Text(progress, style="dim", no_wrap=True, overflow="ellipsis"))
    if process.returncode:
        raise UserError("\n".join([f"{title} failed. The whole output is in {log_path}.", *tail]))
    console.print(f"  done in {time.monotonic() - started:.0f} s", style="green")
