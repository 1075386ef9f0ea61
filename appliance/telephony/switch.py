"""What the owner thread does: answers, dials, wires audio and keeps the registration alive."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable
from typing import Any

from appliance.config.telephony import Sip
from appliance.errors import UserError
from appliance.telephony import settings as pj_settings
from appliance.telephony.calls import Call, Port, Ports
from appliance.telephony.leg import Leg, OffHold
from appliance.telephony.library import pj
from appliance.telephony.peers import Peers, calling_user
from appliance.telephony.registration import Registration
from appliance.telephony.settings import call_options

POLL_MS = 10
_SAMPLE_EVERY_S = 1
_XFER_NO_REQUIRE_REPLACES = 1  # From pjsua.h; the Python module leaves it out.
log = logging.getLogger(__name__)


class _Endpoint(pj.Endpoint):  # type: ignore[misc]
    def onTransportState(self, change: Any) -> None:
        if not change.tlsInfo.isEmpty() and change.tlsInfo.verifyStatus:
            why = "; ".join(change.tlsInfo.verifyMsgs)
            log.error("the PBX's certificate was refused (%s). Check sip.pbx and sip.ca_file", why)


class _Account(pj.Account):  # type: ignore[misc]
    on_invite: Callable[[Any], None] | None = None
    registration: Registration

    def onIncomingCall(self, invite: Any) -> None:
        if self.on_invite:
            self.on_invite(invite)

    def onRegState(self, change: Any) -> None:
        self.registration.on_reply(change.code, change.expiration)


class Switch:
    def __init__(
        self,
        settings: Sip,
        peers: Peers,
        loop: asyncio.AbstractEventLoop,
        on_call: Callable[[Leg], None],
    ) -> None:
        self._settings, self._peers, self._loop, self._on_call = settings, peers, loop, on_call
        self._calls: dict[Leg, Call] = {}
        self._ports = Ports()
        self._inbound: set[Leg] = set()
        self.registration = Registration()
        self.progressed = time.monotonic()  # When this thread and the audio clock both last had.
        self.refused_busy, self.is_open = 0, False
        self.turned_away: dict[str, float] = {}  # Callers just passed to the PBX, and until when.

    def start(self) -> None:
        settings = self._settings
        self._endpoint = endpoint = _Endpoint()
        endpoint.libCreate()
        endpoint.libInit(pj_settings.endpoint_config())
        try:
            endpoint.transportCreate(*pj_settings.transport_config(settings))
        except pj.Error as error:
            where = f"{settings.listen}:{pj_settings.port_of(settings)}"
            raise UserError(f"Cannot listen for SIP on {where}: {error.reason}.") from None
        endpoint.libStart()
        endpoint.audDevManager().setNullDev()
        self._account = _Account()
        self._account.registration = self.registration
        self._account.create(pj_settings.account_config(settings))
        self._account.on_invite = self._on_invite
        self._pulse = Port()  # Wired to itself, so that the audio clock shows even with no call.
        self._pulse.startTransmit(self._pulse)

    def poll(self) -> None:
        self._endpoint.libHandleEvents(POLL_MS)
        for leg in list(self._calls):
            if self._calls[leg].is_over:
                self._ports.give_back(self._calls.pop(leg).port)
                self._inbound.discard(leg)
            elif self._calls[leg].needs_wiring:
                self._wire(self._calls[leg])
        is_open = self.is_open
        if self._settings.password_file and self.registration.should_ask(is_open, time.monotonic()):
            self._account.setRegistration(is_open)
        if self._pulse.ticked - self.progressed > _SAMPLE_EVERY_S:
            self.progressed = self._pulse.ticked
            for leg in self._inbound:
                self._calls[leg].count_media()

    def stop(self) -> None:
        self.is_open = False
        for leg in list(self._calls):
            self.hang_up(leg)
        for _ in range(10):
            self.poll()
        self._calls.clear()
        self._account.on_invite = None
        self._account.shutdown()
        self._pulse.stopTransmit(self._pulse)
        time.sleep(0.1)  # The bridge disconnects on its next tick.
        del self._ports, self._account, self._pulse
        gc.collect()
        self._endpoint.libDestroy(pj.PJSUA_DESTROY_NO_RX_MSG)
        del self._endpoint

    def dial(self, leg: Leg, uri: str) -> None:
        try:
            self._add(leg, pj.PJSUA_INVALID_ID).makeCall(uri, call_options())
        except pj.Error as error:
            log.error("could not dial: %s", error.reason)
            self._calls[leg].is_over = True
            self._loop.call_soon_threadsafe(leg.on_ended, pj.PJSIP_SC_SERVICE_UNAVAILABLE)

    def hang_up(self, leg: Leg, status: int = 0) -> None:
        if leg in self._calls and not self._calls[leg].is_over:
            self._calls[leg].hangup(call_options(status))

    def press(self, leg: Leg, digits: str) -> None:
        self._calls[leg].dialDtmf(digits)

    def hold(self, leg: Leg, is_held: bool) -> None:
        options = call_options()
        options.opt.flag = 0 if is_held else pj.PJSUA_CALL_UNHOLD
        (self._calls[leg].setHold if is_held else self._calls[leg].reinvite)(options)

    def refer(self, leg: Leg, target: str | Leg) -> None:
        try:
            if isinstance(target, Leg):
                options = call_options()
                options.options = _XFER_NO_REQUIRE_REPLACES
                self._calls[leg].xferReplaces(self._calls[target], options)
            else:
                self._calls[leg].xfer(target, call_options())
        except (pj.Error, KeyError):
            self._loop.call_soon_threadsafe(leg.on_referred, False)

    def bridge(self, one: Leg, other: Leg) -> None:
        self._inbound.discard(one)  # It no longer needs the models.
        for leg, far in ((one, other), (other, one)):
            if call := self._calls.get(leg):
                call.bridged_to, call.needs_wiring, call.port.leg = far, True, None

    def _add(self, leg: Leg, id: int) -> Call:
        self._calls[leg] = Call(self._account, id, leg, self._ports.take())
        return self._calls[leg]

    def _on_invite(self, invite: Any) -> None:
        source = invite.rdata.srcAddress
        leg = Leg(self._loop, calling_user(invite.rdata.wholeMsg), source)
        call = self._add(leg, invite.callId)
        is_our_transfer = leg.user == self._settings.extension or (
            self.turned_away.get(leg.user or "", 0) > time.monotonic()
        )
        if not self._peers.admit(source):
            call.hangup(call_options(pj.PJSIP_SC_FORBIDDEN))
        elif not self.is_open or is_our_transfer or len(self._inbound) >= self._settings.max_calls:
            self.refused_busy += 1
            call.hangup(call_options(pj.PJSIP_SC_BUSY_HERE))  # So that the PBX overflows.
        else:
            try:
                call.answer(call_options(pj.PJSIP_SC_OK))
            except pj.Error:
                # The default, 603, would stop the PBX from trying anywhere else.
                self.hang_up(leg, pj.PJSIP_SC_TEMPORARILY_UNAVAILABLE)
                return
            self._inbound.add(leg)
            self._loop.call_soon_threadsafe(self._on_call, leg)

    def _wire(self, call: Call) -> None:
        """Done again after every re-INVITE, which may have replaced the stream."""
        call.needs_wiring = False
        audio, far = call.audio(), call.bridged_to and self._calls.get(call.bridged_to)
        other = far.audio() if far else call.port
        was_held, call.is_held = call.is_held, call.is_on_hold()
        # On hold, the leg's time stands still: it neither speaks to nobody nor hears the music.
        call.port.leg = None if far or call.is_held or not audio else call.leg
        if was_held and not call.is_held:
            call.leg.report(OffHold())
        if audio and other:
            audio.startTransmit(other)
            other.startTransmit(audio)
