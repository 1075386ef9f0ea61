import subprocess
import sys
from pathlib import Path

import pytest

from appliance.evaluation.orders.scenario import SETTINGS
from appliance.sandbox import demo_clinic

EXAMPLE = Path(__file__).parents[2] / "docs/care-plan.example.json"


def run(*arguments):
    command = [sys.executable, "-m", "appliance", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


def test_a_job_from_plan_to_cancellation(tmp_path):
    def orders(*arguments):
        return run("--config", config, "orders", *arguments)

    config = demo_clinic.write_config(tmp_path, demo_clinic.settings(5060, 1, None))
    assert "Ordering is off" in orders("submit", EXAMPLE)
    changes = {"orders": SETTINGS, "sip": {"pbx": "127.0.0.1"}}
    demo_clinic.write_config(tmp_path, demo_clinic.settings(5060, 1, None, changes))
    assert "Levothyroxine, 50mcg, quantity 28." in orders("submit", EXAMPLE, "--dry-run")
    assert not (tmp_path / "data").exists()
    assert "Job 1 awaits approval" in orders("submit", EXAMPLE)
    assert "Job 1 is this same order" in orders("submit", EXAMPLE)
    orders("approve", 1, "--by", "Noor Ali")
    assert "Approved by: Noor Ali" in orders("show", 1)
    orders("cancel", 1)
    assert orders("list") == "There are no orders.\n"


@pytest.mark.flaky(reruns=2)
@pytest.mark.live
def test_the_demo_orders_over_sip(tmp_path):
    output = run("demo", "--orders", "--dir", tmp_path)
    assert "(presses 2)" in output, output
    assert "Metformin, 500 mg: needs_review" in output, output
    assert "1 calls, 0 violations" in output
