"""Every call goes through the PBX. 101 is busy, 102 rings out and 103 comes back to the box."""

import asyncio
import socket
from datetime import timedelta

import pytest

from appliance.audit.entry import Kind
from appliance.config.config import load_config
from appliance.errors import UserError
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.sandbox.persona import Cue, Person, Persona
from appliance.sandbox.staff import Manner
from appliance.store.calls import Filter

pytestmark = pytest.mark.flaky(reruns=1)  # The recogniser is real, and may mishear.
VOICE = 1


async def answered(dialler):
    call = await dialler.dial(VOICE)
    await call.listen()
    return call


async def at_read_back(call, patient="Jane Miller"):
    persona = Persona(Person.on_file(patient), [(None, "I'd like a cleaning on Friday at ten.")])
    while call.cue is not Cue.READ_BACK:
        await call.say(persona.answer(call.cue, ""))
    return call


async def item_of(dialler):
    (listed,) = await dialler.rig.store.worklist.open_items()
    return listed.item


async def until_entry(dialler, call, **fields):
    async with asyncio.timeout(60):
        while True:
            for entry in await dialler.rig.store.log.entries(call.id):
                if fields.items() <= entry.body.items():
                    return entry
            await asyncio.sleep(0.2)


async def until_logged(path, text):
    async with asyncio.timeout(30):
        while text not in path.read_text():
            await asyncio.sleep(0.2)


async def assert_connected(call, staff):
    while (await staff.listen(2500)).wait_ms is not None:
        pass
    since = len(call.handset.audible)
    await staff.speak(await call.voiced("Hello, this is the front desk, how can I help you today?"))
    assert sum(call.handset.audible[since:]) > 80


def tls(pbx, ca):
    return {"transport": "tls", "pbx": f"localhost:{pbx.tls_port}", "ca_file": str(pbx.folder / ca)}


async def test_a_booking_over_tls_with_srtp(box, pbx):
    dialler = await box("702", sip=tls(pbx, "pbx.pem"))
    call = await at_read_back(await answered(dialler))
    assert "Booked" in (await call.say("Yes, please.")).lines
    assert (await call.end())[0].body["caller"] == "+12125550141"
    assert len(await dialler.rig.search("Appointment", patient="Patient/p1")) == 1


async def test_a_wrong_certificate_is_refused(box, pbx, tmp_path):
    await box("702", sip=tls(pbx, "stranger.pem"), registers=False)
    await until_logged(tmp_path / "702/log", "the PBX's certificate was refused")


async def test_two_boxes_race_for_one_slot_over_udp(box):
    first = await box("700", dial="600", sip={"max_calls": 1})
    second = await box("701", dial="600", pms={"url": str(first.rig.pms.base_url)})
    calls = [await dialler.dial(VOICE) for dialler in (first, second)]
    await asyncio.gather(*(call.listen() for call in calls))
    await asyncio.gather(*map(at_read_back, calls, ("Jane Miller", "Robert Johnson")))
    replies = await asyncio.gather(*(call.say("press 1") for call in calls))
    assert sorted(reply.lines[0] for reply in replies) == ["Booked", "just_taken"]
    booked = await first.rig.search("Appointment", status="booked")
    assert sum(each["start"].startswith("2027-03-05T10:00") for each in booked) == 1
    await asyncio.gather(*(call.end() for call in calls))


async def test_past_busy_ringing_and_looped_desks_a_full_box_reaches_staff(box, pbx, callers):
    handoff = {"reception": ["101", "102", "103", "100"], "ring_seconds": 2}
    dialler = await box(handoff=handoff, sip={"max_calls": 2})
    call, other = await answered(dialler), await dialler.dial()
    call.handset.press("0")
    await until_entry(dialler, call, outcome="handoff")
    await other.end()
    await pbx.until("core show channels concise", "PJSIP/700-", present=False)
    await assert_connected(call, callers.staff.handsets[-1])
    assert len(await dialler.rig.store.calls.find(Filter())) == 2
    await call.end()


async def test_a_desk_forwarded_to_the_box_does_not_loop(box):
    dialler = await box(handoff={"reception": "103"})
    call = await answered(dialler)
    assert (await call.say("press 0")).lines[-2:] == ["nobody_answered", "ask_message"]
    assert await dialler.rig.store.calls.latest() == call.id
    await call.end()


async def test_a_refused_refer_is_bridged(box, pbx, callers):
    dialler = await box("701")
    call = await answered(dialler)
    call.handset.press("0")
    await until_entry(dialler, call, line="transferring")
    await assert_connected(call, callers.staff.handsets[-1])
    assert pbx.ask("core show channels concise").count("PJSIP/701-") >= 2
    assert (await call.end())[-1].body["outcome"] == "handoff"


async def test_a_blind_transfer(box, callers):
    callers.staff.manner = Manner.VOICEMAIL
    dialler = await box(handoff={"reception": {"extension": "100", "blind": True}})
    call = await answered(dialler)
    call.handset.press("0")
    await until_entry(dialler, call, outcome="handoff")
    await assert_connected(call, callers.staff.handsets[-1])
    await call.end()


@pytest.mark.parametrize("manner", [Manner.DECLINES, Manner.VOICEMAIL, "closed"])
async def test_with_nobody_to_take_it_a_message_is_stored(box, callers, manner):
    callers.staff.manner, is_closed = manner, manner == "closed"
    now = MONDAY_MORNING + timedelta(hours=12 * is_closed)
    dialler = await box(now=now, handoff={"after_hours": []})
    call = await answered(dialler)
    assert ("closed" if is_closed else "nobody_answered") in (await call.say("press 0")).lines
    await call.say("Please call me back about my bill.")
    assert "message_saved" in (await call.say("press 1")).lines
    assert (await call.end())[-1].body["outcome"] == "message"
    item = await item_of(dialler)
    assert (item.reason, item.callback, "call me" in item.message) == (
        "person",
        "+12125550141",
        True,
    )


async def test_a_caller_who_hangs_up_while_it_rings_is_on_the_worklist(box, pbx):
    dialler = await box(handoff={"reception": "102"})
    call = await answered(dialler)
    call.handset.press("0")
    await until_entry(dialler, call, line="transferring")
    assert Kind.HUNG_UP in [entry.kind for entry in await call.end()]
    await pbx.until("core show channels concise", "PJSIP/700-", present=False, within_s=5)
    assert (await item_of(dialler)).callback == "+12125550141"


async def test_emergency_words_work_while_waiting(box, callers):
    dialler = await box(handoff={"reception": "102", "clinical": "100"})
    call = await answered(dialler)
    call.handset.press("0")
    await until_entry(dialler, call, line="transferring")
    await call.handset.speak(await call.voiced("My husband is not breathing."))
    await until_entry(dialler, call, outcome="emergency")
    await until_entry(dialler, call, line="Emergency", whole=True)
    await assert_connected(call, callers.staff.handsets[-1])
    await call.end()


async def test_a_wrong_password_a_restart_a_stranger_and_the_pause_switch(box, pbx, tmp_path):
    await box("701", registers=False)
    await until_logged(tmp_path / "701/log", "Check sip.auth_id and the password")
    dialler = await box()
    pbx.stop()
    await pbx.start()
    await pbx.until_registered("700", within_s=60)
    await (await dialler.dial()).end()
    assert (tmp_path / "701/log").read_text().count("refused to register") > 1

    port = load_config(tmp_path / "700/config.toml").sip.port
    assert b" 403 " in await asyncio.to_thread(invite_from, "127.0.0.2", port)

    (tmp_path / "700/paused").touch()
    await pbx.until_registered("700", present=False)
    with pytest.raises(UserError, match="did not answer"):
        await dialler.dial()


def invite_from(address, port):
    with socket.socket(type=socket.SOCK_DGRAM) as stranger:
        stranger.bind((address, 0))
        stranger.settimeout(5)
        here = f"{address}:{stranger.getsockname()[1]}"
        request = (
            f"INVITE sip:700@127.0.0.1 SIP/2.0\r\nVia: SIP/2.0/UDP {here};branch=z9hG4bK1\r\n"
            f"From: <sip:1@{here}>;tag=1\r\nTo: <sip:700@127.0.0.1>\r\nContact: <sip:1@{here}>\r\n"
            "Call-ID: 1\r\nCSeq: 1 INVITE\r\nContent-Length: 0\r\n\r\n"
        )
        stranger.sendto(request.encode(), ("127.0.0.1", port))
        while b" 100 " in (reply := stranger.recv(4000))[:20]:
            pass
        return reply
