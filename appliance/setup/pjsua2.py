"""Builds pjsua2 by the recipe in `sip/`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from appliance.errors import UserError
from appliance.profiles import RESOURCES, fingerprint, pjsua2_dir
from appliance.setup.steps import console, run_step

BUILD_PACKAGES = (
    "build-essential",
    "debian-archive-keyring",
    "libsrtp2-dev",
    "libssl-dev",
    "python3-dev",
    "python3-venv",
    "swig",
)


def build_pjsua2(source: str | None) -> None:
    """Naming a source always builds from it, replacing any earlier build."""
    target = pjsua2_dir()
    if target.exists() and source is None:
        return
    source = source or "debian"
    if source not in ("debian", "upstream"):
        if not Path(source).is_file():
            raise UserError(f"--pjproject takes debian, upstream or a tarball; {source} is none.")
        source = str(Path(source).resolve())
    _install_build_packages()
    work = target.with_name(f"{target.name}.work-{fingerprint(source)}")
    if not (work / "tree").exists():
        run_step("Fetching pjproject", "sh", RESOURCES / "fetch-pjproject.sh", source, work)
    recipe = RESOURCES / "build-pjsua2.sh"
    title = "Building pjsua2 (a few minutes)"
    run_step(title, "sh", recipe, work / "tree", sys.executable, work / "out")
    shutil.rmtree(target, ignore_errors=True)
    (work / "out").rename(target)
    shutil.rmtree(work)


def _install_build_packages() -> None:
    missing = [name for name in BUILD_PACKAGES if not _is_installed(name)]
    if not missing:
        return
    install = f"apt-get update && apt-get install -y {' '.join(missing)}"
    if os.geteuid() == 0:
        run_step("Installing build tools", "sh", "-c", install)
        return
    console.print(f"Installing build tools with sudo: {' '.join(missing)}")
    if not shutil.which("sudo") or subprocess.call(["sudo", "sh", "-c", install]):
        raise UserError(f"Build tools are missing. As root, run: {install}")


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, check=False).stdout == b"installed"
