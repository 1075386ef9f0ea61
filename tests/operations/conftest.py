import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from appliance.sandbox import demo_clinic


@dataclass
class Admin:
    """Someone at a box's terminal."""

    folder: Path

    def configure(self, pms_port=1, **changes):
        table = demo_clinic.settings(demo_clinic.free_udp_port(), pms_port, None, changes)
        demo_clinic.write_config(self.folder, table)
        return self

    def tries(self, *arguments, typed=""):
        command = [
            sys.executable,
            "-m",
            "appliance",
            "--config",
            "config.toml",
            *map(str, arguments),
        ]
        return subprocess.run(
            command, cwd=self.folder, input=typed, capture_output=True, text=True, check=False
        )

    def runs(self, *arguments, typed=""):
        result = self.tries(*arguments, typed=typed)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout.strip()

    def reads(self, *arguments):
        return [json.loads(line) for line in self.runs(*arguments).splitlines()]


@pytest.fixture
def admin(tmp_path):
    return lambda name="box", **changes: Admin(tmp_path / name).configure(**changes)
