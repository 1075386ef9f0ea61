"""Approving prescription orders."""

from starlette.responses import Response

from appliance.clinic.medicines import JobState
from appliance.console.site import MANAGER, Visit, go, guarded

SHOWN = 50


async def _page(visit: Visit) -> Response:
    jobs = visit.site.store.jobs
    waiting = await jobs.in_state(JobState.SUBMITTED)
    others = [job for job in await jobs.latest(SHOWN) if job.state is not JobState.SUBMITTED]
    await visit.audit("list orders", jobs=[job.id for job in (*waiting, *others)])
    return visit.page("orders", jobs=[*waiting, *others], is_on=bool(visit.site.config.orders))


async def _decide(visit: Visit) -> Response:
    site, id, approves = (
        visit.site,
        visit.request.path_params["job"],
        visit.typed("action") == "approve",
    )
    await visit.audit("approve an order" if approves else "cancel an order", job=id)
    jobs, name = site.store.jobs, visit.login.user.name
    is_done = await (jobs.approve(id, name, site.now()) if approves else jobs.cancel(id))
    visit.login.notice = "Saved." if is_done else f"Order {id} had already moved on."
    return go("/orders")


ROUTES = [
    guarded("/orders", MANAGER, _page),
    guarded("/orders/{job:int}", MANAGER, _decide, "POST"),
]
