"""Try it: a text call against the live diary. Its box has no writer, no phone and no log."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from starlette.responses import Response

from appliance.audit.entry import Entry
from appliance.call.box import Box
from appliance.call.models import Models, start
from appliance.call.text_call import Reply, TextCall
from appliance.call.understanding import Understanding
from appliance.clinic.changes import Change, Refusal
from appliance.config.config import Config
from appliance.console.site import STAFF, Visit, go, guarded
from appliance.documents.library import Library
from appliance.language.pack import load_pack
from appliance.pms.connect import adapter_for
from appliance.profiles import installed_profile
from appliance.store.choices import read_choices
from appliance.store.store import Store, scratch_store

_SHARE_OF_RATE = 0.15  # The service cannot see what this process spends.


class _NoWriter:
    async def write(self, call: str, key: str, change: Change) -> Refusal:
        return Refusal.NOT_WRITTEN


class _TrialBox(Box):
    def record(self, entry: Entry) -> None:
        return


@asynccontextmanager
async def _open_box(config: Config) -> AsyncIterator[tuple[Box, Models]]:
    pms = config.pms.model_copy(update={"share": config.pms.share * _SHARE_OF_RATE})
    models, pack = (
        Models(installed_profile(config.profile), config.clinic.all_languages),
        load_pack(config.clinic.locale),
    )
    adapter = adapter_for(config.model_copy(update={"pms": pms}))
    async with scratch_store() as store, adapter.http.client, AsyncExitStack() as stack:
        await start(stack, *models.embedders)
        understanding = Understanding(pack, models)
        understanding.llm = None  # A second copy would take the GPU's memory from live calls.
        box = _TrialBox(config, store, adapter, understanding, Library(models.embedder.ask, pack))
        box.writer = _NoWriter()  # type: ignore[assignment]
        await understanding.warm()
        yield box, models


class Trials:
    """Loads its model when it is first used."""

    def __init__(self, config: Config, store: Store, stack: AsyncExitStack) -> None:
        self._config, self._store, self._stack = config, store, stack
        self._opened: tuple[Box, Models] | None = None
        self.turn = asyncio.Lock()

    async def new_call(self) -> TextCall:
        self._opened = self._opened or await self._stack.enter_async_context(
            _open_box(self._config)
        )
        box, models = self._opened
        await box.refresh()
        await box.follow(await read_choices(self._store.database), models.kept_vectors)
        return TextCall(box)


@dataclass
class _Trial:
    call: TextCall
    turns: list[tuple[str, Reply]] = field(default_factory=list)


async def _page(visit: Visit) -> Response:
    trial: _Trial | None = visit.login.trial
    is_over = not trial or trial.call.conversation.is_over
    return visit.page("try", turns=trial.turns if trial else [], is_over=is_over)


async def _say(visit: Visit) -> Response:
    trials: Trials = visit.request.app.state.trials
    await visit.audit("try a call")
    async with trials.turn:
        trial: _Trial | None = visit.login.trial
        if trial and (text := visit.typed("chip") or visit.typed("text")):
            trial.turns.append((text, await trial.call.tell(text)))
        elif visit.typed("action") == "start":
            visit.login.trial = trial = _Trial(await trials.new_call())
            trial.turns.append(("", await trial.call.start(None)))
    return go("/try")


ROUTES = [guarded("/try", STAFF, _page), guarded("/try/say", STAFF, _say, "POST")]
