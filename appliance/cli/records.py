"""The work of `verify`, `worklist`, `calls` and `audit`."""

import json
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

from appliance.audit.entry import NO_CALL, Kind
from appliance.cli.stored import named_call, opened, operator
from appliance.cli.terminal import long_job, show
from appliance.clinic.medicines import OPEN_STATES, JobState
from appliance.clinic.rules import REGIONS
from appliance.config.config import Config
from appliance.errors import UserError
from appliance.files import make_private
from appliance.operations import ledger, patients
from appliance.operations.ledger import Ledger
from appliance.store.calls import Call, Filter
from appliance.store.store import Store


def print_json(value: object) -> None:
    print(json.dumps(value, default=lambda moment: moment.isoformat()))


def whole_number(config: Config, typed: str) -> str:
    from appliance.clinic.identity import e164

    if number := e164(typed, REGIONS[config.clinic.region].country):
        return number
    raise UserError(f"{typed} is not a whole telephone number.")


def _known_outcome(typed: str) -> str:
    from appliance.dialogue.effects import Outcome

    of_orders = (state for state in JobState if state not in (*OPEN_STATES, JobState.CANCELLED))
    if typed not in (known := dict.fromkeys((*Outcome, *of_orders, "to_retry"))):
        raise UserError(f"An outcome is one of: {', '.join(known)}.")
    return typed


def _resolved(config: Config, typed: Filter) -> Filter:
    number = typed.number and whole_number(config, typed.number)
    zone = config.clinic.timezone
    since, before = (t and t.replace(tzinfo=t.tzinfo or zone) for t in (typed.since, typed.before))
    outcome = typed.outcome and _known_outcome(typed.outcome.lower())
    return replace(typed, number=number, since=since, before=before, outcome=outcome)


def print_summary(config: Config, call: Call) -> None:
    marks = ("on hold" * call.held, "erased" * call.erased)
    facts = (call.outcome or "not ended", call.reason, call.caller, call.patients, *marks)
    at = call.at.astimezone(config.clinic.timezone)
    show(f"{call.id}  {at:%Y-%m-%d %H:%M}  {' | '.join(filter(None, facts))}")


async def print_verdict(config: Config) -> bool:
    from appliance.call.verify import verify

    with long_job("Verifying") as progress:
        async with opened(config) as store:
            verdict = await verify(store.log, progress)
    print(verdict)
    return not verdict.violations


async def print_worklist(config: Config, done: int | None, *, as_json: bool) -> None:
    async with opened(config) as store:
        if done is not None and not await store.worklist.mark_done(done, datetime.now(UTC)):
            raise UserError(f"There is no open item {done}.")
        await store.audit(operator(), "view the worklist", done=done)
        items = await store.worklist.open_items()
    for each in items:
        at, item = each.at.astimezone(config.clinic.timezone), each.item
        if as_json:
            print_json({"id": each.id, "call": each.call, "at": at} | asdict(item))
            continue
        who = item.patient_name and f"{item.patient_name} ({'not ' * (not item.verified)}verified)"
        wants = item.wants and f"wanted: {item.wants}"
        details = filter(None, (item.reason, who, wants, item.callback, item.message))
        show(f"{each.id:>4}  {at:%a %d %b %H:%M}  call {each.call}  {' | '.join(details)}")
    if not items and not as_json:
        print("The worklist is empty.")


async def print_calls(config: Config, typed: Filter, limit: int, *, as_json: bool) -> None:
    async with opened(config) as store:
        calls = await store.calls.find(_resolved(config, typed), limit)
        await store.audit(operator(), "list calls", calls=[call.id for call in calls])
    for call in calls:
        print_json(asdict(call)) if as_json else print_summary(config, call)
    if not calls and not as_json:
        print("No call matches.")


async def print_call(config: Config, id: str | None, wav: Path | None, *, as_json: bool) -> None:
    async with opened(config) as store:
        call = await named_call(store, id)
        await store.audit(operator(), "export audio" if wav else "view a call", calls=[call.id])
        if wav:
            await _save_audio(store, call, wav)
        if as_json:
            return print_json(await patients.export(store, call))
        entries = await store.log.entries(call.id)
    print_summary(config, call)
    for entry in entries:
        body, at = entry.body, entry.at.astimezone(config.clinic.timezone)
        if entry.kind is Kind.HEARD:
            text = f"Caller: {body['text'] or '(no words)'}"
        elif entry.kind is Kind.SAID:
            text = f"Agent:  {body['words']}"
        else:
            facts = (body.get(name) for name in ("what", "reason", "outcome", "name", "id"))
            text = f"        [{' '.join([entry.kind, *(f for f in facts if isinstance(f, str))])}]"
        show(f"{at:%H:%M:%S} {text}")
    return None


async def _save_audio(store: Store, call: Call, path: Path) -> None:
    from appliance.audio import write_wav

    if not (audio := await store.recordings.of(call.id)).size:
        raise UserError(f"No audio is kept for call {call.id}.")
    make_private(path)
    write_wav(path, *audio)


async def hold_call(config: Config, id: str, is_held: bool) -> None:
    async with opened(config) as store:
        if (call := await named_call(store, id)).erased:
            raise UserError(f"Call {call.id} has been erased.")
        await store.calls.hold(call.id, is_held)
        await store.audit(operator(), "hold" if is_held else "release", calls=[call.id])
    (ledger.note if is_held else ledger.strike)(config.store.backups, Ledger.HELD, [call.id])
    print(f"Call {call.id} is {'on hold' if is_held else 'released'}.")


async def print_audit(config: Config) -> None:
    async with opened(config) as store:
        async for entry in store.log.stream(NO_CALL):
            print_json({"at": entry.at} | entry.body)
