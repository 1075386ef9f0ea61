"""The worklist, which updates itself."""

import asyncio
from collections.abc import AsyncIterator

from starlette.responses import Response, StreamingResponse

from appliance.audit.entry import Kind
from appliance.console.site import STAFF, Site, Visit, go, guarded
from appliance.store.store import Store
from appliance.talk.reasons import URGENT

SHOWN, WITH_TRANSCRIPT, LONGEST_NOTE = 200, 15, 1000
POLL_S, CHECK_LOGIN_S = 0.1, 5


class Watch:
    """One poll serves every open page."""

    def __init__(self, store: Store) -> None:
        self._store, self.changed, self._seen = store, asyncio.Event(), ""
        self.unclaimed_urgent = 0

    async def poll(self) -> None:
        seen = await self._store.worklist.fingerprint()
        if seen != self._seen:
            urgent = await self._store.worklist.open_items(only=URGENT)
            self.unclaimed_urgent = sum(each.claimed_by is None for each in urgent)
            changed, self.changed, self._seen = self.changed, asyncio.Event(), seen
            changed.set()


async def _items(visit: Visit) -> dict[str, object]:
    store = visit.site.store
    items = await store.worklist.open_items()
    talk = {
        each.call: [
            e for e in await store.log.entries(each.call) if e.kind in (Kind.HEARD, Kind.SAID)
        ]
        for each in items[:WITH_TRANSCRIPT]
    }
    if items:
        await visit.audit("view the worklist", calls=[each.call for each in items[:SHOWN]])
    return {"items": items[:SHOWN], "total": len(items), "talk": talk}


async def _page(visit: Visit) -> Response:
    return visit.page(
        "worklist", paused=visit.site.config.sip.pause_file.exists(), **await _items(visit)
    )


async def _fragment(visit: Visit) -> Response:
    return visit.site.render("items", login=visit.login, **await _items(visit))


async def _events(visit: Visit) -> Response:
    site: Site = visit.site
    watch: Watch = visit.request.app.state.watch

    async def changes() -> AsyncIterator[str]:
        seen = None
        while await site.login_of(visit.request):
            is_news, seen = seen is not watch.changed, watch.changed
            yield f"data: {watch.unclaimed_urgent}\n\n" if is_news else ":\n\n"
            waiting = asyncio.create_task(seen.wait())
            try:
                await asyncio.wait([waiting], timeout=CHECK_LOGIN_S)
            finally:
                waiting.cancel()
        yield "data: signed out\n\n"

    return StreamingResponse(changes(), media_type="text/event-stream")


async def _act(visit: Visit) -> Response:
    site, number, action = visit.site, visit.request.path_params["item"], visit.typed("action")
    worklist, name = site.store.worklist, visit.login.user.name
    await visit.audit("change a worklist item", item=number, action=action[:10])
    if note := visit.typed("note")[:LONGEST_NOTE]:
        await worklist.add_note(number, f"{name}: {note}")
    if action == "claim" and not await worklist.claim(number, name):
        visit.login.notice = "Someone else got to that one first."
    elif action == "done":
        await worklist.mark_done(number, site.now())
    return go("/worklist")


ROUTES = [
    guarded("/worklist", STAFF, _page),
    guarded("/worklist/items", STAFF, _fragment, is_activity=False),
    guarded("/worklist/events", STAFF, _events, is_activity=False),
    guarded("/worklist/{item:int}", STAFF, _act, "POST"),
]
