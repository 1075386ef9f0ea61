"""Builds pjsua2 by the recipe in `sip/`."""

import shutil
import subprocess
import sys
from pathlib import Path

from appliance.errors import UserError
from appliance.profiles import RESOURCES, fingerprint, pjsua2_dir
from appliance.setup.steps import run_step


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
    if subprocess.call(["sh", RESOURCES / "build-tools.sh"], stdout=sys.stderr):
        raise UserError("The build tools could not be installed.")
    work = target.with_name(f"{target.name}.work-{fingerprint(source)}")
    if not (work / "tree").exists():
        run_step("Fetching pjproject", "sh", RESOURCES / "fetch-pjproject.sh", source, work)
    recipe = RESOURCES / "build-pjsua2.sh"
    title = "Building pjsua2 (a few minutes)"
    run_step(title, "sh", recipe, work / "tree", sys.executable, work / "out")
    shutil.rmtree(target, ignore_errors=True)
    (work / "out").rename(target)
    shutil.rmtree(work)
