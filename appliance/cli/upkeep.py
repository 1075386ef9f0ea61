"""The work of `restore`, `expire` and `support-bundle`."""

from datetime import UTC, datetime
from pathlib import Path

from appliance.cli.stored import named_call, opened, operator
from appliance.cli.terminal import long_job, show
from appliance.clinic.medicines import JobState
from appliance.config.config import Config
from appliance.errors import UserError
from appliance.files import write_durably
from appliance.operations import backups, ledger, patients
from appliance.operations.ledger import Ledger
from appliance.store.erasure import erase
from appliance.store.store import Store


async def restore_backup(config: Config, backup: Path, identity: Path | None) -> None:
    if identity:
        backups.recover_keys(config.store, backup.with_name(backups.ESCROW), identity)
    with long_job("Restoring") as progress:
        kept = backups.restore(config.store, backup, progress)
    for each in Ledger:
        ledger.note(config.store.backups, each, ledger.listed(backup.parent, each))
    async with opened(config) as store:
        await store.jobs.withdraw_approvals()
        count = await _apply_ledgers(store, config.store.backups)
        orders = len(await store.jobs.in_state(JobState.SUBMITTED))
        await store.audit(operator(), "restore", backup=backup.name)
    print(f"Restored {backup}, and erased {count} calls again.")
    if orders:
        print(f"{orders} orders await approval. Ask the surgery first: it may have them already.")
    if kept:
        print(f"The database that it replaced is {kept}")


async def _apply_ledgers(store: Store, folder: Path) -> int:
    """Returns how many calls were erased."""
    from appliance.console.accounts import Accounts

    accounts, ended = Accounts(store.database), ledger.listed(folder, Ledger.ENDED_LOGINS)
    for user in await accounts.everyone():
        if user.id in ended:
            await accounts.remove(user.name)
            show(f"The login {user.name} was removed or reset after this backup, so it is gone.")
    for call in ledger.listed(folder, Ledger.HELD):
        await store.calls.hold(call, True)
    erased = ledger.listed(folder, Ledger.ERASED)
    for job in await store.jobs.in_state(JobState.SUBMITTED):
        if ledger.mark_of(job) in erased:
            await store.jobs.cancel(job.id)
    count = await erase(store.database, sorted(erased), datetime.now(UTC), "restore")
    await store.database.forget_deleted()
    return count


async def expire_data(config: Config) -> None:
    async with opened(config) as store:
        print(f"Erased {await patients.expire(config, store)} calls past their retention.")


async def write_bundle(
    config: Config, out: Path, to: list[str], days: int, calls: list[str], reason: str
) -> None:
    from appliance.operations.bundle import make_bundle

    if not (to := to or list(config.support.keys)):
        raise UserError("Give support's public key with --to, or in support.keys.")
    if calls and not reason.strip():
        raise UserError("Transcripts hold patient data. Say why they are needed, with --reason.")
    transcripts = {}
    if calls:
        async with opened(config) as store:
            for call in [await named_call(store, id) for id in calls]:
                transcripts[call.id] = await patients.export(store, call)
            await store.audit(operator(), "support bundle", calls=calls, reason=reason, to=to)
    write_durably(out, await make_bundle(config, to, days, transcripts, reason))
    holds = f"transcripts of {len(transcripts)} calls" if calls else "no patient data"
    print(f"Wrote {out}. It holds timings, logs, versions and config, and {holds}.")
