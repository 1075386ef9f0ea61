"""The parent's side of a worker: a queue by priority, a deadline, and a restart after any death."""

import asyncio
import logging
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from appliance.errors import UserError

Request = TypeVar("Request")
Reply = TypeVar("Reply")

HUNG_AFTER_S, PING_AFTER_S = 20, 5
RESTART_PAUSE_S = 2
log = logging.getLogger(__name__)


class Priority(IntEnum):
    REPLY = auto()  # A caller is waiting for it.
    SPECULATION = auto()
    BACKGROUND = auto()


@dataclass
class Ticket:
    """A request's priority, which its owner may raise while it waits."""

    priority: Priority = Priority.REPLY


class WorkerDown(Exception):
    pass


class Worker(Generic[Request, Reply]):
    def __init__(self, name: str, build: Callable[[], Callable[[Request], Reply]], niceness: int):
        """`build` is pickled, and called in the child."""
        self.name, self._recipe = name, (niceness, build)
        self.is_up = False
        self.progressed = time.monotonic()
        self._waiting: list[tuple[Ticket, Request, asyncio.Future[Reply]]] = []
        self._wake = asyncio.Event()

    @property
    def pid(self) -> int:
        return self._process.pid

    async def ask(self, request: Request, ticket: Ticket | None = None) -> Reply:
        """Cancelling the caller drops the request, unless it has begun."""
        if not self.is_up:
            raise WorkerDown(self.name)
        reply: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._waiting.append((ticket or Ticket(), request, reply))
        self._wake.set()
        return await reply

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Worker[Request, Reply]"]:
        try:
            await self._start()
            serving = asyncio.create_task(self._serve_for_ever())
            try:
                yield self
            finally:
                serving.cancel()
        finally:
            self._stop()

    async def _start(self) -> None:
        self._pipe, theirs = Pipe()
        command = [sys.executable, "-P", "-m", "appliance.workers.child", str(theirs.fileno())]
        command.append(self.name)  # Only for `ps` to show.
        # In its own process group, so that a signal to ours leaves it to finish the live calls.
        with theirs:
            self._process = subprocess.Popen(
                command,
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=sys.__stderr__,
                process_group=0,
            )
        asyncio.get_running_loop().add_reader(self._pipe.fileno(), self._wake.set)
        self._pipe.send(self._recipe)
        try:
            problem = await self._receive(self._pipe)
        except EOFError:
            problem = "its process died"
        if problem:
            raise UserError(f"The {self.name} could not start: {problem}")
        self.is_up = True

    def _stop(self) -> None:
        self.is_up = False
        if not self._pipe.closed:
            asyncio.get_running_loop().remove_reader(self._pipe.fileno())
            self._pipe.close()
        self._process.kill()
        self._process.wait()
        for *_, reply in self._waiting:
            if not reply.done():
                reply.set_exception(WorkerDown(self.name))
        self._waiting.clear()

    async def _serve_for_ever(self) -> None:
        while True:
            try:
                if not self.is_up:
                    await self._start()
                await self._serve()
            except (EOFError, OSError, UserError) as error:
                log.error("the %s is down (%s); restarting it", self.name, type(error).__name__)
                pause = 0 if self.is_up else RESTART_PAUSE_S
                self._stop()
                await asyncio.sleep(pause)

    async def _serve(self) -> None:
        while True:
            self._waiting = [job for job in self._waiting if not job[2].done()]
            if self._waiting:
                _, request, reply = min(self._waiting, key=lambda job: job[0].priority)
                answer = await self._exchange(request)
                if not reply.done():
                    reply.set_result(answer)
            elif self._pipe.poll():
                raise EOFError  # An idle worker's pipe is readable only once it has closed.
            elif (idle_s := time.monotonic() - self.progressed) > PING_AFTER_S:
                await self._exchange(None)  # So that a frozen worker is found before a caller does.
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(PING_AFTER_S - idle_s):
                        await self._woken()

    async def _exchange(self, request: Request | None) -> Any:
        self._pipe.send(request)
        async with asyncio.timeout(HUNG_AFTER_S):
            answer = await self._receive(self._pipe)
        self.progressed = time.monotonic()
        return answer

    async def _receive(self, pipe: Connection) -> Any:
        while not pipe.poll():
            await self._woken()
        return pipe.recv()

    async def _woken(self) -> None:
        self._wake.clear()
        await self._wake.wait()
