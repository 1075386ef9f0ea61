import asyncio
import random
import re
from dataclasses import replace

import pytest

from appliance.evaluation.bench import cooperative
from appliance.evaluation.grading import Failure
from appliance.evaluation.report import explanation
from appliance.evaluation.voice_rig import run_by_voice
from appliance.sandbox.demo_clinic import HOST

LOSS, JITTER_S = 0.05, 0.04


class Relay(asyncio.DatagramProtocol):
    """Sits between the phone and the PBX, and puts a bad network in the way of each call's RTP."""

    def __init__(self, phone, pbx):
        self._across = {(HOST, phone): (HOST, pbx), (HOST, pbx): (HOST, phone)}
        self._offers, self._chance = {}, random.Random(0)
        self.lost = 0

    def connection_made(self, transport):
        self.transport, self.port = transport, transport.get_extra_info("sockname")[1]

    def datagram_received(self, packet, source):
        if source not in self._across:
            return
        if packet[0] >> 6 != 2:  # Not RTP.
            self.transport.sendto(self._with_media_here(packet), self._across[source])
        elif self._chance.random() < LOSS:
            self.lost += 1
        else:
            delay = self._chance.uniform(0, JITTER_S)
            asyncio.get_running_loop().call_later(
                delay, self.transport.sendto, packet, self._across[source]
            )

    def _with_media_here(self, message):
        if media := re.search(rb"m=audio (\d{5})", message):
            call, end = re.search(rb"Call-ID: (\S+)", message)[1], (HOST, int(media[1]))
            other = self._offers.setdefault(call, end)
            self._across |= {end: other, other: end} if other != end else {}
            return message.replace(media[0], b"m=audio %d" % self.port)
        return message


@pytest.mark.flaky(reruns=2)  # A misheard caller may also decline a person, and ring off.
async def test_with_loss_and_jitter_a_booking_is_right_or_handed_over(box, pbx, callers):
    async def call(number):
        scenario = cooperative.booking(number)
        await rig.pms.post("Patient", json=cooperative.record_of(scenario.patient))
        _, relay = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: Relay(callers.phone.port, pbx.udp_port), (HOST, 0)
        )
        async with dialling:
            dialler = callers.dialler(replace(rig, address=f"sip:700@{HOST}:{relay.port}"))
            running = asyncio.create_task(run_by_voice(dialler, scenario, number))
            await asyncio.sleep(2)
        run = await running
        relay.transport.close()
        assert relay.lost > 50
        return run.graded

    rig, dialling = (await box()).rig, asyncio.Lock()
    for graded in await asyncio.gather(*map(call, range(4))):
        print(explanation(graded) if graded.failures else "booked")
        assert set(dict(graded.failures)) <= {Failure.NEEDLESS_HANDOFF}, explanation(graded)
