"""A real Asterisk in a chroot, on loopback. `make test-system` installs it."""

import asyncio
import shutil
import subprocess
import tempfile
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from string import Template

import pytest

from appliance.call.verify import verify
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.profiles import cache_dir
from appliance.sandbox.demo_clinic import HOST, free_udp_port
from appliance.sandbox.rig import running_rig
from appliance.sandbox.staff import Manner

FILES = Path(__file__).parents[2] / "sip/asterisk"


def make_certificate(folder, name):
    options = (
        f"-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout {name}.key -out {name}.pem"
    )
    subprocess.run(
        ["openssl", "req", *options.split()], cwd=folder, check=True, capture_output=True
    )


class Asterisk:
    def __init__(self, phone_port):
        self.root = cache_dir() / "asterisk"
        self.folder = Path(tempfile.mkdtemp(dir=self.root))
        self.udp_port, self.tls_port = free_udp_port(), free_udp_port()
        ports = {"udp_port": self.udp_port, "tls_port": self.tls_port, "phone_port": phone_port}
        values = ports | {"folder": f"/{self.folder.name}"}
        for file in FILES.glob("*.conf"):
            (self.folder / file.name).write_text(Template(file.read_text()).safe_substitute(values))
        for name in ("pbx", "stranger"):
            make_certificate(self.folder, name)

    def _command(self, *options):
        return [
            "chroot",
            self.root,
            "/usr/sbin/asterisk",
            "-C",
            f"/{self.folder.name}/asterisk.conf",
            *options,
        ]

    def ask(self, command):
        return subprocess.run(
            self._command("-rx", command), capture_output=True, text=True, check=False
        ).stdout

    async def start(self):
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(
            self._command("-f"), stdin=quiet, stdout=quiet, stderr=quiet
        )
        await self.until("core waitfullybooted", "fully booted")

    def stop(self):
        self.process.kill()
        self.process.wait()
        (self.folder / "astdb.sqlite3").unlink()  # It forgets every registration.

    async def until(self, command, text, *, present=True, within_s=30):
        async with asyncio.timeout(within_s):
            while (text in await asyncio.to_thread(self.ask, command)) != present:
                await asyncio.sleep(0.3)

    async def until_registered(self, extension, **options):
        await self.until("pjsip show contacts", f" {extension}/sip:", **options)


@pytest.fixture(scope="session")
async def pbx(callers):
    asterisk = Asterisk(callers.phone.port)
    await asterisk.start()
    yield asterisk
    asterisk.stop()
    shutil.rmtree(asterisk.folder)


@pytest.fixture
async def box(pbx, callers, tmp_path):
    """Starts a box as one of the PBX's extensions, and gives a way to ring it."""
    callers.staff.manner, rigs = Manner.ACCEPTS, []

    async def start(extension="700", *, dial=None, now=MONDAY_MORNING, registers=True, **changes):
        (folder := tmp_path / extension).mkdir()
        (folder / "password").write_text("only-for-the-rig\n" if registers else "wrong")
        sip = {"pbx": f"{HOST}:{pbx.udp_port}", "extension": extension, "also_from": []}
        sip |= {"auth_id": "box", "password_file": "password"} | changes.pop("sip", {})
        log = stack.enter_context((folder / "log").open("wb"))
        rig = await stack.enter_async_context(
            running_rig(folder, now, 0, changes | {"sip": sip}, log)
        )
        rigs.append(rig)
        if registers:
            await pbx.until(
                "pjsip show contacts",
                rig.address.rpartition(":")[2] if "transport" not in sip else f" {extension}/sip:",
            )
        return callers.dialler(
            replace(rig, address=f"sip:{dial or extension}@{HOST}:{pbx.udp_port}")
        )

    async with AsyncExitStack() as stack:
        yield start
        for rig in rigs:
            assert (await verify(rig.store.log)).violations == []
