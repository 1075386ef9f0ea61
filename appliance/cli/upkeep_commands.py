"""The commands for admins and support."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from appliance.cli.common import JsonFlag, config_of, finish, group, local_config_of
from appliance.cli.terminal import long_job
from appliance.errors import UserError

app = group()
keys = group("Make, seal, escrow and rotate keys.")
pms = group("The practice-management system.")
app.add_typer(keys, name="keys")
app.add_typer(pms, name="pms")

Identity = Annotated[Path, Option(help="The private key's file, from: keys pair.")]


@app.command("check-config")
def check_config(context: Context) -> None:
    """Check the config file, and nothing else."""
    from appliance.profiles import load_profile

    load_profile(config_of(context).profile)
    print(f"{context.obj} is valid.")


@app.command()
def status(
    context: Context,
    json: JsonFlag = False,
    wait: Annotated[int, Option(min=0, help="Seconds to wait for it to be healthy.")] = 0,
) -> None:
    """Say how the running service is. Exits 1 unless it is healthy."""
    from appliance.cli.health import print_status

    finish(print_status(local_config_of(context), wait, as_json=json))


@app.command()
def doctor(context: Context) -> None:
    """Check config, documents, key, disk, backups, models, PMS, clock and registration."""
    from appliance.cli.health import print_findings

    finish(print_findings(config_of(context)))


@pms.command()
def check(context: Context) -> None:
    """Show what the agent would see, how long it took, and what to fix. It writes nothing."""
    from appliance.cli.pms_check import check_pms

    finish(check_pms(config_of(context)))


@app.command()
def backup(context: Context) -> None:
    """Make an encrypted backup, while calls go on, and print its path."""
    from appliance.operations.backups import back_up

    with long_job("Backing up") as progress:
        path = back_up(local_config_of(context).store, progress)
    print(path)


@app.command()
def restore(
    context: Context,
    backup: Path,
    identity: Annotated[Path | None, Option(help="On another box: the escrow private key.")] = None,
) -> None:
    """Put a backup in the database's place. Stop the service first."""
    from appliance.cli.upkeep import restore_backup

    finish(restore_backup(local_config_of(context), backup, identity))


@app.command()
def expire(context: Context) -> None:
    """Erase whatever is older than [retention] allows."""
    from appliance.cli.upkeep import expire_data

    finish(expire_data(local_config_of(context)))


@app.command("support-bundle")
def support_bundle(
    context: Context,
    out: Path = Path("clinicline-support.age"),
    to: Annotated[list[str] | None, Option(help="Support's public key.")] = None,
    days: Annotated[int, Option(min=1, max=365, help="How far back to go.")] = 7,
    call: Annotated[list[str] | None, Option(help="Add this call's transcript.")] = None,
    reason: Annotated[str, Option(help="Why transcripts are needed. It is audited.")] = "",
) -> None:
    """Write one encrypted file for support. It needs neither the service nor the key."""
    from appliance.cli.upkeep import write_bundle

    finish(write_bundle(config_of(context), out, to or [], days, call or [], reason))


@app.command("read-bundle")
def read_bundle(
    bundle: Path,
    identity: Identity,
    out: Annotated[Path | None, Option(help="A new folder. [default: the bundle's name]")] = None,
) -> None:
    """Decrypt and unpack a support bundle. It needs no config."""
    from appliance.operations.bundle import unpack

    unpack(bundle, identity, folder := out or bundle.with_suffix(""))
    print(f"Unpacked in {folder}. Start with manifest.json.")


@keys.command()
def pair(file: Annotated[Path, Argument(help="For the private key. Keep it off the box.")]) -> None:
    """Make a key pair for support or for escrow, and print its public key."""
    from appliance.operations.age import make_pair

    print(make_pair(file))


@keys.command()
def seal(file: Annotated[Path, Argument(help="A name ending .cred")]) -> None:
    """Store the secret on standard input as an encrypted systemd credential."""
    from appliance.config.secrets import read_secret, sealing, write_secret

    secret, before = sys.stdin.read().strip(), None
    if file.suffix != ".cred" or not secret:
        raise UserError("Name a file that ends .cred, and give the secret on standard input.")
    with suppress(UserError):
        before = read_secret(file)
    if secret != before:
        write_secret(file, secret)
    print("unchanged" if secret == before else f"sealed ({sealing()})")


@keys.command()
def create(context: Context) -> None:
    """Make the database's key, unless there is one."""
    from appliance.store.keys import create_ring

    storage = local_config_of(context).store
    if is_new := not storage.key_file.exists():
        create_ring(storage.database, storage.key_file)
    print("created" if is_new else "unchanged")


@keys.command()
def escrow(context: Context) -> None:
    """Encrypt the database's keys to store.escrow_to, and print the file's path."""
    from appliance.operations.backups import escrow

    print(escrow(local_config_of(context).store))


@keys.command()
def recover(context: Context, escrowed: Path, identity: Identity) -> None:
    """Add the keys in an escrow file to this box's."""
    from appliance.operations.backups import recover_keys

    recover_keys(local_config_of(context).store, escrowed, identity)
    print("Recovered.")


@keys.command()
def rotate(context: Context) -> None:
    """Encrypt the database under a new key. Stop the service first."""
    from appliance.operations.backups import rotate

    with long_job("Encrypting") as progress:
        rotate(local_config_of(context).store, progress)
    print("Rotated. Copy the new key off the box: the old escrow file does not hold it.")
