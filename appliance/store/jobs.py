"""Prescription jobs. Each change of state is one conditional update, so no two can cross."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import TypeAdapter

from appliance.clinic.medicines import OPEN_STATES, JobState, Order, Result
from appliance.store.database import Database, stamp

SAME_JOB_FOR = timedelta(days=5)  # Next week's order may be the very same plan.
_DUE = (JobState.APPROVED, JobState.CALLING)
_ORDER, _RESULT = TypeAdapter(Order), TypeAdapter(Result)
_COLUMNS = "id, at, state, wanted, approved_by, attempts, call, result, opening, disclosed, reports"


@dataclass(frozen=True)
class Job:
    id: int
    at: datetime
    state: JobState
    order: Order
    approved_by: str | None
    attempts: int
    call: str | None
    result: Result | None  # During a call, what would be so if it dropped now.
    opening: str | None  # The opening line, as it was played.
    disclosed: bool
    reports: int


def _essence(order: Order) -> object:
    def plain(*texts: object) -> str:
        return "".join(str(texts).lower().split())

    who = plain(order.resident.name, order.resident.birth_date, order.surgery.phone)
    return who, {plain(each.name, each.strength, each.quantity) for each in order.medicines}


def _job(row: Any) -> Job:
    id, at, state, wanted, by, attempts, call, result, opening, disclosed, reports = row
    head = (id, datetime.fromisoformat(at), JobState(state), _ORDER.validate_json(wanted))
    result = result and _RESULT.validate_json(result)
    return Job(*head, by, attempts, call, result, opening, bool(disclosed), reports)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def submit(self, order: Order, now: datetime) -> tuple[int, bool]:
        """The job's id, and whether it is new."""
        query = f"""SELECT id, wanted FROM orders WHERE state IN {tuple(map(str, OPEN_STATES))}
            OR (state NOT IN ('{JobState.CANCELLED}', '{JobState.FAILED}') AND due > ?)"""
        async with self._database.transaction() as connection:
            for id, wanted in await connection.execute_fetchall(
                query, (stamp(now - SAME_JOB_FOR),)
            ):
                if _essence(_ORDER.validate_json(wanted)) == _essence(order):
                    return id, False
            insert = "INSERT INTO orders (at, state, wanted) VALUES (?, ?, ?)"
            row = (stamp(now), JobState.SUBMITTED.value, _ORDER.dump_json(order))
            return (await connection.execute(insert, row)).lastrowid or 0, True

    async def get(self, id: int) -> Job | None:
        return next(iter(await self._select("id = ?", id)), None)

    async def latest(self, limit: int) -> list[Job]:
        return await self._select("TRUE ORDER BY id DESC LIMIT ?", limit)

    async def in_state(self, state: JobState) -> list[Job]:
        return await self._select("state = ?", state.value)

    async def never_dialled(self, resident_id: str) -> list[Job]:
        where = "call IS NULL AND CAST(wanted AS TEXT) ->> '$.resident.id' = ?"
        return await self._select(where, resident_id)

    async def expire_undialled(self, before: datetime) -> None:
        delete = "DELETE FROM orders WHERE call IS NULL AND state = ? AND at < ?"
        await self._database.execute(delete, JobState.SUBMITTED.value, stamp(before))

    async def of_call(self, call: str) -> list[Job]:
        return await self._select("call = ?", call)

    async def withdraw_approvals(self) -> None:
        """From each that would be dialled. After a restore, it may have been already."""
        for job in await self._select("state IN (?, ?)", *map(str, _DUE)):
            if not job.result or job.result.state(may_retry=True) is JobState.APPROVED:
                await self._change(job.id, _DUE, state=JobState.SUBMITTED.value, approved_by=None)

    async def approve(self, id: int, by: str, now: datetime) -> bool:
        changes = {"state": JobState.APPROVED.value, "approved_by": by, "due": stamp(now)}
        return await self._change(id, [JobState.SUBMITTED], **changes)

    async def cancel(self, id: int) -> bool:
        """One that was never dialled leaves nothing behind."""
        delete = "DELETE FROM orders WHERE id = ? AND call IS NULL"
        waiting = [JobState.SUBMITTED, JobState.APPROVED]
        is_gone = await self._database.execute(delete, id)
        return bool(is_gone) or await self._change(id, waiting, state=JobState.CANCELLED.value)

    async def next_due(self, now: datetime) -> Job | None:
        where = "state = ? AND due <= ? ORDER BY due LIMIT 1"
        return next(iter(await self._select(where, JobState.APPROVED.value, stamp(now))), None)

    async def claim(self, job: Job, call: str, now: datetime) -> bool:
        changes = {"state": JobState.CALLING.value, "call": call, "attempts": job.attempts + 1}
        return await self._change(
            job.id, [JobState.APPROVED], **changes, result=None, due=stamp(now)
        )

    async def attempts_since(self, since: datetime) -> int:
        query = "SELECT total(attempts) FROM orders WHERE due >= ?"
        return int((await self._database.select(query, stamp(since)))[0][0])

    async def note(self, id: int, result: Result, opening: str | None, disclosed: bool) -> bool:
        changes = {"result": _RESULT.dump_json(result), "opening": opening, "disclosed": disclosed}
        return await self._change(id, [JobState.CALLING], **changes)

    async def settle(self, id: int, state: JobState, due: datetime, *, report: bool) -> None:
        changes = {
            "state": state.value,
            "due": stamp(due),
            "report_due": stamp(due) if report else None,
        }
        await self._change(id, [JobState.CALLING], **changes)

    async def to_report(self, now: datetime) -> list[Job]:
        return await self._select("report_due <= ?", stamp(now))

    async def reported(self, id: int, again: datetime | None) -> None:
        update = "UPDATE orders SET reports = reports + 1, report_due = ? WHERE id = ?"
        await self._database.execute(update, again and stamp(again), id)

    async def _change(self, id: int, only_if: Collection[JobState], **changes: object) -> bool:
        columns, states = (
            ", ".join(f"{name} = ?" for name in changes),
            ", ".join("?" * len(only_if)),
        )
        update = f"UPDATE orders SET {columns} WHERE id = ? AND state IN ({states})"
        return bool(await self._database.execute(update, *changes.values(), id, *map(str, only_if)))

    async def _select(self, where: str, *values: object) -> list[Job]:
        rows = await self._database.select(f"SELECT {_COLUMNS} FROM orders WHERE {where}", *values)
        return list(map(_job, rows))
