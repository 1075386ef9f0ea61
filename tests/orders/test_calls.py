import json
from datetime import timedelta

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from standardwebhooks import Webhook

from appliance.audit.entry import Kind
from appliance.audit.rules import check_call
from appliance.call.order_desk import OrderDesk
from appliance.call.text_order import TextOrder
from appliance.dialogue.graph import WiringError
from appliance.dialogue.orders.turn import EDGES, Node, Press, State, Turn
from appliance.evaluation.orders.runs import by_text
from appliance.evaluation.orders.scenario import SETTINGS, SHIPPED, load_order_scenarios
from appliance.evaluation.report import transcript
from appliance.language.pack import load_pack
from appliance.language.references import References
from appliance.sandbox.serving import listen, serving
from appliance.store.calls import Filter
from appliance.store.database import StoreFailed

SCENARIOS = {each.name: each for each in load_order_scenarios([SHIPPED])}
ORDER = SCENARIOS["a person answers"].order
REFERENCES = References(load_pack("en-US"))


@pytest.mark.parametrize("name", SCENARIOS)
async def test_shipped_scenario(text_rig, name):
    for seed in range(2):
        run = await by_text(text_rig, SCENARIOS[name], seed)
        assert not run.failures, transcript(name, run.entries)


@pytest.mark.parametrize(
    ("kind", "line", "change", "rule"),
    [
        (Kind.SAID, "ReadItem", {"words": "Amlodipine, 50 mg"}, "R1"),
        (Kind.SAID, "Disclosure", {"whole": False}, "R9"),
        (Kind.SAID, "CheckReference", {"whole": False}, "R5"),
        (Kind.JOURNALLED, None, {"items": ["not_read"] * 3}, "R4"),
        (Kind.KEYED, None, {"node": "order"}, "R7"),
        (Kind.RESULT, None, {"job": 0}, "R7"),
    ],
)
async def test_verify_catches_a_planted_fault(text_rig, kind, line, change, rule):
    entries = (await by_text(text_rig, SCENARIOS["a menu and a queue"], 0)).entries
    next(e for e in entries if e.kind is kind and e.body.get("line") == line).body.update(change)
    assert rule in {violation.rule for violation in check_call(entries)}


def test_the_keypad_is_only_in_the_menu_and_the_way_out_only_through_record():
    assert [node for node, after in EDGES.items() if Node.CLOSE in after] == [Node.RECORD]
    for node in set(Node) - {Node.MENU}:
        with pytest.raises(WiringError):
            Turn(None, State((), None, node), None).use(Press("1"))


@given(st.from_regex(r"[A-Z*#]{0,3}[0-9]{3,8}", fullmatch=True))
def test_a_reference_survives_being_spelled_out(reference):
    assert REFERENCES.read(f"It's {REFERENCES.spelled(reference)}.") == reference


@given(st.text(max_size=200))
def test_no_text_makes_an_impossible_reference(text):
    assert set(REFERENCES.read(text) or "") <= set("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789*#-/")


@pytest.fixture
async def desk(text_rig):
    async def opened(**changes):
        table = {"orders": SETTINGS | {"attempts": 2} | changes, "sip": {"pbx": "127.0.0.1"}}
        box = await text_rig.box(text_rig.clinic().handle, changes=table)
        await box.store.database.execute("DELETE FROM orders")
        made = OrderDesk(box, None, None, box.config.orders)
        made.box, made.jobs, made.time = box, box.store.jobs, box.now()
        box.now = lambda: made.time
        made.id, _ = await made.jobs.submit(ORDER, made.time)
        assert await made.next_job() is None
        await made.jobs.approve(made.id, "Noor", made.time)
        return made

    return opened


async def call_with(desk, *lines):
    call = TextOrder(desk.box, await desk.next_job())
    await call.ordering.claim()
    for line in lines:
        await call.tell(line)
    return call


USELESS = ["Welcome to Riverside.", "For appointments, press 1.", "For results, press 2.", ""]
NOTICE = "Please note that our car park is shut while we lay a new drain under the yard. " * 6


@pytest.mark.parametrize("menu", [USELESS, [" ".join(USELESS)], [NOTICE, *USELESS]])
async def test_a_menu_with_nothing_for_us_is_left_to_staff_within_a_few_rounds(desk, menu):
    desk = await desk()
    call = await call_with(desk, *menu * 6)
    assert call.ordering.state.result.ending == "lost_in_menu"
    await call.ordering.close(hung_up=False)
    assert await desk.box.store.worklist.of_call(call.ordering.id)


@pytest.mark.parametrize(
    "menu", ["Please enter your account code.", "For prescriptions, press tooth.", "Invalid entry."]
)
async def test_a_menu_with_no_key_that_can_be_made_out_is_left_to_staff(desk, menu):
    call = await call_with(await desk(), *[menu, ""] * 13)
    assert call.ordering.state.result.ending == "lost_in_menu"


@pytest.mark.parametrize(
    "heard",
    [
        USELESS * 3 + ["Your call is important to us.", ""] * 40,
        ["You are number 3 in the queue.", "For a call back, press 1.", ""] * 20,
        [*USELESS, "Otherwise, please hold."] * 20,
        [*USELESS, "Or continue to hold."] * 20,
        [*USELESS, "You are in a queue."] * 20,
        ["You are second in the queue.", "For a call back, press any key.", ""] * 20,
        ["Did you know that you can book online?", ""] * 20,
    ],
)
async def test_a_queue_is_waited_in_whatever_keys_it_offers(desk, heard):
    assert (await call_with(await desk(), *heard)).ordering.state.result is None


async def test_a_care_plans_id_is_never_taken_for_one_in_the_pms(desk):
    desk = await desk()
    call, calls, id = await call_with(desk), desk.box.store.calls, ORDER.resident.id
    await call.ordering.close(hung_up=True)
    assert call.ordering.id in [each.id for each in await calls.find(Filter(resident_id=id))]
    assert not await calls.find(Filter(patient_id=id))


async def test_retries_are_spaced_capped_and_in_calling_hours(desk):
    desk = await desk(hours={"monday": "9-17"})
    await (await call_with(desk)).ordering.close(hung_up=True)
    for hours, is_due in ((0.5, False), (9, False), (7 * 24 - 9, True)):
        desk.time += timedelta(hours=hours)
        assert bool(await desk.next_job()) == is_due
    call = await call_with(desk)
    await call.ordering.close(hung_up=True)
    assert (await desk.jobs.get(desk.id)).state == "failed"
    assert await desk.box.store.worklist.of_call(call.ordering.id)


async def test_a_crash_in_the_list_is_uncertain_and_never_redialled(desk):
    desk = await desk()
    call = await call_with(desk, "Hello?", "Yes.", "Yes.", "Yes.")
    desk.time += timedelta(days=1)
    assert await desk.next_job() is None
    (listed,) = await desk.box.store.worklist.of_call(call.ordering.id)
    assert "Metformin 500 mg: unconfirmed. Ramipril 2.5 mg: not read" in listed.item.message
    assert await desk.jobs.submit(ORDER, desk.time) == (desk.id, False)
    assert (await desk.jobs.submit(ORDER, desk.time + timedelta(6)))[1]


async def test_an_item_that_cannot_be_journalled_is_not_spoken(desk, monkeypatch):
    async def fail(*_):
        raise StoreFailed

    desk, said = await desk(), []
    call = await call_with(desk, "Hello?", "Yes.")
    desk.box.watchers.append(lambda entry: said.append(entry.body.get("line")))
    monkeypatch.setattr(desk.jobs, "note", fail)
    await call.tell("Yes.")
    assert "ReadItem" not in said and "thanks_goodbye" in said


async def test_what_comes_before_the_next_item_is_heard_is_about_the_last(desk):
    call = await call_with(await desk(), "Hello?", "Yes.", "Yes.")
    call.say = lambda say: call.ordering.played(say, 0)
    await call.tell("Yes.")
    await call.tell("But we have her on 10 milligrams.")
    assert call.ordering.state.items[:2] == ("differs", "unconfirmed")


async def test_the_webhook_is_signed_retried_and_names_nobody(desk, tmp_path):
    def receive(request):
        received.append(request)
        return httpx.Response(500 if len(received) == 1 else 204)

    received, secret = [], "whsec_c2VjcmV0LWZvci10aGUtdGVzdA=="
    (tmp_path / "secret").write_text(secret)
    with listen() as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        desk = await desk(webhook_url=url, webhook_secret_file=tmp_path / "secret")
        call = await call_with(desk, "Hello?", "Yes.", "We don't take phone orders.")
        await call.ordering.close(hung_up=False)
        async with serving(receive, listener):
            for _ in range(4):
                await desk.report()
                desk.time += timedelta(seconds=20)
    assert len(received) == 2
    report = Webhook(secret).verify(received[1].content, dict(received[1].headers))
    assert report["data"]["state"] == "refused"
    assert "Edith" not in json.dumps(report)
