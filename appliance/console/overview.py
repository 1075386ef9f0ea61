"""How the last month went, and what data entry would fix."""

from collections import Counter
from datetime import timedelta

from starlette.responses import Response

from appliance.console.accounts import Role
from appliance.console.site import EVERYONE, Visit, guarded
from appliance.operations.health import ask_health
from appliance.store.tallies import REPLY_STEP_MS, SLOWEST_MS, tallies_since, unanswered

DAYS, BUDGET_MS, QUESTIONS = 30, 480, 15


async def _page(visit: Visit) -> Response:
    site, today = visit.site, visit.site.now().date()
    days = [today - timedelta(back) for back in reversed(range(DAYS))]
    found = await tallies_since(site.store.database, days[0])
    alone, reasons, replies, outcomes, unpriced = (
        sum(found[kind].values(), Counter[str]())
        for kind in ("alone", "reason", "reply", "outcome", "no price")
    )
    questions = None
    if visit.login.user.role is not Role.SUPPORT:  # A caller's own words.
        questions = await unanswered(site.store.database, QUESTIONS)
        await visit.audit("view unanswered questions", calls=[call for call, _ in questions])
    steps = [(ms, replies[str(ms)]) for ms in range(0, SLOWEST_MS + 1, REPLY_STEP_MS)]
    return visit.page(
        "overview",
        days=[(day, found["alone"][day]["True"], found["alone"][day].total()) for day in days],
        calls=alone.total(),
        alone=alone["True"],
        booked=outcomes["booked"],
        handoffs=reasons.most_common(7),
        replies=steps,
        in_budget=sum(count for ms, count in steps if ms < BUDGET_MS),
        budget_ms=BUDGET_MS,
        unpriced=unpriced.most_common(),
        questions=questions,
        health=await ask_health(site.config.support),
    )


ROUTES = [guarded("/overview", EVERYONE, _page)]
