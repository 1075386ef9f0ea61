"""Real SIP and RTP on loopback, real models, the FHIR server over HTTP and the encrypted store."""

import asyncio

import psutil
import pytest

from appliance.audio import RATE, frames_of, level
from appliance.audit.entry import Kind
from appliance.call.verify import verify
from appliance.errors import UserError
from appliance.evaluation.bench import cooperative
from appliance.evaluation.report import explanation
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.evaluation.voice_rig import run_by_voice
from appliance.sandbox.persona import Cue, Person, Persona
from appliance.sandbox.rig import running_rig
from appliance.sandbox.staff import Manner

# The recogniser is real, and may mishear.
pytestmark = [pytest.mark.live, pytest.mark.flaky(reruns=1)]
VOICE = 1
# Names that this voice says clearly. A rerun needs new ones: the first are already registered.
PAIRS_OF_CALLERS = iter([(2, 4), (12, 10)])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("sip")


@pytest.fixture(scope="module")
async def rig(folder):
    changes = {"sip": {"max_calls": 3}, "handoff": {"ring_seconds": 3}}
    with (folder / "appliance.log").open("wb") as log:
        async with running_rig(folder, MONDAY_MORNING, 0, changes, log) as running:
            yield running


@pytest.fixture
async def dialler(rig, callers):
    callers.staff.manner = Manner.ACCEPTS
    yield callers.dialler(rig)
    assert (await verify(rig.store.log)).violations == []


@pytest.fixture
async def call(dialler):
    """Answered, with the greeting heard."""
    call = await dialler.dial(VOICE)
    call.greeting = await call.listen()
    yield call
    await call.end()


async def item_of(rig, call):
    return next(each.item for each in await rig.store.worklist.open_items() if each.call == call.id)


async def up_to_read_back(call, request, patient="Jane Miller"):
    persona = Persona(Person.on_file(patient), [(None, request)])
    while call.cue is not Cue.READ_BACK:
        exchange = await call.say(persona.answer(call.cue, ""))
    return exchange


async def test_two_callers_book_at_once_and_their_names_are_nowhere_in_the_clear(
    dialler, rig, folder
):
    scenarios = [cooperative.booking(number) for number in next(PAIRS_OF_CALLERS)]
    for scenario in scenarios:
        await rig.pms.post("Patient", json=cooperative.record_of(scenario.patient))
    for run in await asyncio.gather(*(run_by_voice(dialler, each, VOICE) for each in scenarios)):
        assert not run.graded.failures, explanation(run.graded)
    files = [path.read_bytes().lower() for path in folder.rglob("*") if path.is_file()]
    for scenario in scenarios:
        assert not any(scenario.patient.name.split()[1].lower().encode() in each for each in files)


async def test_a_full_day_and_an_unpriced_service_get_nothing_invented(call):
    assert call.greeting.lines[:2] == ["Greeting", "notice"]
    price = await call.say("How much does whitening cost?")
    assert price.lines[0] == "NoPrice"
    assert not any(character.isdigit() for character in price.words)
    full = await call.say("I'd like a cleaning on Wednesday, March 10th.")
    assert full.lines[:2] == ["NothingOn", "Offer"]
    assert "On Thursday, March 11th" in full.words


async def test_a_deposit_goes_to_a_person_who_is_then_bridged(call, rig, callers):
    await call.handset.speak(await call.voiced("I'd like an implant consultation."))
    while (await rig.store.log.entries(call.id))[-1].body.get("line") != "transferring":
        await asyncio.sleep(0.2)
    assert (await item_of(rig, call)).reason == "deposit"
    staff = callers.staff.handsets[-1]
    while (await staff.listen(3000)).wait_ms is not None:
        pass
    since = len(call.handset.audible)
    await staff.speak(await call.voiced("Hello, this is the front desk, how can I help you today?"))
    assert sum(call.handset.audible[since:]) > 80
    await staff.hang_up()
    await call.handset.leg.ended.wait()
    assert (await call.end())[-1].body["outcome"] == "handoff"


async def test_a_slot_taken_before_consent_is_not_booked(call, rig):
    exchange = await up_to_read_back(call, "I'd like a cleaning on Friday at ten.")
    read_back = next(body for body in exchange.bodies(Kind.SAID) if body["line"] == "ReadBack")
    path = f"Slot/{read_back['holes']['slot']['value']['id']}"
    await rig.pms.put(path, json=(await rig.pms.get(path)).json() | {"status": "busy"})
    assert (await call.say("Yes, please.")).lines[0] == "just_taken"
    assert await rig.search("Appointment", patient="Patient/p1") == []


async def test_voicemail_hears_no_briefing_and_a_message_is_taken(call, rig, callers):
    callers.staff.manner = Manner.VOICEMAIL
    assert (await call.say("press 0")).lines[-2:] == ["nobody_answered", "ask_message"]
    assert sum(callers.staff.handsets[-1].audible) * 0.02 < 11  # The invitation, twice.
    await call.say("Please ring me about my crown.")
    await call.say("press 2125550188")
    assert "message_saved" in (await call.say("press 1")).lines
    item = await item_of(rig, call)
    assert (item.reason, item.callback) == ("person", "+12125550188")
    assert "crown" in item.message


async def test_a_backchannel_is_talked_through_and_a_request_interrupts(call):
    await call.handset.speak(await call.voiced("I'd like a cleaning on Tuesday."))
    for line in ("Okay.", "Make that Friday."):
        await call.handset.reply_begins()
        await asyncio.sleep(1.5)
        await call.handset.speak(await call.voiced(line))
    exchange = await call.listen()
    ignored = [body["text"] for body in exchange.bodies(Kind.HEARD) if body.get("ignored")]
    cut, whole = (body for body in exchange.bodies(Kind.SAID) if body["line"] == "Offer")
    assert len(ignored) == 1
    assert (cut["whole"], whole["whole"]) == (False, True)
    assert "Friday" in whole["words"]


async def test_silence_is_asked_about(call):
    assert (await call.listen()).lines[0] == "still_there"


async def test_the_agent_waits_through_a_hold_and_then_asks_again(call, callers):
    callers.phone.hold(call.handset.leg, True)
    await asyncio.sleep(9)
    callers.phone.hold(call.handset.leg, False)
    assert (await call.listen()).lines == ["how_can_i_help"]


async def test_a_full_box_answers_busy(dialler):
    calls = [await dialler.dial() for _ in range(3)]
    with pytest.raises(UserError, match="SIP 486"):
        await dialler.dial()
    for call in calls:
        await call.end()


async def test_a_refer_from_the_caller_is_refused(call, callers):
    assert not await callers.phone.refer(call.handset.leg, "sip:900@127.0.0.1:9", within_s=3)


async def test_the_last_word_is_not_clipped(call):
    await call.say("Goodbye.")
    await call.handset.leg.ended.wait()
    _, agent = call.handset.recording()
    assert max(map(level, frames_of(agent[-RATE // 5 :]))) < -60


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("recogniser", "A cleaning, please."),
        ("synthesiser", "How much is a cleaning?"),
        ("LLM", "I was hoping to pop by and sit in the chair at some point."),
    ],
)
async def test_a_killed_worker_sends_the_caller_to_a_person_and_comes_back(
    call, rig, callers, name, line
):
    def worker():
        children = psutil.Process(rig.appliance.pid).children()
        return next((each for each in children if name in each.cmdline()), None)

    callers.staff.manner = Manner.DECLINES
    doomed, audio = worker(), await call.voiced(line)
    doomed.suspend()  # So that it dies with the caller's request in hand.
    await call.handset.speak(audio)
    await asyncio.sleep(0.9)
    doomed.kill()
    lines = (await call.listen()).lines
    assert lines[lines.index("fault") + 1] == "transferring"
    await call.end()
    await asyncio.sleep(5)
    again = await callers.dialler(rig).dial(VOICE)
    await again.listen()
    assert "fault" not in (await again.say(line)).lines
    await again.end()


async def test_a_dead_pms_goes_to_a_person(call, rig, callers):
    callers.staff.manner = Manner.DECLINES
    rig.pms_process.kill()  # For good, so this test comes last.
    exchange = await call.say("I'd like a cleaning on Friday.")
    assert exchange.lines[:2] == ["diary_failed", "transferring"]
    assert (await item_of(rig, call)).reason == "diary_failed"
