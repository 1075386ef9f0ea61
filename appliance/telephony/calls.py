"""pjsua2's call and port objects. Only the owner thread may create, keep or drop one."""

import time
from collections import deque
from contextlib import suppress
from typing import Any

from appliance.audio import FRAME_MS, RATE
from appliance.telephony.leg import FRAME_BYTES, SILENT_FRAME, Key, Leg
from appliance.telephony.library import pj

_PORT_REST_S = 0.5


class Port(pj.AudioMediaPort):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.leg: Leg | None = None
        self.ticked = time.monotonic()
        pcm = pj.MediaFormatAudio()
        pcm.init(pj.PJMEDIA_FORMAT_PCM, RATE, 1, FRAME_MS * 1000, 16)
        self.createPort("leg", pcm)

    def onFrameRequested(self, frame: Any) -> None:
        leg, self.ticked = self.leg, time.monotonic()
        frame.type = pj.PJMEDIA_FRAME_TYPE_AUDIO
        frame.buf.assign_from_bytes(leg.next_frame() if leg else SILENT_FRAME)

    def onFrameReceived(self, frame: Any) -> None:
        if leg := self.leg:
            heard = bytearray(FRAME_BYTES)
            if frame.size == FRAME_BYTES and frame.type == pj.PJMEDIA_FRAME_TYPE_AUDIO:
                frame.buf.copy_to_bytearray(heard)
            leg.deliver(heard)


class Ports:
    """Ports are reused and never destroyed, since the clock thread may be inside one.

    The bridge disconnects asynchronously, so a port rests before it is given to another call.
    """

    def __init__(self) -> None:
        self._resting = deque[tuple[float, Port]]()

    def take(self) -> Port:
        is_rested = self._resting and time.monotonic() - self._resting[0][0] > _PORT_REST_S
        return self._resting.popleft()[1] if is_rested else Port()

    def give_back(self, port: Port) -> None:
        port.leg = None
        self._resting.append((time.monotonic(), port))


class Call(pj.Call):  # type: ignore[misc]
    """Kept out of reference cycles: a late destructor hangs up whichever call now has its id."""

    def __init__(self, account: Any, id: int, leg: Leg, port: Port) -> None:
        super().__init__(account, id)
        self.leg, self.port = leg, port
        self.is_over = self.needs_wiring = self.is_held = False
        self.bridged_to: Leg | None = None

    def audio(self) -> Any | None:
        try:
            return None if self.is_over else self.getAudioMedia(-1)
        except pj.Error:
            return None  # Not answered yet, or on hold.

    def count_media(self) -> None:
        """Sampled during the call, because the stream is gone by the time that it ends."""
        with suppress(pj.Error):
            rtcp = self.getStreamStat(0).rtcp
            self.leg.statistics |= {
                "payload_type": self.getStreamInfo(0).rxPt,
                "packets_in": rtcp.rxStat.pkt,
                "packets_out": rtcp.txStat.pkt,
                "packets_lost": rtcp.rxStat.loss,
                "jitter_ms": rtcp.rxStat.jitterUsec.mean // 1000,
            }

    def is_on_hold(self) -> bool:
        info = self.getInfo()
        return any(each.status == pj.PJSUA_CALL_MEDIA_REMOTE_HOLD for each in info.media)

    def onCallState(self, _: Any) -> None:
        info, leg = self.getInfo(), self.leg
        if info.state == pj.PJSIP_INV_STATE_CONFIRMED:
            leg.loop.call_soon_threadsafe(leg.answered.set)
        elif info.state == pj.PJSIP_INV_STATE_DISCONNECTED:
            self.is_over = True
            leg.loop.call_soon_threadsafe(leg.on_ended, info.lastStatusCode)

    def onCallMediaState(self, _: Any) -> None:
        self.needs_wiring = True

    def onDtmfDigit(self, press: Any) -> None:
        self.leg.report(Key(press.digit))

    def onCallTransferStatus(self, progress: Any) -> None:
        if progress.finalNotify or progress.statusCode >= pj.PJSIP_SC_OK:
            succeeded = progress.statusCode // 100 == 2
            self.leg.loop.call_soon_threadsafe(self.leg.on_referred, succeeded)

    # By default pjsua2 accepts both, and dials wherever it is told.
    def onCallTransferRequest(self, request: Any) -> None:
        request.statusCode = pj.PJSIP_SC_DECLINE

    def onCallReplaceRequest(self, request: Any) -> None:
        request.statusCode = pj.PJSIP_SC_DECLINE
