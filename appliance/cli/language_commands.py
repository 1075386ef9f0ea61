"""`clinicline languages`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from appliance.cli.common import group

app = group("The language packs.")


@app.command()
def check(
    packs: Annotated[
        list[str] | None, Argument(help="Languages, or folders of packs; all installed if none.")
    ] = None,
) -> None:
    """Fail a pack that lacks a line, a hole, a kind of emergency or a voice."""
    from appliance.language.check import faults_in
    from appliance.language.pack import Pack, languages, load_pack
    from appliance.profiles import load_profile

    all_good = True
    for given in packs or languages():
        pack = Pack(Path(given).resolve(), "US") if Path(given).is_dir() else load_pack(given)
        faults = faults_in(pack) + [
            f"the manifest's {profile} profile has no voice for it"
            for profile in ("cpu", "gpu")
            if pack.language not in load_profile(profile).voices
        ]
        print(*(f"{pack.language}: {fault}" for fault in faults or ["ok"]), sep="\n")
        all_good &= not faults
    if not all_good:
        raise Exit(1)
