"""Each system's own traps."""

from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from datetime import timedelta

import httpx
import pytest

from appliance.call.box import Box
from appliance.call.text_call import TextCall
from appliance.clinic.changes import Book, Receipt, Refusal
from appliance.evaluation.pms.trial import DAY, adapter_from, open_trial
from appliance.pms.check import Check
from appliance.pms.errors import PmsError
from appliance.pms.openings import Search
from appliance.sandbox.stand_ins.systems import SYSTEMS


@pytest.fixture
async def start(store, tmp_path):
    async with AsyncExitStack() as stack:
        yield lambda name, **size: stack.enter_async_context(
            open_trial(SYSTEMS[name], store, tmp_path, over_http=False, **size)
        )


async def last_reply(rig, trial, *lines, **settings):
    await trial.clock.sleep(2)
    table = trial.table | settings
    adapter, base = adapter_from(table, trial.clock, httpx.MockTransport(trial.handle)), rig.base
    box = Box(base.config, base.store, adapter, base.understanding, base.library)
    await box.refresh()
    call = TextCall(box)
    reply = await call.start("+12125550141")
    for line in lines:
        reply = await call.tell(line)
    await call.end()
    return reply


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_whole_call_books(system, start, text_rig):
    trial = await start(system)
    lines = ("A cleaning on March 15th with Ida Ashby", "The first one", "Jane Miller")
    reply = await last_reply(text_rig, trial, *lines, "March 14th 1985", "Yes")
    assert reply.outcome == "booked"
    (visit,) = trial.made("Clinicline")
    assert (visit.patient.name, visit.clinician, visit.start.date()) == (
        "Jane Miller",
        "Ida Ashby",
        DAY,
    )


@pytest.mark.parametrize(
    ("system", "settings", "lines"),
    [
        ("Cliniko", {}, ["What insurance do you have on file for me?"]),
        ("FHIR, stored slots", {"booking": "none"}, ["I'd like to cancel my appointment"]),
        (
            "Dentally",
            {"new_patient": {}},
            [
                "I'm a new patient. A cleaning with Ida Ashby",
                "The first one",
                "Lena Ortiz",
                "May 2 1990",
            ],
        ),
    ],
)
async def test_what_a_system_cannot_do_goes_to_a_person(system, settings, lines, start, text_rig):
    reply = await last_reply(text_rig, await start(system), *lines, **settings)
    assert (reply.outcome, reply.lines[0]) == ("handoff", "needs_staff")


async def test_a_short_read_that_does_not_suit_is_made_whole(start, text_rig):
    trial = await start("Cliniko")
    for slot in await trial.slots(DAY - timedelta(14), DAY - timedelta(8)):
        if slot.start.hour >= 16:
            trial.stand_in.book_as_staff(trial.visit(slot))
    reply = await last_reply(text_rig, trial, "A cleaning, any day after four")
    assert (reply.lines[0], reply.offers[0].date()) == ("Offer", DAY - timedelta(7))


async def test_cliniko_leaves_a_service_that_is_not_online_to_staff(start, text_rig):
    trial = await start("Cliniko")
    trial.stand_in.tables["appointment_types"][1]["show_in_online_bookings"] = False
    trial.stand_in.day_part_cap = 2
    assert (await last_reply(text_rig, trial, "Book me a cleaning")).outcome == "handoff"
    trial.meddle = lambda request: request.method == "GET" and trial.stand_in.handle(request)
    check = Check(trial.adapter, text_rig.base.rules)
    assert not any([seen.failed async for seen in check.run()])
    advice = " ".join(check.advice)
    assert "Cleaning is not bookable online" in advice
    assert "Whitening has no single price" in advice
    assert "only 2 openings" in advice


async def test_check_notices_a_clock_that_is_off(start, text_rig):
    trial = await start("Open Dental")
    trial.seed.now = lambda: trial.clock.now() - timedelta(minutes=7)
    check = Check(trial.adapter, text_rig.base.rules)
    assert not any([seen.failed async for seen in check.run()])
    assert "420 s apart" in " ".join(check.advice)


async def failures(trial, rules):
    return [seen.what async for seen in Check(trial.adapter, rules).run() if seen.failed]


async def test_check_notices_what_would_stop_the_box_or_every_booking(start, text_rig):
    trial = await start("Cliniko")
    trial.meddle = lambda r: httpx.Response(403) if "/bookings" in r.url.path else handle(r)
    handle, rules = trial.stand_in.handle, replace(text_rig.base.rules, booking={"clening": None})
    assert await failures(trial, rules) == ['services."clening"', "Clash check"]


async def test_check_waits_for_the_rate_limit(start, text_rig):
    trial = await start("Cliniko")
    with suppress(PmsError):
        while True:
            await trial.adapter.http.budget.take()
    assert await failures(trial, text_rig.base.rules) == []


@pytest.mark.parametrize("line", [{"quantity": "2.0"}, {"discount_percentage": "10"}])
async def test_cliniko_never_works_a_price_out(start, line):
    trial = await start("Cliniko")
    trial.stand_in.tables["appointment_type_billable_items"][1] |= line
    assert (await trial.diary.terms(trial.service())).price is None


@pytest.mark.parametrize("system", ["Cliniko", "Dentally", "Open Dental"])
async def test_an_appointment_that_staff_lengthened_has_no_service_to_move_it_as(system, start):
    trial = await start(system)
    visit = replace(trial.visit((await trial.slots())[0]), patient=trial.seed.patients[0])
    trial.stand_in.book_as_staff(replace(visit, end=visit.end + timedelta(hours=1)))
    (found,) = await trial.diary.appointments(await trial.record_of(visit.patient))
    assert found.service is None


async def test_dentally_rechecks_an_offer_without_spending_availability(start):
    trial, asked = await start("Dentally"), []
    search = Search(trial.service(), None, DAY, DAY)
    earlier, _ = await trial.diary.openings(search)
    trial.stand_in.book_as_staff(trial.visit(earlier.slots[0]))
    trial.meddle = lambda request: asked.append(request.url.path) or trial.stand_in.handle(request)
    again, _ = await trial.diary.openings(search, earlier)
    assert earlier.slots[0] not in again.slots and earlier.slots[-1] in again.slots
    assert set(asked) == {"/v1/appointments"}


async def test_dentally_tells_a_rate_limit_from_a_lack_of_access(start):
    trial = await start("Dentally")
    trial.meddle = lambda _: trial.stand_in.throttled()
    with pytest.raises(PmsError):
        await trial.slots()
    trial.meddle, before = None, trial.stand_in.requests
    for _ in range(3):
        with pytest.raises(PmsError):
            await trial.slots()
    assert trial.diary.is_up and trial.stand_in.requests == before


async def test_dentally_does_not_take_a_fault_for_a_rate_limit(start):
    def fail_after(request):
        reply = trial.stand_in.handle(request)
        return httpx.Response(500, text="Rate limit store down") if request.content else reply

    trial = await start("Dentally")
    slot, jane = (await trial.slots())[0], await trial.record_of(trial.seed.patients[0])
    trial.meddle = fail_after
    assert isinstance(await trial.write(Book(trial.evidence(slot), jane)), Receipt)


async def test_dentally_reads_a_whole_day_side_by_side(start):
    trial, pages = await start("Dentally", clinicians=24), []
    await trial.diary.openings(Search(trial.service(), None, DAY, DAY))  # It learns to group.
    trial.meddle = lambda r: pages.append(int(r.url.params["page"])) or trial.stand_in.handle(r)
    assert len({slot.clinician for slot in await trial.slots()}) == 24
    assert max(pages) <= 3 and len(pages) <= 7


async def test_open_dental_prices_an_assigned_procedure_as_that_providers(start):
    trial = await start("Open Dental")
    tables = trial.stand_in.tables
    tables["providers"].append(tables["providers"][0] | {"ProvNum": 9, "FeeSched": 6})
    tables["providers"][-1]["IsSecondary"] = "true"
    tables["procedurecodes"][1]["ProvNumDefault"] = 9
    tables["fees"].append(tables["fees"][1] | {"FeeSched": 6, "Amount": 77})
    await trial.clock.sleep(24 * 3600)
    await trial.diary.refresh()
    assert (await trial.diary.terms(trial.service())).price.amount == 77


async def test_open_dental_respects_a_blockout_added_after_the_offer(start):
    trial = await start("Open Dental")
    slot, jane = (await trial.slots())[0], await trial.record_of(trial.seed.patients[0])
    hours = {"SchedDate": str(DAY), "StartTime": "09:00:00", "StopTime": "18:00:00"}
    kind = {"SchedType": "Blockout", "blockoutType": "Training", "ScheduleNum": "9"}
    trial.stand_in.blockouts.append(hours | kind | {"operatories": ""})
    assert await trial.write(Book(trial.evidence(slot), jane)) is Refusal.TAKEN
    assert await trial.slots() == ()


async def test_open_dental_gives_hygiene_to_the_hygienist(start):
    trial = await start("Open Dental")
    trial.stand_in.tables["providers"][2]["IsSecondary"] = "true"
    trial.stand_in.tables["procedurecodes"][1]["IsHygiene"] = "True"
    await trial.clock.sleep(24 * 3600)
    await trial.diary.refresh()
    slots, jane = await trial.slots(), await trial.record_of(trial.seed.patients[0])
    assert {slot.clinician.name for slot in slots} == {trial.seed.clinicians[2]}
    assert len(trial.diary.clinicians(trial.service("Check-up"))) == 2
    assert isinstance(await trial.write(Book(trial.evidence(slots[0]), jane)), Receipt)
    assert trial.stand_in.hygienists


async def test_a_400_from_open_dental_does_not_prove_that_nothing_was_written(start):
    def time_out(request):
        reply = trial.stand_in.handle(request)
        return httpx.Response(400, text="Timed out") if request.method == "POST" else reply

    trial = await start("Open Dental")
    slot, jane = (await trial.slots())[0], await trial.record_of(trial.seed.patients[0])
    trial.meddle = time_out
    assert isinstance(await trial.write(Book(trial.evidence(slot), jane)), Receipt)


async def test_smart_signs_in_again_when_its_token_is_revoked(start):
    trial = await start("FHIR, Medplum")
    trial.stand_in.gate.good_until.clear()
    sent = []
    trial.meddle = lambda request: sent.append(request) or trial.stand_in.handle(request)
    assert await trial.slots()
    assert "/token" in {request.url.path for request in sent}
    assert len({(r.headers["user-agent"], str(r.extensions["timeout"])) for r in sent}) == 1


async def test_a_smart_assertion_goes_to_no_other_origin(start):
    def point_elsewhere(request):
        hosts.add(request.url.host)
        return httpx.Response(200, json={"token_endpoint": "http://127.0.0.2/token"})

    trial, hosts = await start("FHIR, Medplum"), set()
    adapter = adapter_from(trial.table, trial.clock, httpx.MockTransport(point_elsewhere))
    with pytest.raises(PmsError, match=r"set pms\.token_url"):
        await adapter.catalogue()
    assert hosts == {"127.0.0.1"}
