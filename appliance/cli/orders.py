"""The work of `clinicline orders`."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path

from appliance.cli.stored import opened, operator
from appliance.cli.terminal import show
from appliance.clinic.diary import Catalogue
from appliance.clinic.medicines import Order
from appliance.clinic.rules import REGIONS
from appliance.config.config import Config, clock_for
from appliance.errors import UserError
from appliance.orders.plan import read_plan
from appliance.store.jobs import Job
from appliance.store.store import Store, open_store


def _order_in(config: Config, plan: Path) -> Order:
    if config.orders is None:
        raise UserError("Ordering is off. Add [orders] to the config: see docs/orders.md.")
    return read_plan(plan, config.orders, REGIONS[config.clinic.region].country)


@asynccontextmanager
async def _named(config: Config, id: int, what: str) -> AsyncIterator[tuple[Store, Job]]:
    async with opened(config) as store:
        if (job := await store.jobs.get(id)) is None:
            raise UserError(f"There is no job {id}.")
        await store.audit(operator(), what, job=id)
        yield store, job


def _print_script(config: Config, order: Order) -> None:
    from appliance.dialogue.orders.rehearsal import rehearse
    from appliance.dialogue.orders.turn import Setting
    from appliance.language.pack import load_pack
    from appliance.language.render import Renderer

    renderer = Renderer(load_pack(config.clinic.locale), Catalogue())
    setting = Setting(order, config.clinic.name, "", timedelta(1), config.store.record_audio)
    print(f"It would ring {order.surgery.phone}, and to a person who agreed each time, say:")
    for say in rehearse(setting, clock_for(config)()):
        show("  " + " ".join(clause for line in say.lines for clause in renderer.clauses(line)))


async def submit(config: Config, plan: Path, *, dry_run: bool) -> None:
    order = _order_in(config, plan)
    if dry_run:
        return _print_script(config, order)
    async with open_store(config.store.database, config.store.key_file) as store:
        id, is_new = await store.jobs.submit(order, clock_for(config)())
        await store.audit(operator(), "submit an order", job=id)
    if is_new:
        return print(f"Job {id} awaits approval: clinicline orders approve {id} --by NAME")
    return print(f"Job {id} is this same order. No other was made.")


def _print_job(config: Config, job: Job) -> None:
    order, at = job.order, job.at.astimezone(config.clinic.timezone)
    about = f"{order.resident.name}, {len(order.medicines)} items, {order.surgery.name}"
    show(f"{job.id:>4}  {at:%Y-%m-%d %H:%M}  {job.state:<9}  {about}")


async def list_jobs(config: Config, limit: int, *, as_json: bool) -> None:
    async with opened(config) as store:
        jobs = await store.jobs.latest(limit)
        await store.audit(operator(), "list orders")
    for job in jobs:
        print(json.dumps(asdict(job), default=str)) if as_json else _print_job(config, job)
    if not jobs and not as_json:
        print("There are no orders.")


async def show_job(config: Config, id: int, *, as_json: bool, dry_run: bool) -> None:
    async with _named(config, id, "view an order") as (_, job):
        if as_json or dry_run:
            return (
                print(json.dumps(asdict(job), default=str))
                if as_json
                else _print_script(config, job.order)
            )
    _print_job(config, job)
    for at, each in enumerate(job.order.medicines):
        outcome = f": {job.result.items[at]}" if job.result else ""
        show(f"      {each.name}, {each.strength}, {each.quantity}{outcome}")
    facts = {"Approved by": job.approved_by, "Attempts": job.attempts, "Call": job.call}
    if job.result:
        facts |= {"Ending": job.result.ending, "Reference": job.result.reference}
        facts |= {"Opening": job.opening, "Disclosed": job.opening and str(job.disclosed)}
    for name, value in facts.items():
        show(f"      {name}: {value}") if value else None
    return None


async def approve(config: Config, id: int, by: str) -> None:
    if not by.strip():
        raise UserError("Name the person who approves it, with --by.")
    async with _named(config, id, f"approve an order as {by}") as (store, job):
        if not await store.jobs.approve(id, by.strip(), clock_for(config)()):
            raise UserError(f"Job {id} is {job.state}, so it cannot be approved.")
    print(f"Job {id} will be dialled in calling hours.")


async def cancel(config: Config, id: int) -> None:
    async with _named(config, id, "cancel an order") as (store, job):
        if not await store.jobs.cancel(id):
            raise UserError(f"Job {id} is {job.state}, so it cannot be cancelled here.")
    print(f"Job {id} is cancelled.")
