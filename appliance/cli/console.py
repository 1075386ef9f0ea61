"""The work of `clinicline console` and `clinicline users`."""

import asyncio
import os
import signal

from appliance.cli.stored import opened, operator
from appliance.config.config import Config
from appliance.console.accounts import Accounts, Role
from appliance.errors import UserError
from appliance.operations import ledger
from appliance.operations.ledger import Ledger

_NICENESS = 15  # Below every model: no page may delay a reply.


async def serve_console(config: Config) -> None:
    from appliance.console.app import open_console
    from appliance.operations.service import notify

    os.nice(_NICENESS)
    stop = asyncio.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(each, stop.set)
    async with open_console(config):
        notify("READY=1")
        print(f"console {config.console.address}", flush=True)
        await stop.wait()


async def invitation(config: Config, name: str, typed_role: str | None) -> str:
    """A reset keeps the login's role, unless it is given another."""
    if typed_role and typed_role.lower() not in set(Role):
        raise UserError(f"A role is one of: {', '.join(Role)}.")
    async with opened(config) as store:
        accounts, name = Accounts(store.database), " ".join(name.split())
        before = await accounts.get(name)
        role = Role((typed_role or (before.role if before else Role.RECEPTION)).lower())
        token = await accounts.invite(name, role)
        await store.audit(operator(), "add or reset a login", name=name, role=role)
    if before:
        ledger.note(config.store.backups, Ledger.ENDED_LOGINS, [before.id])
    return f"{config.console.address}/welcome/{token}"


async def add_user(config: Config, name: str, role: str | None) -> None:
    link = await invitation(config, name, role)
    print(f"Send {name} this link. It works once, within a day:\n{link}")


async def remove_user(config: Config, name: str) -> None:
    async with opened(config) as store:
        accounts = Accounts(store.database)
        if (user := await accounts.get(name)) is None:
            raise UserError(f"There is no login named {name}. See: clinicline users list")
        await accounts.remove(user.name)
        await store.audit(operator(), "remove a login", name=user.name)
    ledger.note(config.store.backups, Ledger.ENDED_LOGINS, [user.id])
    print(f"Removed {user.name}.")


async def list_users(config: Config) -> None:
    async with opened(config) as store:
        for user in await Accounts(store.database).everyone():
            print(f"{user.name}: {user.role}{'' if user.password else ', invited'}")
