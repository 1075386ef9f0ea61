"""The commands that read the store: `verify`, `worklist` and `transcript`."""

import json
from contextlib import AbstractAsyncContextManager
from dataclasses import asdict
from datetime import UTC, datetime

from appliance.audit.entry import Kind
from appliance.call.verify import verify
from appliance.cli.terminal import show
from appliance.config.config import Config
from appliance.errors import UserError
from appliance.store.store import Store, open_store


def _open(config: Config) -> AbstractAsyncContextManager[Store]:
    if not config.store.database.exists():
        raise UserError(f"There is no database at {config.store.database}.")
    return open_store(config.store.database, config.store.key_file)


async def print_verdict(config: Config) -> bool:
    async with _open(config) as store:
        verdict = await verify(store.log)
    print(verdict)
    return not verdict.violations


async def print_worklist(config: Config, done: int | None, *, as_json: bool) -> None:
    async with _open(config) as store:
        if done is not None and not await store.worklist.mark_done(done, datetime.now(UTC)):
            raise UserError(f"There is no open item {done}.")
        items = await store.worklist.open_items()
    for each in items:
        at, item = each.at.astimezone(config.clinic.timezone), each.item
        if as_json:
            print(
                json.dumps({"id": each.id, "call": each.call, "at": at.isoformat()} | asdict(item))
            )
            continue
        who = (
            item.patient_name and f"{item.patient_name} ({'' if item.verified else 'not '}verified)"
        )
        wants = item.wants and f"wanted: {item.wants}"
        details = filter(None, (item.reason, who, wants, item.callback, item.message))
        show(f"{each.id:>4}  {at:%a %d %b %H:%M}  call {each.call}  {' | '.join(details)}")
    if not items and not as_json:
        print("The worklist is empty.")


async def print_transcript(config: Config, call: str | None) -> None:
    async with _open(config) as store:
        entries = await store.log.entries(call or "".join((await store.log.calls())[-1:]))
    if not entries:
        raise UserError(f"There is no call {call or 'yet'}.")
    for entry in entries:
        body, at = entry.body, entry.at.astimezone(config.clinic.timezone)
        if entry.kind is Kind.HEARD:
            text = f"Caller: {body['text'] or '(no words)'}"
        elif entry.kind is Kind.SAID:
            text = f"Agent:  {body['words']}"
        else:
            facts = (body.get(name) for name in ("what", "reason", "outcome"))
            text = f"        [{' '.join([entry.kind, *(f for f in facts if isinstance(f, str))])}]"
        show(f"{at:%H:%M:%S} {text}")
