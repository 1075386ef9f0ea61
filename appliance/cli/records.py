"""The work of `verify`, `worklist`, `calls` and `patient`."""

import json
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

from appliance.audit.entry import NO_CALL, Kind
from appliance.cli.stored import named_call, opened, operator
from appliance.cli.terminal import long_job, show
from appliance.clinic.identity import e164
from appliance.clinic.rules import REGIONS
from appliance.config.config import Config
from appliance.errors import UserError
from appliance.files import make_private
from appliance.operations import patients
from appliance.store.calls import Call, Filter
from appliance.store.store import Store


def _print_json(value: object) -> None:
    print(json.dumps(value, default=datetime.isoformat))


def _resolved(config: Config, typed: Filter) -> Filter:
    number = typed.number and e164(typed.number, REGIONS[config.clinic.region].country)
    if typed.number and not number:
        raise UserError(f"{typed.number} is not a whole telephone number.")
    zone = config.clinic.timezone
    since, before = (t and t.replace(tzinfo=t.tzinfo or zone) for t in (typed.since, typed.before))
    outcome = typed.outcome and typed.outcome.lower()
    return replace(typed, number=number, since=since, before=before, outcome=outcome)


def _print_call(config: Config, call: Call) -> None:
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
            _print_json({"id": each.id, "call": each.call, "at": at} | asdict(item))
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
        _print_json(asdict(call)) if as_json else _print_call(config, call)
    if not calls and not as_json:
        print("No call matches.")


async def print_call(config: Config, id: str | None, wav: Path | None, *, as_json: bool) -> None:
    async with opened(config) as store:
        call = await named_call(store, id)
        await store.audit(operator(), "export audio" if wav else "view a call", calls=[call.id])
        if wav:
            await _save_audio(store, call, wav)
        if as_json:
            return _print_json(await patients.export(store, call))
        entries = await store.log.entries(call.id)
    _print_call(config, call)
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
        await store.calls.hold((await named_call(store, id)).id, is_held)
        await store.audit(operator(), "hold" if is_held else "release", calls=[id])


async def print_audit(config: Config) -> None:
    async with opened(config) as store:
        async for entry in store.log.stream(NO_CALL):
            _print_json({"at": entry.at} | entry.body)


async def _calls_of(config: Config, store: Store, whose: Filter, also: list[str]) -> list[Call]:
    keys = (Filter(whose.patient_id), Filter(number=_resolved(config, whose).number))
    calls = [call for key in keys if key != Filter() for call in await store.calls.find(key)]
    calls += [await named_call(store, id) for id in also]
    if not calls:
        raise UserError("No call matches. Give --id, --number or --call: see clinicline calls list")
    return sorted(set(calls), key=lambda call: call.at)


async def export_patient(config: Config, whose: Filter, also: list[str], reason: str) -> None:
    async with opened(config) as store:
        calls = await _calls_of(config, store, whose, also)
        await store.audit(operator(), "export", calls=[call.id for call in calls], reason=reason)
        for call in calls:
            _print_json(await patients.export(store, call))


async def erase_patient(
    config: Config, whose: Filter, also: list[str], reason: str, *, is_sure: bool
) -> bool:
    async with opened(config) as store:
        calls = await _calls_of(config, store, whose, also)
        if is_sure:
            count = await patients.erase_calls(config, store, calls, operator(), reason)
            print(f"Erased {count} calls. Backups hold them until they expire.")
            return True
        await store.audit(operator(), "list calls", calls=[call.id for call in calls])
    for call in calls:
        _print_call(config, call)
    print(f"Nothing was erased. To erase these {len(calls)} calls for good, add --yes.")
    return False
