from dataclasses import replace
from datetime import date

import httpx
import pytest

from appliance.clinic.changes import Cancel, Move, Receipt, Refusal
from appliance.clinic.diary import Evidence
from appliance.evaluation.pms.conformance import LENA
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.sandbox import practice
from appliance.store.database import StoreFailed


def creates(request):
    return request.method == "POST" and request.url.path.endswith("Appointment")


def staff_book_it(pms, change):
    slot = change.slot.value
    pms.server.put(practice.appointment("p8", slot.clinician.id, slot.start))


async def findings(pms):
    async def tell(_, finding):
        told.append(finding)

    told, pms.meddle = [], None
    await pms.writer.reconcile(tell, older_than_s=0)
    await pms.writer.reconcile(tell, older_than_s=0)
    return told


async def roberts(pms):
    (robert,) = await pms.diary.patients([date(1952, 11, 2)], [])
    (appointment,) = await pms.diary.appointments(robert)
    return robert, Evidence(appointment, 1, MONDAY_MORNING)


async def test_a_booking_takes_the_slot_and_says_who_made_it(pms):
    change = await pms.booking()
    assert (await pms.write(change)).appointment.start == change.slot.value.start
    assert ["Clinicline" in row["comment"] for row in pms.made()] == [True]
    assert pms.slot_status(change) == "busy"
    assert await findings(pms) == []


async def test_a_clash_is_seen_even_if_the_slot_still_looks_free(pms):
    change = await pms.booking()
    staff_book_it(pms, change)
    assert await pms.write(change) is Refusal.TAKEN


async def test_a_clash_that_shows_afterwards_is_withdrawn(pms):
    change = await pms.booking()
    pms.meddle = lambda request: creates(request) and staff_book_it(pms, change)
    assert await pms.write(change) is Refusal.TAKEN
    assert (pms.made(), pms.slot_status(change)) == ([], "busy")


async def test_a_deposit_added_since_the_offer_stops_the_write(pms):
    change, prices = await pms.booking(), pms.server.tables["ChargeItemDefinition"]
    prices["cleaning"] = prices["implant"] | {
        "id": "cleaning",
        "code": practice.concept("cleaning"),
    }
    assert await pms.write(change) is Refusal.DEPOSIT_REQUIRED


@pytest.mark.parametrize(
    ("lands", "finding", "status"),
    [(True, "An appointment", "busy"), (False, "No appoint", "free")],
)
async def test_an_unknown_outcome_is_settled_later(pms, lands, finding, status):
    change = await pms.booking()
    pms.meddle = lambda request: creates(request) and httpx.Response(504)
    assert await pms.write(change) is Refusal.UNKNOWN
    if lands:
        pms.server.handle(next(filter(creates, pms.requests)))
    assert [finding in each for each in await findings(pms)] == [True]
    assert pms.slot_status(change) == status


async def test_a_write_is_settled_even_if_its_slot_has_been_deleted(pms):
    change = await pms.booking()
    pms.meddle = lambda request: creates(request) and httpx.Response(504)
    await pms.write(change)
    del pms.server.tables["Slot"][change.slot.value.id]
    assert [each[:23] for each in await findings(pms)] == ["No appointment was made"]


async def test_a_refused_booking_frees_the_slot_and_a_retry_registers_nobody_twice(pms):
    change = replace(await pms.booking(), patient=LENA)
    pms.meddle = lambda request: creates(request) and httpx.Response(422)
    assert await pms.write(change) is Refusal.NOT_WRITTEN
    pms.meddle = None
    assert isinstance(await pms.write(change, "again"), Receipt)
    assert len(await pms.diary.patients([LENA.birth_date], [])) == 1


async def test_with_no_store_the_pms_is_not_touched(pms, store):
    change = await pms.booking()
    await store.database.execute("DROP TABLE writes")
    pms.requests.clear()
    with pytest.raises(StoreFailed):
        await pms.write(change)
    assert pms.requests == []


async def test_a_move_to_a_taken_slot_keeps_the_old_appointment(pms):
    booking, (robert, old) = await pms.booking(), await roberts(pms)
    staff_book_it(pms, booking)
    assert await pms.write(Move(booking.slot, robert, old)) is Refusal.TAKEN
    assert await roberts(pms) == (robert, old)


async def test_a_move_that_cannot_release_the_old_one_is_undone(pms):
    booking, (robert, old) = await pms.booking(), await roberts(pms)
    pms.meddle = lambda r: r.method == "PUT" and old.value.id in r.url.path and httpx.Response(403)
    assert await pms.write(Move(booking.slot, robert, old)) is Refusal.NOT_WRITTEN
    assert (pms.made(), pms.slot_status(booking)) == ([], "free")


async def test_a_cancellation_frees_its_slot(pms):
    assert isinstance(await pms.write(Cancel(*await roberts(pms))), Receipt)
    assert pms.server.tables["Slot"]["morgan-20270308-1000"]["status"] == "free"


async def test_the_same_patient_booked_elsewhere_meanwhile_is_withdrawn(pms):
    change = await pms.booking()
    slot = change.slot.value
    other = next(each for each in ("patel", "chen") if each != slot.clinician.id)
    elsewhere = practice.appointment(change.patient.id, other, slot.start) | {"status": "pending"}
    pms.meddle = lambda request: creates(request) and pms.server.put(elsewhere) and None
    assert await pms.write(change) is Refusal.NOT_WRITTEN
    assert (pms.made(), pms.slot_status(change)) == ([], "free")


@pytest.mark.parametrize(("path", "status"), [("/Patient", 409), ("/Appointment", 404)])
async def test_a_refusal_about_something_else_is_not_a_taken_slot(pms, path, status):
    change = replace(await pms.booking(), patient=LENA)
    pms.meddle = lambda r: (
        r.method == "POST" and r.url.path.endswith(path) and httpx.Response(status)
    )
    assert await pms.write(change) is Refusal.NOT_WRITTEN
