"""One call's dialogue in motion. Voice and text calls differ only in their `Channel`."""

import asyncio
import uuid
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from appliance.audit.entry import Kind
from appliance.call.box import Box
from appliance.call.reads import Reads
from appliance.call.session import Session
from appliance.clinic.changes import Change, Refusal
from appliance.dialogue import effects, events
from appliance.dialogue.graph import Node
from appliance.dialogue.state import Setting, State
from appliance.dialogue.step import step
from appliance.privacy import log_failure
from appliance.store.database import StoreFailed
from appliance.talk.acts import Act
from appliance.talk.expectation import Ask, Expectation
from appliance.talk.worklist import Item

TRANSFER_WAITS_FOR_STORE_S = 0.7


class Channel(Protocol):
    def say(self, say: effects.Say) -> None:
        """Reports each line through `Conversation.said`, and the end through `played`."""

    async def transfer(self, transfer: effects.Transfer) -> bool: ...

    async def caller_is_quiet(self) -> None: ...


def _in_language(asked: Expectation, state: State) -> Expectation:
    return replace(asked, language=state.language, knows_language=state.knows_language)


class Conversation(Session):
    def __init__(self, box: Box, channel: Channel, offers_at_once: int) -> None:
        super().__init__(box)
        self.state, self._channel, self._offers_at_once = State(), channel, offers_at_once
        self._needed_person = False
        self._reads = Reads(box, self.record)
        self._before_last_turn: State | None = None

    @property
    def last_say(self) -> effects.Say | None:
        return self.state.last_say

    @property
    def ending(self) -> dict[str, object]:
        outcome = self.state.outcome or effects.Outcome.ENDED
        return {"outcome": outcome, "needed_person": self._needed_person}

    @property
    def is_over(self) -> bool:
        return self.state.node is Node.END

    @property
    def is_working(self) -> bool:
        return self.state.awaited is not None

    def expectation(self, *, rejoining: bool = False) -> Expectation | None:
        state = self._before_last_turn if rejoining else self.state
        asked = state and state.last_say and state.last_say.expectation
        return _in_language(asked, state) if state and asked else None

    @property
    def listening_for(self) -> Expectation:
        """A caller may speak when nothing has been asked."""
        return self.expectation() or _in_language(Expectation(Ask.INTENT), self.state)

    def start(self, caller_number: str | None) -> None:
        self.record(Kind.STARTED, caller=caller_number)
        self.feed(events.Started(caller_number))

    def hear(self, act: Act, *, rejoining: bool = False, **timings_ms: int) -> None:
        if rejoining and self._before_last_turn:
            self.state = replace(self._before_last_turn, requests=self.state.requests)
        self._before_last_turn = self.state if not self.is_working else None
        self._time_reply(timings_ms)
        self.note_heard(act, rejoining=rejoining, ms=timings_ms)
        if not (self._box.store_is_up or act.urgency or self.state.reason):
            self.fault("the store")
        else:
            self.feed(events.Heard(act))

    def note_heard(self, act: Act, **details: object) -> None:
        names = ("text", "urgency", "route", "answer", "intent", "language", "translated")
        fields = {name: getattr(act, name) for name in names}
        self.record(Kind.HEARD, **fields, tier=None if act.is_empty else act.tier, **details)

    async def speculate(self, act: Act, *, rejoining: bool) -> None:
        """Steps a copy of the state, and only reads."""
        state = (rejoining and self._before_last_turn) or self.state
        event: events.Event = events.Heard(act)
        with suppress(Exception):  # If it matters, it will happen again for real.
            while self._box.diary.has_room:
                state, asked = step(self._setting(), state, event, self._box.now())
                request = next((each for each in asked if isinstance(each, effects.Request)), None)
                if request is None or not isinstance(request.work, effects.Read):
                    return
                event = events.Result(request.id, await self._reads.guess(request.work))

    def _setting(self) -> Setting:
        diary = self._box.diary
        return Setting(
            self._box.rules, diary.catalogue if diary.is_up else None, self._offers_at_once
        )

    def _step(self, event: events.Event) -> None:
        known = self.state.identity.patient
        self.state, asked = step(self._setting(), self.state, event, self._box.now())
        if (patient := self.state.identity.patient) and patient != known:
            self.record(Kind.IDENTIFIED, id=getattr(patient, "id", None), name=patient.name)
        for effect in asked:
            match effect:
                case effects.Say():
                    self._channel.say(effect)
                case effects.Note(item):
                    self._spawn(self._save(item))
                case effects.Request(id, work):
                    if not isinstance(work, effects.Read):
                        self._before_last_turn = None
                    self._spawn(self._carry_out(id, work, self.state.node))

    async def _carry_out(
        self,
        id: int,
        work: effects.Read | effects.Write | effects.Save | effects.Transfer,
        node: Node,
    ) -> None:
        value: events.Found | events.Written | events.Done | events.Failed
        match work:
            case effects.Write(change):
                value = await self._write(change, node)
            case effects.Save(item):
                value = events.Done() if await self._save(item) else events.Failed()
            case effects.Transfer():
                value = events.Done() if await self._transfer(work) else events.Failed()
            case _:
                value = await self._reads.take(work)
        self.feed(events.Result(id, value))

    async def _write(self, change: Change, node: Node) -> events.Written:
        box, key = self._box, str(uuid.uuid4())
        self._reads.forget()
        self.record(Kind.WRITE, key=key, what=type(change).__name__, change=change, node=node)
        try:
            await box.store.log.flush()
            outcome = await box.writer.write(self.id, key, change)
        except StoreFailed:
            outcome = Refusal.NOT_WRITTEN
        except Exception as error:
            log_failure("a write", error)
            outcome = Refusal.UNKNOWN
        self.record(Kind.WRITTEN, key=key, outcome=outcome)
        await self._channel.caller_is_quiet()  # An objection is heard before confirming (R5).
        return events.Written(outcome)

    async def _save(self, item: Item) -> bool:
        self._needed_person = True
        self.record(Kind.NOTED, item=item)
        try:
            await self._box.store.worklist.put(self.id, self._box.now(), item)
        except StoreFailed:
            return False
        return True

    async def _transfer(self, transfer: effects.Transfer) -> bool:
        self.record(Kind.HANDOFF, reason=transfer.reason, after_hours=transfer.after_hours)
        storing = asyncio.gather(self._save(transfer.item), self._box.flush())
        await asyncio.wait([storing], timeout=TRANSFER_WAITS_FOR_STORE_S)
        try:
            return await self._channel.transfer(transfer)
        except Exception as error:
            log_failure("a transfer", error)
            return False
