"""What every dialogue in motion does, whoever rang whom: it takes events, and logs what is said."""

import asyncio
import uuid
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Coroutine
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import to_jsonable_python

from appliance.audit.entry import Entry, Kind
from appliance.call.box import Box
from appliance.dialogue import events
from appliance.dialogue.effects import Say
from appliance.privacy import log_failure
from appliance.talk.lines import Line, Phrase, kind_of


class Session(ABC):
    def __init__(self, box: Box) -> None:
        self.id, self._box = uuid.uuid4().hex[:12], box
        self._events = deque[events.Event]()
        self._tasks: set[asyncio.Task[None]] = set()
        self._fell_quiet: datetime | None = None

    @property
    @abstractmethod
    def last_say(self) -> Say | None: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def ending(self) -> dict[str, object]:
        """For the log's last entry."""

    @abstractmethod
    def _step(self, event: events.Event) -> None: ...

    def said(self, line: Line, words: str, began: datetime, *, whole: bool) -> None:
        holes: object = {} if isinstance(line, str) else line
        details = {"line": kind_of(line), "holes": holes, "words": words, "began": began}
        if self._fell_quiet and line is not Phrase.HOLDING:
            details["reply_ms"] = round(1000 * (began - self._fell_quiet).total_seconds())
            self._fell_quiet = None
        self.record(Kind.SAID, **details, whole=whole)

    def played(self, say: Say, interrupted_at: int | None = None) -> None:
        if say is self.last_say:
            is_whole = interrupted_at is None
            self.feed(events.Played() if is_whole else events.Interrupted(interrupted_at or 0))

    def fault(self, what: str) -> None:
        self.record(Kind.FAULT, what=what)
        self.feed(events.Fault())

    def feed(self, event: events.Event) -> None:
        self._events.append(event)
        if len(self._events) > 1:
            return  # An effect of the event before it is still being carried out.
        while self._events:
            try:
                self._step(self._events[0])
            except Exception as error:
                log_failure("the dialogue", error)
                if not isinstance(self._events[0], events.Fault | events.HungUp):
                    self.fault("the dialogue")
            self._events.popleft()

    async def settle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self, *, hung_up: bool) -> None:
        """A write that has begun is seen through first (R4)."""
        if hung_up:
            self.record(Kind.HUNG_UP)
        self.feed(events.HungUp())
        await self.settle()
        await self._wind_up()
        self.record(Kind.ENDED, **self.ending)
        await self._box.flush()

    def record(self, kind: Kind, **body: object) -> None:
        self._box.record(Entry(self.id, self._box.now(), kind, to_jsonable_python(body)))

    async def _wind_up(self) -> None:
        return

    def _time_reply(self, timings_ms: dict[str, int]) -> None:
        if "quiet" in timings_ms:
            self._fell_quiet = self._box.now() - timedelta(milliseconds=timings_ms["quiet"])

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
