"""The telephone, for the event loop. Each method queues a command for the owner thread."""

import asyncio
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue

from appliance.config.telephony import Sip
from appliance.privacy import log_failure
from appliance.telephony.leg import Leg
from appliance.telephony.peers import Peers
from appliance.telephony.settings import port_of, uri
from appliance.telephony.switch import Switch

LOOP_GUARD_S = 30
_RESOLVE_EVERY_S = 60


@dataclass(frozen=True)
class LineState:
    is_registered: bool
    registration_status: int
    refused_busy: int
    progressed: float  # When SIP and the audio clock were both last seen to run.


class Phone:
    def __init__(self, settings: Sip, on_call: Callable[[Leg], None]) -> None:
        self._settings, self._peers = settings, Peers(settings)
        self._loop = asyncio.get_running_loop()
        self._switch = Switch(settings, self._peers, self._loop, on_call)
        self._commands = SimpleQueue[Callable[[], None]]()
        self._is_running = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Phone"]:
        """pjsua2 allows one of these in a process at a time."""
        # The clock thread must win the GIL back several times in each frame.
        sys.setswitchinterval(0.0005)
        await asyncio.to_thread(self._peers.resolve)
        started = Future[None]()
        thread = threading.Thread(target=self._own, args=(started,), name="sip", daemon=True)
        thread.start()
        await asyncio.wrap_future(started)
        resolving = asyncio.create_task(self._keep_resolving())
        try:
            yield self
        finally:
            resolving.cancel()
            self._is_running = False
            await asyncio.to_thread(thread.join)

    @property
    def port(self) -> int:
        return port_of(self._settings)

    @property
    def state(self) -> LineState:
        switch, registration = self._switch, self._switch.registration
        return LineState(
            registration.is_registered, registration.status, switch.refused_busy, switch.progressed
        )

    @property
    def is_open(self) -> bool:
        """Whether it is taking calls, and is registered if it has to be."""
        is_reachable = self.state.is_registered or not self._settings.password_file
        return self._switch.is_open and is_reachable

    def take_calls(self, is_open: bool) -> None:
        """While closed, the box is unregistered and answers 486."""
        self._switch.is_open = is_open

    def address_of(self, extension: str, peer: str) -> str:
        """With no PBX configured, an extension is sought where the call came from."""
        settings = self._settings
        return uri(settings, settings.domain or settings.pbx or peer, extension)

    def dial(self, address: str) -> Leg:
        leg = Leg(self._loop, None, address)
        self._commands.put(partial(self._switch.dial, leg, address))
        return leg

    def hang_up(self, leg: Leg) -> None:
        self._commands.put(partial(self._switch.hang_up, leg))

    def press(self, leg: Leg, digits: str) -> None:
        self._commands.put(partial(self._switch.press, leg, digits))

    def hold(self, leg: Leg, is_held: bool) -> None:
        self._commands.put(partial(self._switch.hold, leg, is_held))

    def bridge(self, one: Leg, other: Leg) -> None:
        self._commands.put(partial(self._switch.bridge, one, other))

    async def refer(self, leg: Leg, target: str | Leg, within_s: float) -> bool:
        """True if the PBX has taken the caller: to an address, or in our place on another leg."""
        if leg.user and isinstance(target, str):
            now, guarded = time.monotonic(), self._switch.turned_away
            recent = {user: until for user, until in guarded.items() if until > now}
            self._switch.turned_away = recent | {leg.user: now + LOOP_GUARD_S}
        leg.referred = self._loop.create_future()
        self._commands.put(partial(self._switch.refer, leg, target))
        await asyncio.wait([leg.referred], timeout=within_s)
        return leg.referred.done() and leg.referred.result()

    def _own(self, started: Future[None]) -> None:
        try:
            self._switch.start()
        except Exception as error:
            started.set_exception(error)
            return
        started.set_result(None)
        while self._is_running:
            self._attempt(self._switch.poll)
            while not self._commands.empty():
                self._attempt(self._commands.get())
        self._switch.stop()

    @staticmethod
    def _attempt(command: Callable[[], None]) -> None:
        try:
            command()
        except Exception as error:
            log_failure("a SIP command", error)

    async def _keep_resolving(self) -> None:
        while True:
            await asyncio.sleep(_RESOLVE_EVERY_S)
            await asyncio.to_thread(self._peers.resolve)
