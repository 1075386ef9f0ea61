"""One prescription order in motion. The job is bound here, so no effect can name another."""

import re
from datetime import datetime, timedelta
from typing import Protocol

from appliance.audit.entry import Kind
from appliance.call.box import Box
from appliance.call.session import Session
from appliance.clinic.identity import e164
from appliance.clinic.medicines import Ending, ItemOutcome, JobState, Result
from appliance.dialogue import events
from appliance.dialogue.effects import Say
from appliance.dialogue.orders.step import begin, step
from appliance.dialogue.orders.turn import Journal, Node, Press, Record, Setting
from appliance.language.remarks import Hearing
from appliance.store.database import StoreFailed
from appliance.store.jobs import Job
from appliance.talk.acts import Act
from appliance.talk.expectation import Ask, Expectation
from appliance.talk.lines import Line
from appliance.talk.order_lines import Disclosure
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item

_MOST_MENU_TEXT = 1500


class Dialling(Protocol):
    def say(self, say: Say) -> None: ...

    def press(self, key: str) -> None: ...


def summary_of(job: Job, state: JobState, result: Result) -> str:
    items = zip(job.order.medicines, result.items, strict=True)
    left = [f"{m.name} {m.strength}: {outcome}" for m, outcome in items if outcome != "ordered"]
    parts = [f"Order {job.id} with {job.order.surgery.name} is {state} ({result.ending})", *left]
    parts += [f"Reference {result.reference}"] * bool(result.reference)
    parts += ["Read the transcript: something was left in doubt"] * result.has_doubt
    parts += ["Ask the surgery before ordering again"] * (state is JobState.UNCERTAIN)
    return ". ".join(parts).replace("_", " ") + "."


async def settle_job(box: Box, job: Job, call: str, result: Result) -> JobState:
    """Staff are told first, so that a crash in between tells them twice and not never."""
    settings, now, who = box.config.orders, box.now(), job.order.resident
    assert settings
    state = result.state(may_retry=job.attempts < settings.attempts)
    is_final = state is not JobState.APPROVED
    if is_final and state is not JobState.ORDERED:
        message, phone = summary_of(job, state, result), job.order.surgery.phone
        item = Item(Reason.PRESCRIPTION, None, who.id, who.name, True, phone, message)
        await box.store.worklist.put(call, now, item)
    due = now + timedelta(minutes=0 if is_final else settings.retry_minutes)
    await box.store.jobs.settle(job.id, state, due, report=is_final and bool(settings.webhook_url))
    return state


class Ordering(Session):
    def __init__(self, box: Box, channel: Dialling, job: Job) -> None:
        super().__init__(box)
        settings, rules = box.config.orders, box.rules
        assert settings
        self.job, self._channel = job, channel
        callback = e164(settings.callback, rules.region.country) or ""
        patience = timedelta(minutes=settings.longest_wait_minutes)
        self._setting = Setting(job.order, rules.name, callback, patience, rules.records_audio)
        self.state = begin(self._setting, box.now())
        self._menu_text, self._outcome = "", JobState.UNCERTAIN
        self._opening: str | None = None

    @property
    def last_say(self) -> Say | None:
        return self.state.last_say

    @property
    def is_over(self) -> bool:
        return self.state.node is Node.CLOSE

    @property
    def ending(self) -> dict[str, object]:
        outcome = "to_retry" if self._outcome is JobState.APPROVED else self._outcome
        return {"outcome": outcome, "ordering": True}

    @property
    def expectation(self) -> Expectation:
        said = self.state.last_say
        return (said and said.expectation) or Expectation(Ask.ITEM if said else Ask.MENU)

    async def claim(self) -> bool:
        """False if the job was cancelled meanwhile."""
        jobs, who = self._box.store.jobs, self.job.order.resident
        if not await jobs.claim(self.job, self.id, self._box.now()):
            return False
        self.job = await jobs.get(self.job.id) or self.job
        self.record(Kind.STARTED, caller=None, job=self.job.id, order=self.job.order)
        self.record(Kind.IDENTIFIED, id=None, resident=who.id, name=who.name)
        await self._box.flush()
        return True

    def read(self, text: str, asked: Expectation, speech_ms: int = 0) -> Act:
        reader = self._box.understanding.remarks
        heard = Hearing(text, asked.asks, speech_ms, self._menu_text)
        return reader.read(heard, self.job.order, self.state.focus)

    def hear(self, act: Act, *, ignored: bool = False, **timings_ms: int) -> None:
        signs, options = (act.remark.signs, act.remark.options) if act.remark else ((), ())
        facts = {"text": act.text, "answer": act.answer, "signs": signs, "options": len(options)}
        if act.text:
            self.record(Kind.HEARD, **facts, ignored=ignored, ms=timings_ms)
        if not ignored:
            self._time_reply({} if self.state.node is Node.MENU and not signs else timings_ms)
            self._menu_text = f"{self._menu_text} {act.text}"[-_MOST_MENU_TEXT:]
            self.feed(events.Heard(act))

    def said(self, line: Line, words: str, began: datetime, *, whole: bool) -> None:
        if isinstance(line, Disclosure) and (whole or not self._is_disclosed):
            self._opening = words
        super().said(line, words, began, whole=whole)

    @property
    def _is_disclosed(self) -> bool:
        """From the words that were played, and not from what was meant."""
        return bool(re.search(self._box.understanding.disclosure, self._opening or ""))

    def _step(self, event: events.Event) -> None:
        before = self.state
        self.state, asked = step(self._setting, before, event, self._box.now())
        if self.state.chosen != before.chosen or self.state.node is not Node.MENU:
            self._menu_text = ""
        for effect in asked:
            match effect:
                case Say():
                    self._channel.say(effect)
                case Press(key):
                    self.record(Kind.KEYED, key=key, node=self.state.node)
                    self._fell_quiet = None
                    self._channel.press(key)
                case Journal(items):
                    self._spawn(self._store(Kind.JOURNALLED, Result(Ending.DROPPED, items)))
                case Record(result):
                    self._spawn(self._store(Kind.RESULT, result))

    async def _store(self, kind: Kind, result: Result) -> None:
        node, stored = self.state.node, False
        try:
            jobs = self._box.store.jobs
            stored = await jobs.note(self.job.id, result, self._opening, self._is_disclosed)
        except StoreFailed:
            self.record(Kind.FAULT, what="the store")
        if stored and kind is Kind.JOURNALLED:
            self.record(kind, items=result.items)
        elif stored:
            facts = {"opening": self._opening, "disclosed": self._is_disclosed}
            self.record(kind, job=self.job.id, result=result, ending=result.ending, **facts)
        if self.state.node is node:  # Or the call has moved on to its result meanwhile.
            self.feed(events.Result(0, events.Done() if stored else events.Failed()))

    async def unanswered(self, why: Ending = Ending.NO_ANSWER) -> None:
        items = (ItemOutcome.NOT_READ,) * len(self.job.order.medicines)
        self.state.node, self.state.result = Node.RECORD, Result(why, items)
        await self._store(Kind.RESULT, self.state.result)

    async def _wind_up(self) -> None:
        """If this fails, the job stays as calling, and is settled like one left by a crash."""
        try:
            if result := self.state.result:
                self._outcome = await settle_job(self._box, self.job, self.id, result)
        except StoreFailed:
            self.record(Kind.FAULT, what="the store")
