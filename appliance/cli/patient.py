"""The work of `clinicline patient`."""

from dataclasses import asdict, dataclass

from appliance.cli.records import print_json, print_summary, whole_number
from appliance.cli.stored import named_call, opened, operator
from appliance.cli.terminal import show
from appliance.config.config import Config
from appliance.errors import UserError
from appliance.operations import patients
from appliance.store.calls import Call, Filter
from appliance.store.jobs import Job
from appliance.store.store import Store


@dataclass(frozen=True)
class Request:
    patient_id: str | None
    resident_id: str | None
    number: str | None
    calls: list[str]
    reason: str


async def _held_on(config: Config, store: Store, request: Request) -> tuple[list[Call], list[Job]]:
    """Their calls, and their orders that belong to no call."""
    if not request.reason.strip():
        raise UserError("Say why, with --reason.")
    calls, jobs = [await named_call(store, id) for id in request.calls], []
    if request.patient_id:
        calls += await store.calls.find(Filter(request.patient_id))
    if request.resident_id:
        calls += await store.calls.find(Filter(resident_id=request.resident_id))
        jobs = await store.jobs.never_dialled(request.resident_id)
    if request.number:
        calls += await store.calls.find(Filter(number=whole_number(config, request.number)))
    if not calls and not jobs:
        raise UserError(
            "No call matches. Give --id, --resident, --number or --call: see clinicline calls list"
        )
    return sorted(set(calls), key=lambda call: call.at), jobs


async def export_patient(config: Config, request: Request) -> None:
    async with opened(config) as store:
        calls, jobs = await _held_on(config, store, request)
        ids = {"calls": [call.id for call in calls], "jobs": [job.id for job in jobs]}
        await store.audit(operator(), "export", **ids, reason=request.reason)
        for call in calls:
            print_json(await patients.export(store, call))
    for job in jobs:
        print_json(asdict(job))


async def erase_patient(config: Config, request: Request, *, is_sure: bool) -> bool:
    async with opened(config) as store:
        calls, jobs = await _held_on(config, store, request)
        waiting = f" and {len(jobs)} waiting orders" * bool(jobs)
        if is_sure:
            count = await patients.erase_all(config, store, calls, jobs, operator(), request.reason)
            print(f"Erased {count} calls{waiting}. Backups hold them until they expire.")
            return True
        ids = {"calls": [call.id for call in calls], "jobs": [job.id for job in jobs]}
        await store.audit(operator(), "list calls", **ids)
    for call in calls:
        print_summary(config, call)
    for job in jobs:
        show(f"order {job.id}  {job.state} | {job.order.resident.name}")
    print(f"Nothing was erased. To erase these {len(calls)} calls{waiting} for good, add --yes.")
    return False
