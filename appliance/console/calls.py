"""Finding calls, exporting them, and one call with its evidence."""

import csv
import io
from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response, StreamingResponse

from appliance.audit.entry import Entry, Kind
from appliance.audit.rules import evidence_in
from appliance.call.verify import verify_call
from appliance.clinic.identity import e164
from appliance.clinic.rules import REGIONS
from appliance.console.site import MANAGER, STAFF, Visit, guarded
from appliance.dialogue.effects import Outcome
from appliance.errors import UserError
from appliance.store.calls import Filter

PAGE, _EXPORT_PAGE = 50, 1000
_FIELDS = ("who", "outcome", "first", "last")


def _filter(visit: Visit) -> Filter:
    clinic, who = visit.site.config.clinic, visit.typed("who")
    number = e164(who, REGIONS[clinic.region].country) if any(map(str.isdigit, who)) else None
    if not number and any(map(str.isdigit, who)):
        raise UserError("Give a whole telephone number, or a name.")

    def midnight(name: str, days_on: int) -> datetime | None:
        if not (text := visit.typed(name)):
            return None
        return datetime.combine(
            date.fromisoformat(text) + timedelta(days_on), time(), clinic.timezone
        )

    try:
        older = visit.typed("older") and datetime.fromisoformat(visit.typed("older"))
        span = midnight("first", 0), older or midnight("last", 1)
    except (ValueError, OverflowError) as error:
        raise UserError("Write dates year first, like 2027-03-01.") from error
    return Filter(
        None, None if number else who or None, number, visit.typed("outcome") or None, *span
    )


async def _search(visit: Visit) -> Response:
    """By POST, to keep names out of the browser's history."""
    found = await visit.site.store.calls.find(_filter(visit), PAGE + 1)
    await visit.audit("list calls", calls=[call.id for call in found[:PAGE]])
    typed = {name: visit.typed(name) for name in _FIELDS}
    return visit.page(
        "calls", calls=found[:PAGE], more=len(found) > PAGE, typed=typed, outcomes=Outcome
    )


def _as_text(cell: object) -> str:
    """A spreadsheet would run anything that starts like a formula."""
    text = str(cell or "")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _csv(rows: Iterable[Iterable[object]]) -> str:
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(
        map(_as_text, r) for r in rows
    )
    return text.getvalue()


async def _export(visit: Visit) -> Response:
    site, wanted = visit.site, _filter(visit)

    async def pages(wanted: Filter) -> AsyncIterator[str]:
        yield "\ufeff" + _csv([("Call", "Time", "Number", "Patient", "Outcome", "Reason")])
        while calls := await site.store.calls.find(wanted, _EXPORT_PAGE):
            await visit.audit("export calls", calls=[call.id for call in calls])
            times = (f"{call.at.astimezone(site.config.clinic.timezone):%F %T}" for call in calls)
            pairs = zip(calls, times, strict=True)
            yield _csv((c.id, at, c.caller, c.patients, c.outcome, c.reason) for c, at in pairs)
            wanted = replace(wanted, before=calls[-1].at)

    saved_as = {"Content-Disposition": 'attachment; filename="calls.csv"'}
    return StreamingResponse(pages(wanted), media_type="text/csv", headers=saved_as)


def _step(entry: Entry) -> dict[str, Any]:
    body, links = entry.body, {}
    if entry.kind is Kind.SAID:
        links = {
            f"read-{each['read']}": f"read {each['read']}" for each in evidence_in(body["holes"])
        }
        if receipt := body["holes"].get("receipt"):
            links[f"receipt-{receipt['key']}"] = "receipt"
    at = datetime.fromisoformat(body["began"]) if "began" in body else entry.at
    took_ms = round(1000 * (entry.at - at).total_seconds())
    return {"kind": entry.kind, "at": at, "body": body, "links": links, "took_ms": took_ms}


async def _one(visit: Visit) -> Response:
    store = visit.site.store
    if (call := await store.calls.get(visit.request.path_params["call"])) is None:
        raise HTTPException(404, "There is no such call.")
    await visit.audit("view a call", calls=[call.id])
    steps, violations = (
        map(_step, await store.log.entries(call.id)),
        await verify_call(store.log, call.id),
    )
    items = await store.worklist.of_call(call.id)
    return visit.page("call", call=call, steps=list(steps), violations=violations, items=items)


ROUTES = [
    guarded("/calls", STAFF, _search, "GET", "POST"),
    guarded("/calls/export", MANAGER, _export, "POST"),
    guarded("/calls/{call}", STAFF, _one),
]
