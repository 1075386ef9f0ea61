"""The playbook against a bare Debian 12 under real systemd, with no route to the internet.

The tests run in order, on one box.
"""

import asyncio
import json
import os
import re
import shutil
import ssl
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

import httpx
import pytest

from appliance import web
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.operations import age, bundle
from appliance.profiles import cache_dir
from appliance.sandbox import demo_clinic, practice
from appliance.sandbox.fhir_server import FhirServer
from appliance.sandbox.serving import serving

pytestmark = pytest.mark.timeout(900)
PROJECT = Path(__file__).parents[2]
HOST, STRANGER, BOX, NETWORK = "10.251.0.1", "10.251.0.3", "10.251.0.2", "clinicline-box"
PLANTED = re.compile(rb"holloway|2125550177|1961-08-23|nineteen sixty|the-pms-token", re.IGNORECASE)


async def run(*command, check=True, **options):
    process = await asyncio.create_subprocess_exec(
        *map(str, command),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        **options,
    )
    output = (await process.communicate())[0].decode()
    assert not check or process.returncode == 0, output
    return output


class Box:
    def __init__(self, folder, pms_port):
        self.folder, self.root = folder, folder / "root"
        self.url, self.process = f"http://{HOST}:{pms_port}/fhir", None
        self.ssh = f"-F none -i {folder}/ssh -o UserKnownHostsFile={folder}/hosts"
        self.ssh += " -o StrictHostKeyChecking=accept-new -o LogLevel=ERROR -o ConnectTimeout=3"
        config = demo_clinic.settings(5060, pms_port, MONDAY_MORNING.isoformat())
        config["clinic"]["languages"] = []  # The demo profile's packs need espeak-ng.
        config["sip"] = {"transport": "udp", "listen": BOX, "also_from": HOST}
        config["pms"] = {
            "url": self.url,
            "plain_http_host": HOST,
            "token_file": "credentials/pms.cred",
        }
        config["console"] = {"host_name": BOX}
        config["support"] = {"keys": age.make_pair(folder / "support.key")}
        self.variables = {
            "clinicline_profile": "demo",
            "clinicline_bundle": str(PROJECT / "dist/bundle-demo.tar"),
            "clinicline_documents": str(PROJECT / "appliance/sandbox/documents"),
            "clinicline_escrow_to": [age.make_pair(folder / "escrow.key")],
            "clinicline_pbx_addresses": [HOST],
            "clinicline_monitor_addresses": [HOST],
            "clinicline_healthy_within_seconds": 10,
            "clinicline_secrets": {"pms": "the-pms-token"},
            "clinicline_config": config,
        }

    async def boot(self):
        options = f"-b --register=no --keep-unit --network-namespace-path=/run/netns/{NETWORK}"
        self.process = await asyncio.create_subprocess_exec(
            *f"systemd-nspawn {options} --capability=CAP_NET_ADMIN --console=passive -qD".split(),
            self.root,
        )
        await self.until("systemctl is-active ssh", "^active")

    async def shell(self, command, check=True):
        return await run("ssh", *self.ssh.split(), f"root@{BOX}", command, check=check)

    async def until(self, command, pattern):
        async with asyncio.timeout(120):
            while not re.search(pattern, await self.shell(command, check=False)):
                await asyncio.sleep(1)

    async def pid(self):
        return await self.shell("systemctl show --value -p MainPID clinicline")

    async def provision(self, check=True, **changes):
        host = {"ansible_host": BOX, "ansible_user": "root", "ansible_ssh_common_args": self.ssh}
        inventory = {"clinicline": {"hosts": {"box": host}, "vars": self.variables | changes}}
        (self.folder / "inventory.json").write_text(json.dumps(inventory))
        playbook = Path(sys.executable).with_name("ansible-playbook")
        arguments = ("-i", self.folder / "inventory.json", PROJECT / "ansible/site.yml")
        settings = {"ANSIBLE_PIPELINING": "1", "LC_ALL": "C.UTF-8", "ANSIBLE_NOCOLOR": "1"}
        return await run(playbook, *arguments, check=check, env=os.environ | settings)

    def with_pms(self, **changes):
        config = self.variables["clinicline_config"]
        return config | {"pms": config["pms"] | changes}


@pytest.fixture(scope="module")
async def machine():
    folder, clinic = (
        Path(tempfile.mkdtemp(dir=cache_dir())),
        FhirServer(practice.records(MONDAY_MORNING.date())),
    )
    await run("cp", "-a", cache_dir() / "debian", folder / "root")
    await run("ssh-keygen", "-t", "ed25519", "-N", "", "-f", folder / "ssh")
    (folder / "root/root/.ssh").mkdir(exist_ok=True)
    shutil.copy(folder / "ssh.pub", folder / "root/root/.ssh/authorized_keys")
    await run("ip", "netns", "add", NETWORK)
    for command in (
        f"link add clinicline0 type veth peer name host0 netns {NETWORK}",
        *(f"address add {address}/29 dev clinicline0" for address in (HOST, STRANGER)),
        "link set clinicline0 up",
        f"-n {NETWORK} address add {BOX}/29 dev host0",
        f"-n {NETWORK} link set host0 up",
    ):
        await run("ip", *command.split())

    def handle(request):
        box.tokens.add(request.headers.get("authorization"))
        return clinic.handle(request)

    with web.listen(HOST, 0) as listener:
        box = Box(folder, listener.getsockname()[1])
        box.tokens = set()
        try:
            async with serving(handle, listener):
                await box.boot()
                yield box
        finally:
            if box.process and box.process.returncode is None:
                box.process.terminate()
                await box.process.wait()
            await run("ip", "link", "delete", "clinicline0")
            await run("ip", "netns", "delete", NETWORK)
            shutil.rmtree(folder)


async def test_one_run_provisions_it_and_a_second_changes_nothing(machine):
    await machine.provision()
    assert machine.tokens == {"Bearer the-pms-token"}
    again = await machine.provision()
    assert "changed=0" in again, again
    print(await machine.shell("clinicline doctor"))
    rating = await machine.shell("systemd-analyze security clinicline | tail -n 1")
    print(rating)
    assert float(re.search(r"\d+\.\d", rating)[0]) <= 2.0


@pytest.mark.flaky(reruns=1)
async def test_it_books_a_call_that_a_restart_has_to_wait_for(machine):
    (escrowed,) = (machine.folder / "escrow").iterdir()
    (machine.folder / "keys").write_bytes(age.decrypt(escrowed, machine.folder / "escrow.key"))
    database, machine.called_at = (
        machine.root / "var/lib/clinicline/data/clinicline.db",
        time.time(),
    )
    arguments = (HOST, BOX, machine.url, database, machine.folder / "keys")
    script, before = Path(__file__).parent / "box/place_call.py", await machine.pid()
    calling = asyncio.create_task(run(sys.executable, script, *arguments))
    await machine.until("clinicline status", "1 calls in progress")
    await machine.shell("systemctl restart clinicline")
    await calling
    assert await machine.pid() != before
    assert "Marcus Holloway" in await machine.shell("clinicline calls list --outcome booked")


async def test_no_patient_is_in_the_clear(machine):
    await machine.shell(
        "systemctl start clinicline-upkeep; clinicline support-bundle --out /root/b.age"
    )
    assert list(machine.root.glob("var/backups/clinicline/backup-*.db"))
    bundle.unpack(machine.root / "root/b.age", machine.folder / "support.key", machine.folder / "b")
    files = [
        path
        for path in (*machine.root.rglob("*"), *machine.folder.glob("b/*"))
        if path.is_file() and not path.is_symlink() and path.stat().st_mtime > machine.called_at
    ]
    assert {"clinicline.db", "calls.jsonl", "system.journal"} <= {path.name for path in files}
    files += machine.root.glob("etc/clinicline*/*/*")
    assert [path for path in files if PLANTED.search(path.read_bytes())] == []
    fetch = f"import urllib.request as u; print(u.urlopen('http://{BOX}:9464/metrics').read())"
    texts = await run(sys.executable, "-c", fetch, env={}) + await machine.shell("journalctl --all")
    assert "clinicline_calls_total" in texts and not PLANTED.search(texts.encode())


async def test_the_console_is_served_over_https(machine):
    link = (await machine.shell("clinicline users add Noor")).split()[-1]
    trusted = ssl.create_default_context(cafile=machine.root / "var/lib/clinicline/console.pem")
    async with httpx.AsyncClient(verify=trusted, trust_env=False, follow_redirects=True) as browser:
        page = await browser.post(link, data={"password": "a long enough password"})
    assert str(page.url) == f"https://{BOX}:8443/worklist"
    assert "Secure" in page.history[0].headers["set-cookie"]


async def test_the_firewall_keeps_strangers_out(machine):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(asyncio.open_connection(BOX, 9464, local_addr=(STRANGER, 0)), 2)


async def test_a_mistake_in_the_config_never_reaches_the_service(machine):
    before = await machine.pid()
    output = await machine.provision(check=False, clinicline_config=machine.with_pms(shar=1))
    assert "did you mean share?" in output
    assert await machine.pid() == before


async def test_an_upgrade_backs_up_and_rolls_back_unless_healthy(machine):
    newer = shutil.copy(machine.variables["clinicline_bundle"], machine.folder / "newer.tar")
    with tarfile.open(newer, "a") as archive:
        archive.add(__file__, "news")
    machine.variables["clinicline_bundle"] = str(newer)
    current, backups = (
        machine.root / "opt/clinicline/current",
        machine.root / "var/backups/clinicline",
    )
    before, count = current.readlink(), len(list(backups.glob("*.db")))
    broken = machine.with_pms(url=f"{machine.url}/nowhere")
    assert "has been rolled back" in await machine.provision(check=False, clinicline_config=broken)
    assert (current.readlink(), len(list(backups.glob("*.db")))) == (before, count + 1)
    await machine.shell("clinicline status --wait 10")
    await machine.provision()
    assert current.readlink() != before
    assert "0 violations" in await machine.shell("clinicline verify")


async def test_the_watchdog_replaces_a_frozen_service(machine):
    before = await machine.pid()
    await machine.shell(f"kill -STOP {before}")
    await machine.until("clinicline status", "is answering")
    assert await machine.pid() != before


async def test_it_comes_back_after_a_reboot(machine):
    await machine.shell("systemctl poweroff", check=False)
    await machine.process.wait()
    await machine.boot()
    await machine.until("clinicline status", "is answering")
    assert "clinicline" in await machine.shell("nft list tables")
