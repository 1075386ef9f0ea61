"""What every call on this box shares, and the upkeep that runs between calls."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

import httpx

from appliance.audit.entry import Entry
from appliance.call.models import Models, start
from appliance.call.understanding import Understanding
from appliance.clinic.desk import Choices, Mode
from appliance.clinic.diary import Catalogue
from appliance.config.config import Config
from appliance.documents.blocks import Block, Role
from appliance.documents.files import read_folder
from appliance.documents.library import Library
from appliance.documents.shelf import Embed
from appliance.errors import UserError
from appliance.language.pack import load_pack
from appliance.pms.connect import adapter_for
from appliance.pms.contract import Adapter
from appliance.pms.diary import Diary
from appliance.pms.errors import PmsError
from appliance.pms.writes import Writer
from appliance.profiles import installed_profile
from appliance.store.choices import read_choices
from appliance.store.database import StoreFailed
from appliance.store.store import Store, open_store
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item
from appliance.waiting import every

FLUSH_EVERY_S, PROBE_EVERY_S, SLOW_PROBE_EVERY_S, REFRESH_EVERY_S = 0.5, 5, 60, 300
log = logging.getLogger(__name__)


class Box:
    def __init__(
        self,
        config: Config,
        store: Store,
        adapter: Adapter,
        understanding: Understanding,
        library: Library,
    ) -> None:
        self.config, self.rules, self.now = config, config.clinic_rules(), adapter.context.now
        self.store, self.understanding, self.library = store, understanding, library
        self.diary, self.writer = Diary(adapter), Writer(adapter, store.journal)
        self.choices: Choices | None = None
        self.store_is_up = True
        self.watchers: list[Callable[[Entry], None]] = []
        self._refreshed = self._probed = 0.0
        self._documents: dict[str, list[Block]] | None = None

    async def follow(self, choices: Choices, embed: Embed) -> None:
        """Takes up what the manager has chosen."""
        before, rules = self.choices, self.config.clinic_rules()
        if before is None or choices.answers != before.answers:
            documents = dict(await self._read_documents())
            for question, answer in choices.answers:
                blocks = [
                    Block(Role.HEADING, f"{question.rstrip('?')}?"),
                    Block(Role.PARAGRAPH, answer),
                ]
                documents[f"the console: {question}"] = blocks
            await self.library.index(documents, embed)
        hours = replace(rules.hours, closures=(*rules.hours.closures, *choices.closures))
        only = choices.mode is Mode.MESSAGES_ONLY
        self.rules = replace(rules, hours=hours, greeting=choices.greeting, messages_only=only)
        self.choices = choices

    async def _read_documents(self) -> dict[str, list[Block]]:
        """A bad file stops the box from starting, but never holds up the manager's choices."""
        try:
            self._documents = await asyncio.to_thread(read_folder, self.config.clinic.documents)
        except (UserError, OSError) as error:
            if self._documents is None:
                raise
            log.error("keeping the documents as they were last read: %s", error)
        return self._documents

    @property
    def leaves_calls_to_staff(self) -> bool:
        is_cautious = self.choices is not None and self.choices.mode is Mode.AFTER_HOURS
        return is_cautious and self.rules.hours.is_open(self.now())

    def record(self, entry: Entry) -> None:
        self.store.log.append(entry)
        for watch in self.watchers:
            watch(entry)

    async def refresh(self) -> None:
        self._probed = time.monotonic()
        with suppress(PmsError):
            await self.diary.refresh()
            self._refreshed = time.monotonic()
        self.understanding.use(
            self.diary.catalogue or Catalogue(), self.config.services, self.rules.languages
        )

    async def flush(self) -> None:
        try:
            await self.store.log.flush()
            self.store_is_up = True
        except StoreFailed as error:
            if self.store_is_up:
                log.error("the database cannot be written (%s); calls go to a person", error)
            self.store_is_up = False

    async def look_after_diary(self) -> None:
        now, diary = time.monotonic(), self.diary
        is_due = not diary.is_up or now - self._refreshed > REFRESH_EVERY_S
        # Probing a system that is down must not use up the budget for when it is back.
        if is_due and (diary.has_room or now - self._probed > SLOW_PROBE_EVERY_S):
            await self.refresh()
        if self.diary.is_up:
            await self.writer.reconcile(self._tell_staff)

    async def _tell_staff(self, call: str, finding: str) -> None:
        listed = (each.item for each in await self.store.worklist.open_items() if each.call == call)
        known = next(listed, Item(Reason.WRITE_UNKNOWN))
        item = replace(known, reason=Reason.WRITE_UNKNOWN, message=finding)
        await self.store.worklist.put(call, self.now(), item)


@asynccontextmanager
async def open_box(
    config: Config, *, speech: bool, transport: httpx.AsyncBaseTransport | None = None
) -> AsyncIterator[tuple[Box, Models]]:
    models = Models(installed_profile(config.profile), config.clinic.all_languages)
    understanding = Understanding(load_pack(config.clinic.locale), models)
    async with AsyncExitStack() as stack:
        paths, adapter = config.store, adapter_for(config, transport)
        store = await stack.enter_async_context(open_store(paths.database, paths.key_file))
        await stack.enter_async_context(adapter.http.client)
        library = Library(models.embedder.ask, load_pack(config.clinic.locale))
        box = Box(config, store, adapter, understanding, library)
        workers = (*models.for_text, *(models.for_speech if speech else ()))
        await asyncio.gather(start(stack, *workers), box.refresh())
        _check_services(config, box.diary.catalogue)
        await understanding.warm()
        await box.follow(await read_choices(store.database), models.kept_vectors)
        await library.try_out(models.llm)
        for seconds, job in ((FLUSH_EVERY_S, box.flush), (PROBE_EVERY_S, box.look_after_diary)):
            stack.callback(asyncio.create_task(every(seconds, job)).cancel)
        yield box, models


def _check_services(config: Config, catalogue: Catalogue | None) -> None:
    """A rule for a misspelled service would silently leave the real one open to booking."""
    names = [service.name for service in catalogue.services] if catalogue else None
    for name in config.services if names else ():
        if name.casefold() not in map(str.casefold, names or ()):
            choices = ", ".join(names or ())
            raise UserError(f'services."{name}": the PMS has no such service. It has: {choices}.')
