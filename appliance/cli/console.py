"""The work of `clinicline console` and `clinicline users`."""

import asyncio
import os
import signal

from appliance.cli.stored import opened, operator
from appliance.config.config import Config
from appliance.console.accounts import Accounts, Role
from appliance.console.certificate import address_of
from appliance.errors import UserError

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
        print(f"console {address_of(config.console)}", flush=True)
        await stop.wait()


async def invitation(config: Config, name: str, role: str) -> str:
    if role.lower() not in set(Role):
        raise UserError(f"A role is one of: {', '.join(Role)}.")
    async with opened(config) as store:
        token = await Accounts(store.database).invite(name, Role(role.lower()))
        await store.audit(operator(), "add or reset a login", name=name, role=role)
    return f"{address_of(config.console)}/welcome/{token}"


async def add_user(config: Config, name: str, role: str) -> None:
    link = await invitation(config, name, role)
    print(f"Send {name} this link. It works once, within a day:\n{link}")


async def remove_user(config: Config, name: str) -> None:
    async with opened(config) as store:
        if not await Accounts(store.database).remove(name):
            raise UserError(f"There is no login named {name}.")
        await store.audit(operator(), "remove a login", name=name)


async def list_users(config: Config) -> None:
    async with opened(config) as store:
        for user in await Accounts(store.database).everyone():
            print(f"{user.name}: {user.role}{'' if user.password else ', invited'}")
