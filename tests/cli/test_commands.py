import json
import subprocess
import sys

import httpx
import pytest

from appliance.audio import write_wav
from appliance.sandbox import demo_clinic
from appliance.sandbox.demo_clinic import free_udp_port

CLINICLINE = [sys.executable, "-m", "appliance"]


def run(*arguments, lines=()):
    command, typed = [*CLINICLINE, *map(str, arguments)], "".join(f"{line}\n" for line in lines)
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=False)


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "command",
    [
        "setup",
        "demo",
        "run",
        "chat",
        "understand",
        "verify",
        "worklist",
        "calls",
        "eval",
        "bench",
    ],
)
def test_help(command):
    assert f"Usage: clinicline {command}" in run(command, "--help").stdout


def test_a_missing_config_is_one_line(tmp_path):
    result = run("--config", tmp_path / "none.toml", "verify")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)


def test_a_new_patient_books_by_chat_and_is_nowhere_in_the_clear(tmp_path):
    options = f"--sip-port {free_udp_port()} --pms-port 0 --now 2027-03-01T10:00 --dir {tmp_path}"
    command = [*CLINICLINE, "demo", "--serve", *options.split()]
    said = [
        "I'm a new patient and want a cleaning on Thursday",
        "the first one",
        "anyone",
        "Zebediah Quillfeather",
    ]
    said += ["May 4th 1970", "Z-E-B-E-D-I-A-H, Q-U-I-L-L-F-E-A-T-H-E-R", "yes", "get me a person"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            ready, _, _, url, _, config = server.stdout.readline().split()
            chat = run("--config", config, "chat", "--json", "--caller", "2125550188", lines=said)
            patients = httpx.get(f"{url}/Patient?family=quill", trust_env=False).json()
            files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
        finally:
            server.terminate()
        logs = server.stdout.read() + chat.stderr
    replies = printed(chat)
    assert (ready, server.returncode, patients["total"]) == ("ready", 0, 1)
    assert "automated" in replies[0]["say"]
    assert "transcribed" in replies[0]["say"]
    assert replies[1]["offers"][0] == "2027-03-04T09:00:00-05:00"
    assert [reply["outcome"] for reply in replies[-3:]] == [None, "booked", "handoff"]
    assert not any(b"quillfeather" in content.lower() for content in (*files, logs.encode()))
    assert run("--config", config, "verify").stdout == "verify: 1 calls, 0 violations\n"
    assert (
        printed(run("--config", config, "worklist", "--json"))[0]["patient_name"]
        == "Zebediah Quillfeather"
    )
    assert "Caller: May 4th 1970" in run("--config", config, "calls", "show").stdout


async def test_understand_takes_text_audio_and_bad_lines(tmp_path, callers):
    write_wav(tmp_path / "no.wav", await callers.mouths.audio("No, he's not breathing.", 1))
    lines = [
        {"text": "yes, but Friday at 3", "asked": "yes_no", "now": "2027-03-01T09:00:00-05:00"},
        {"text": "4/5/1962", "asked": "birth_date", "locale": "en_GB"},
        {"audio": str(tmp_path / "none.wav")},
        {"audio": str(tmp_path / "no.wav"), "asked": "yes_no"},
    ]
    result = run("understand", lines=[*map(json.dumps, lines), "{"])
    correction, born, missing, spoken, broken = printed(result)
    assert (correction["answer"], correction["date"], correction["time"]) == (
        "no",
        "2027-03-05",
        "15:00",
    )
    assert (born["birth_date"], spoken["urgency"]) == ("1962-05-04", "emergency")
    assert "none.wav cannot be read" in missing["error"]
    assert "Invalid JSON" in broken["error"]
    assert result.returncode == 1


def test_a_command_on_the_records_loads_no_heavy_library(tmp_path):
    config = demo_clinic.write_config(tmp_path, demo_clinic.settings(5060, 1, None))
    command = [sys.executable, "-X", "importtime", *CLINICLINE[1:], "--config", config, "worklist"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=False).stderr.split()
    assert "sqlcipher3" in loaded
    assert not {"cryptography", "httpx", "numpy", "phonenumbers", "rich"} & set(loaded)


def test_check_config_knows_the_profiles(tmp_path):
    table = demo_clinic.settings(5060, 1, None, {"profile": "cpus"})
    result = run("--config", demo_clinic.write_config(tmp_path, table), "check-config")
    assert "There is no profile 'cpus'" in result.stderr
