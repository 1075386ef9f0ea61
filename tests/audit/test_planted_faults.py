"""Each test takes the log of a real, sound call and plants one fault in it."""

import copy
from dataclasses import replace
from datetime import timedelta

import pytest

from appliance.audit.entry import Kind
from appliance.audit.rules import check_call
from appliance.call.verify import verify


@pytest.fixture
async def log(text_rig, scenarios):
    run = await text_rig.run(scenarios["a price, then booking it"], seed=0)
    assert check_call(run.entries) == []
    return copy.deepcopy(list(run.entries))


def first(log, kind, **fields):
    return next(e for e in log if e.kind is kind and fields.items() <= e.body.items())


def broken(log):
    return {violation.rule for violation in check_call(log)}


def test_a_booking_with_no_read(log):
    assert {"R1", "R2"} <= broken([e for e in log if e.body.get("what") != "ReadSlots"])


@pytest.mark.parametrize(
    ("line", "true", "invented"),
    [("ReadBack", "10:00 AM", "10:30 AM"), ("Price", "$95", "$59"), ("ask_name", "?", " by 4 PM?")],
)
def test_words_with_no_evidence(log, line, true, invented):
    body = first(log, Kind.SAID, line=line).body
    body["words"] = body["words"].replace(true, invented)
    assert broken(log) == {"R1"}


def test_a_price_that_the_pms_did_not_give(log):
    first(log, Kind.READ, what="ReadTerms").body["found"]["terms"]["price"]["amount"] = "90"
    assert broken(log) == {"R1"}


def test_a_stale_offer(log):
    said = first(log, Kind.SAID, line="ReadBack")
    said.body["began"] = (said.at + timedelta(seconds=31)).isoformat()
    assert broken(log) == {"R1"}


def test_a_confirmation_before_its_receipt(log):
    receipt = first(log, Kind.WRITTEN)
    log.remove(receipt)
    log.insert(log.index(first(log, Kind.SAID, line="Booked")) + 1, receipt)
    assert broken(log) == {"R3"}


def test_two_writes_for_one_consent(log):
    write = first(log, Kind.WRITE)
    log.insert(log.index(write), replace(write, body=write.body | {"key": "another"}))
    assert {"R4", "R5"} <= broken(log)


@pytest.mark.parametrize("change", [{"answer": "qualified"}, {"tier": "llm"}, {"ignored": True}])
def test_a_write_without_a_clear_yes(log, change):
    log[log.index(first(log, Kind.WRITE)) - 1].body.update(change)
    assert broken(log) == {"R5"}


def test_a_yes_to_half_a_read_back(log):
    first(log, Kind.SAID, line="ReadBack").body["whole"] = False
    assert broken(log) == {"R5"}


def test_a_partial_read_called_full(log):
    first(log, Kind.READ, what="ReadSlots").body["found"]["partial"] = True
    first(log, Kind.SAID, line="WhoIsFree").body["line"] = "nothing_then"
    assert broken(log) == {"R6"}


def test_a_write_from_another_node(log):
    first(log, Kind.WRITE).body["node"] = "offer"
    assert broken(log) == {"R7"}


@pytest.mark.parametrize("change", [{"urgency": "emergency"}, {"route": "person"}])
def test_a_call_that_carried_on_regardless(log, change):
    first(log, Kind.HEARD).body.update(change)
    assert broken(log) == {"R8"}


def test_a_patient_who_was_never_looked_up(log):
    first(log, Kind.READ, what="FindPatients").body["found"]["patients"] = []
    assert broken(log) == {"R9"}


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        (["UPDATE payloads SET body = replace(body, 'help', 'hel') WHERE seq = 4"], "4 was edited"),
        (["UPDATE evidence SET at = '2020-01-01T00:00:00+00:00' WHERE seq = 3"], "3 is broken"),
        (["DELETE FROM evidence WHERE seq = 3"], "3 was removed"),
        (["DELETE FROM evidence WHERE seq > 9"], "ends at entry 9"),
        (["DELETE FROM evidence"], "ends at entry 0"),
        (["DELETE FROM payloads WHERE seq = 2"], "payload of entry 2"),
    ],
)
async def test_a_log_that_was_tampered_with(log, store, tampering, finding):
    for entry in log:
        store.log.append(entry)
    await store.log.flush()
    assert (await verify(store.log)).violations == []
    for statement in tampering:
        await store.database.execute(statement)
    assert finding in str(await verify(store.log))
