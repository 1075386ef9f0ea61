"""Decides when to ring a surgery: one job at a time, in calling hours, and never over a caller."""

import logging
from dataclasses import replace

from appliance.audit.entry import Entry, Kind
from appliance.call.box import Box
from appliance.call.models import Models
from appliance.call.order_call import OrderCall
from appliance.call.ordering import Ordering, settle_job
from appliance.clinic.identity import e164
from appliance.clinic.medicines import Ending, ItemOutcome, JobState, Result
from appliance.config.orders import Orders
from appliance.dialogue.effects import Say
from appliance.orders.webhook import Reporter
from appliance.store.jobs import Job
from appliance.telephony.phone import Phone

log = logging.getLogger(__name__)


def _nothing_read(job: Job, ending: Ending) -> Result:
    return Result(ending, (ItemOutcome.NOT_READ,) * len(job.order.medicines))


async def settle_interrupted(box: Box) -> None:
    """Records what a crash, or a failed store, left as calling."""
    for job in await box.store.jobs.in_state(JobState.CALLING):
        result, call = job.result or _nothing_read(job, Ending.DROPPED), job.call or ""
        state = await settle_job(box, job, call, result)
        log.warning("order %d was interrupted, and is now %s", job.id, state)
        if (stored := await box.store.calls.get(call)) and stored.outcome is None:
            box.record(Entry(call, box.now(), Kind.RECOVERED, {"job": job.id, "outcome": state}))


class OrderDesk:
    def __init__(self, box: Box, models: Models, phone: Phone, settings: Orders) -> None:
        self._box, self._models, self._phone, self._settings = box, models, phone, settings
        self._reporter = Reporter(settings, box.store.jobs) if settings.webhook_url else None
        self._call: OrderCall | None = None

    async def report(self) -> None:
        if self._reporter:
            await self._reporter.send_due(self._box.now())

    async def next_job(self) -> Job | None:
        """Only ever asked while no order call is going on."""
        jobs, now = self._box.store.jobs, self._box.now()
        await settle_interrupted(self._box)
        hours = replace(self._box.rules.hours, weekly=self._settings.hours.by_weekday())
        job = await jobs.next_due(now) if hours.is_open(now) else None
        midnight = now.replace(hour=0, minute=0, second=0)
        return (
            job
            if job and await jobs.attempts_since(midnight) < self._settings.calls_a_day
            else None
        )

    async def ring(self, job: Job) -> None:
        box, settings, number = self._box, self._settings, job.order.surgery.phone
        ordering = Ordering(box, self, job)
        if not await ordering.claim():
            return
        if number not in (e164(n, box.rules.region.country) for n in settings.surgeries.values()):
            await ordering.unanswered(Ending.WRONG_SURGERY)  # It has left the directory since.
            await ordering.close(hung_up=False)
            return
        leg = self._phone.dial(self._phone.address_of(settings.dialled(number), ""))
        self._call = OrderCall(box, self._models, self._phone, leg, ordering)
        await self._call.run()

    def say(self, say: Say) -> None:
        if self._call:
            self._call.say(say)

    def press(self, key: str) -> None:
        if self._call:
            self._call.press(key)
