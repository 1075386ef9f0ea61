"""The appliance: takes calls while its models are warm, and lets them finish when told to stop."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager
from datetime import date

from appliance.call.box import Box, open_box
from appliance.call.models import Models
from appliance.call.on_call import OnCall
from appliance.call.order_desk import OrderDesk
from appliance.call.voice_call import VoiceCall
from appliance.clinic.diary import Catalogue
from appliance.clinic.rules import HOME_LANGUAGE, Rules
from appliance.config.config import Config
from appliance.language.render import Renderer
from appliance.store.choices import read_choices
from appliance.talk import lines
from appliance.talk.order_lines import Disclosure
from appliance.telephony.leg import Leg
from appliance.telephony.phone import Phone
from appliance.waiting import every

CHECK_EVERY_S = 0.5
log = logging.getLogger(__name__)


def clauses_ahead(
    renderer: Renderer, language: str, rules: Rules, catalogue: Catalogue, today: date
) -> Iterator[str]:
    region = rules.region
    fixed: tuple[lines.Line, ...] = (
        lines.Emergency(region.emergency),
        lines.Crisis(region.crisis, region.emergency),
        lines.IfUrgent(region.emergency),
        lines.Services(catalogue.services),
        *(key for key in lines.language_keys(rules) if key.language == language),
        *((lines.greeting(rules), Disclosure(rules.name)) if language == HOME_LANGUAGE else ()),
    )
    clauses = [clause for line in fixed for clause in renderer.clauses(line)]
    return map(renderer.pronounced, (*clauses, *renderer.clauses_ahead(today)))


class Reception:
    def __init__(self, box: Box, models: Models) -> None:
        self.box, self.models = box, models
        self.phone = Phone(box.config.sip, self._on_call)
        orders = box.config.orders
        self.desk = orders and OrderDesk(box, models, self.phone, orders)
        self._calls: set[asyncio.Task[None]] = set()
        self._rendered: object = None
        self._is_draining = False

    def _on_call(self, leg: Leg) -> None:
        self._begin(VoiceCall(self.box, self.models, self.phone, leg).run())

    async def ring_surgeries(self) -> None:
        """Callers come first: an order is dialled only while the box is idle."""
        desk, is_idle = self.desk, self.phone.is_open and self.box.store_is_up and not self._calls
        if desk and is_idle and (job := await desk.next_job()):
            self._begin(desk.ring(job))

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        call = asyncio.create_task(work)
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)

    @property
    def live_calls(self) -> int:
        return len(self._calls)

    @property
    def is_paused(self) -> bool:
        box = self.box
        return self._is_draining or box.leaves_calls_to_staff or box.config.sip.pause_file.exists()

    async def check_health(self) -> None:
        models = self.models
        is_warm = all(worker.is_up for worker in (*models.for_speech, *models.embedders))
        self.phone.take_calls(is_warm and not self.is_paused)

    async def render_ahead(self) -> None:
        box = self.box
        if (choices := await read_choices(box.store.database)) != box.choices:
            await box.follow(choices, self.models.kept_vectors)
        subject = (box.diary.catalogue or Catalogue(), box.now().date())
        if (subject, choices) != self._rendered:
            box.understanding.prepare_every_pack()
            for language, voice in self.models.voices.items():
                renderer = box.understanding.renderer_in(language)
                answers = (renderer.quoted(text)[0] for text in box.library.openings(language))
                ahead = clauses_ahead(renderer, language, box.rules, *subject)
                await voice.render_ahead([*ahead, *map(renderer.pronounced, answers)])
            self._rendered = (subject, choices)

    async def drain(self, within_s: float) -> None:
        self._is_draining = True
        self.phone.take_calls(False)
        if self._calls:
            log.info("waiting for %d calls to finish", len(self._calls))
            await asyncio.wait(self._calls, timeout=within_s)
        for call in self._calls:
            call.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)


@asynccontextmanager
async def open_reception(config: Config) -> AsyncIterator[Reception]:
    async with open_box(config, speech=True) as (box, models):
        reception = Reception(box, models)
        await reception.render_ahead()
        async with reception.phone.running():
            await reception.check_health()
            on_call = OnCall(box, models.voice, reception.phone)
            jobs = [reception.check_health, reception.render_ahead, on_call.ring_if_due]
            jobs += [reception.ring_surgeries, reception.desk.report] if reception.desk else []
            upkeep = [asyncio.create_task(every(CHECK_EVERY_S, job)) for job in jobs]
            try:
                yield reception
            finally:
                for task in upkeep:
                    task.cancel()
                await reception.drain(0)
