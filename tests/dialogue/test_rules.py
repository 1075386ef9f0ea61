"""The rules that depend on timing, which a scenario's whole turns cannot reach."""

import asyncio

import pytest

from appliance.audit.entry import Kind
from appliance.audit.rules import check_call
from appliance.call.interruptions import is_interruption
from appliance.call.text_call import TextCall
from appliance.dialogue.effects import ReadTerms, Say, Write
from appliance.dialogue.graph import GRAPH, Node, WiringError
from appliance.dialogue.state import Setting, State
from appliance.dialogue.turn import Turn
from appliance.store.database import StoreFailed
from appliance.talk.acts import Act, Answer
from appliance.talk.expectation import Ask, Expectation

REQUEST = "This is Jane Miller, born March 14th 1985. A cleaning on Thursday at 2pm with Dr Chen"


@pytest.fixture
async def call(text_rig):
    clinic = text_rig.clinic()
    box = await text_rig.box(clinic.handle)
    call = TextCall(box)
    call.box, call.appointments = box, clinic.tables["Appointment"]
    call.booked = lambda: [
        row["start"][:16]
        for row in call.appointments.values()
        if "identifier" in row and row["status"] == "booked"
    ]
    await call.start(None)
    yield call
    await call.end()
    assert check_call(await box.store.log.entries(call.conversation.id)) == []


async def hear(call, text, **options):
    asked = call.conversation.expectation(**options) or Expectation(Ask.INTENT)
    call.conversation.hear(await call.box.understanding.act(text, asked, call.box.now()), **options)


async def reasons(call):
    items = await call.box.store.worklist.open_items()
    return [each.item.reason for each in items if each.call == call.conversation.id]


async def test_a_yes_before_the_details_have_played_is_not_consent(call):
    call.say = lambda say: call.play(say, interrupted_at=say.lines.index("ask_consent") - 1)
    await call.tell(REQUEST)
    del call.say
    assert (await call.tell("yes")).lines == ("ReadBack", "ask_consent")
    assert call.booked() == []


async def test_an_objection_during_the_write_becomes_a_move(call):
    await call.tell(REQUEST)
    call.caller_is_quiet = lambda: hear(call, "no wait, Friday at ten")
    reply = await call.tell("yes")
    del call.caller_is_quiet
    assert "Booked" not in reply.lines
    while reply.asks is not Ask.YES_NO:
        reply = await call.tell("anyone")
    assert (await call.tell("yes")).outcome == "moved"
    assert call.booked() == ["2027-03-05T10:00"]


@pytest.mark.parametrize("words", ["thank you", "that's perfect", "great, thanks"])
async def test_courtesy_during_the_write_is_no_objection(call, words):
    await call.tell(REQUEST)
    call.caller_is_quiet = lambda: hear(call, words)
    assert (await call.tell("yes")).lines == ("Booked", "anything_else")


async def test_hanging_up_does_not_cancel_a_write_and_staff_are_told(call):
    await call.tell(REQUEST)
    await hear(call, "yes")
    await call.conversation.close(hung_up=True)
    assert call.booked() == ["2027-03-04T14:00"]
    assert await reasons(call) == ["unconfirmed_write"]


async def test_a_resumed_turn_is_replayed_from_the_state_before_it(call):
    await call.tell("I'd like a cleaning")
    await hear(call, "Thursday")
    await asyncio.sleep(0)
    await hear(call, "Thursday no Friday at ten", rejoining=True)
    await call.conversation.settle()
    assert call.conversation.state.tasks[0].offers[0].value.start.day == 5


async def test_a_turn_cannot_be_taken_back_once_its_write_has_begun(call):
    await call.tell(REQUEST)
    await hear(call, "yes")
    assert call.conversation.expectation(rejoining=True) is None


async def test_speculation_reads_and_never_writes(call):
    await call.tell(REQUEST)
    asked = call.conversation.expectation()
    yes = await call.box.understanding.act("yes", asked, call.box.now())
    await call.conversation.speculate(yes, rejoining=False)
    assert (call.booked(), call.conversation.state.node) == ([], Node.READ_BACK)


async def test_with_no_store_nothing_is_written_and_the_transfer_still_happens(call, monkeypatch):
    async def fail(*_):
        raise StoreFailed

    await call.tell(REQUEST)
    with monkeypatch.context() as patch:
        patch.setattr(call.box.store.log, "flush", fail)
        patch.setattr(call.box.store.worklist, "put", fail)
        reply = await call.tell("yes")
    assert (reply.lines, call.booked()) == (("not_written", "transferring"), [])


async def test_an_exception_in_the_dialogue_goes_to_a_person(call, monkeypatch):
    monkeypatch.setattr("appliance.dialogue.tasks.find_slot", lambda _: 1 / 0)
    assert (await call.tell("a cleaning please")).lines == ("fault", "transferring")


async def test_emergency_words_are_heard_during_the_goodbye(call):
    await call.tell("goodbye")
    assert (await call.tell("wait, he's not breathing")).outcome == "emergency"


async def test_text_shows_five_nearby_times(call):
    assert len((await call.tell("a cleaning on Thursday at 12:30")).offers) == 5


async def test_a_skipped_notice_is_said_again(call):
    call.conversation.state.notice_heard = False
    assert (await call.tell("a cleaning please")).lines[0] == "notice"


async def test_a_confirmation_that_was_talked_over_is_said_again(call, monkeypatch):
    await call.tell(REQUEST)
    with monkeypatch.context() as patch:
        patch.setattr(call, "say", lambda say: call.play(say, interrupted_at=0))
        assert (await call.tell("yes")).lines == ()
    assert (await call.tell("how much is it?")).lines == ("Booked", "Price", "anything_else")


def test_the_tail_of_a_yes_does_not_interrupt_the_confirmation():
    say = Say(("Booked", "anything_else"), Expectation(Ask.INTENT))
    assert not is_interruption(Act("That's perfect.", answer=Answer.YES), 700, say, 0)
    assert is_interruption(Act("No!", answer=Answer.NO), 300, say, 0)


async def test_hanging_up_half_way_leaves_an_item(call):
    await call.tell("a cleaning on Thursday")
    await call.end()
    assert await reasons(call) == ["hung_up"]
    kinds = [entry.kind for entry in await call.box.store.log.entries(call.conversation.id)]
    assert kinds[-1] is Kind.ENDED


@pytest.mark.parametrize(
    ("node", "work"),
    [(Node.READ_TERMS, Write(None)), (Node.WRITE, ReadTerms(None)), (Node.WRITE, Write(None))],
)
def test_a_node_has_only_its_own_tools(node, work):
    assert set(GRAPH) == set(Node)
    with pytest.raises(WiringError):
        Turn(Setting(None, None, 3), State(node=Node.OFFER), None).request(node, work)
