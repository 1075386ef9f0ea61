"""Times each help page, and each command that needs no model, against a demo clinic of its own.

python evaluation/measure_commands.py [RUNS]
"""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import typer

from appliance.cli.main import app
from appliance.sandbox import demo_clinic

BUDGET_MS = 300
PLAN = Path(__file__).parents[1] / "docs/care-plan.example.json"
ORDERS = {"callback": "212 555 0100", "surgeries": {"Riverside Surgery": "212 555 0150"}}
# They run in this order, once in each round. {n} is the round.
COMMANDS = """
check-config
orders schema
orders submit plan.json --dry-run
orders submit plan.json
orders list
orders show {n}
orders approve {n} --by Noor
orders cancel {n}
users add Noor
users list
users remove Noor
status
worklist
calls list
calls list --number 2125550141
calls show
calls hold {call} --release
patient export --call {call} --reason timing
patient erase --call {call} --reason timing
audit
verify
pms check
expire
backup
restore {backup}
keys pair {n}.key
keys create
keys escrow
keys recover backups/keys.age --identity own.key
keys rotate
support-bundle --to {public}
read-bundle clinicline-support.age --identity own.key --out bundle-{n}
"""
# With no service running, and with no --yes.
EXIT_1 = ("status", "patient erase")


def help_pages(command: Any, words: str = "") -> Iterator[str]:
    yield f"{words}--help"
    for name, each in getattr(command, "commands", {}).items():
        yield from help_pages(each, f"{words}{name} ")


def run(folder: Path, line: str, typed: str = "") -> str:
    command = [sys.executable, "-m", "appliance", "--config", "config.toml", *line.split()]
    # As when installed, the code is compiled only once.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, cwd=folder, env=env, input=typed, capture_output=True, text=True)
    if done.returncode and not line.startswith(EXIT_1):
        sys.exit(f"{line} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def timed_ms(folder: Path, line: str) -> tuple[float, float]:
    def clocks() -> tuple[float, float]:
        return time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = clocks()
    run(folder, line)
    wall, cpu = (1000 * (now - then) for now, then in zip(clocks(), before, strict=True))
    return wall, cpu


def main(runs: int) -> None:
    lines = [*help_pages(typer.main.get_command(app)), *COMMANDS.strip().splitlines()]
    taken: dict[str, list[tuple[float, float]]] = {line: [] for line in lines}
    with (
        TemporaryDirectory() as name,
        demo_clinic.running_pms(0, demo_clinic.today_at(None), 0) as (port, _),
    ):
        public = run(folder := Path(name), "keys pair own.key")
        changes = {"orders": ORDERS, "sip": {"pbx": "127.0.0.1"}, "store": {"escrow_to": public}}
        demo_clinic.write_config(folder, demo_clinic.settings(5060, port, None, changes))
        (folder / "plan.json").write_bytes(PLAN.read_bytes())
        run(folder, "chat --caller 2125550141", "A person, please.\n")
        call = run(folder, "calls list").split()[0]
        for n in range(1, runs + 1):
            for line in lines:
                backup = max(folder.glob("backups/*.db"), default=None)
                filled = line.format(n=n, call=call, public=public, backup=backup)
                taken[line].append(timed_ms(folder, filled))
    print(f"Median of {runs}, in ms.\n wall   CPU")
    for line, pairs in taken.items():
        wall, cpu = map(median, zip(*pairs, strict=True))
        print(f"{wall:5.0f} {cpu:5.0f}  {line}{'  (over budget)' * (wall > BUDGET_MS)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
