"""The role's checks of an inventory. They run on the controller, and change nothing."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

ANSIBLE = Path(__file__).parents[2] / "ansible"
MISTAKES = {
    "relative": {"clinicline_documents": "documents"},
    "named": {"clinicline_pbx_addresses": ["pbx.example.org"]},
    "any_port": {"clinicline_config": {"sip": {"rtp_port": 0}}},
    "misspelled": {"clinicline_config": {"sip": {"rtp-port": 20000}}},
}


def test_the_example_inventory_passes_and_each_mistake_is_refused(tmp_path):
    inventory = yaml.safe_load((ANSIBLE / "inventory.example.yml").read_text())
    group = inventory["clinicline"]
    example = next(iter(group["hosts"].values()))
    group["hosts"] |= {name: example | mistake for name, mistake in MISTAKES.items()}
    group["vars"] |= {"ansible_connection": "local", "vault_sip_password": "a"}
    group["vars"] |= {"vault_cliniko_key": "b"}
    role = {"name": str(ANSIBLE / "roles/clinicline"), "tasks_from": "variables"}
    play = {"hosts": "clinicline", "gather_facts": False, "tasks": [{"import_role": role}]}
    (tmp_path / "inventory.json").write_text(json.dumps(inventory))
    (tmp_path / "play.json").write_text(json.dumps([play]))
    done = subprocess.run(
        [Path(sys.executable).with_name("ansible-playbook"), "-i", "inventory.json", "play.json"],
        cwd=tmp_path,
        env=os.environ | {"LC_ALL": "C.UTF-8", "ANSIBLE_NOCOLOR": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    failed = dict(re.findall(r"^(\S+) +: ok=.* failed=(\d)", done.stdout, re.MULTILINE))
    assert failed == {host: str(int(host in MISTAKES)) for host in group["hosts"]}, done.stdout
