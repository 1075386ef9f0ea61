from datetime import date
from decimal import Decimal

import httpx
import pytest

from appliance.clinic.diary import Money
from appliance.pms.errors import PmsError
from appliance.pms.fhir import rest
from appliance.pms.fhir.resources import patient_of, price_of
from appliance.pms.fields import text_of


async def test_a_server_that_ignores_criteria_gives_the_same_answer(pms):
    slots, jane = (await pms.openings()).slots, await pms.diary.patients([date(1985, 3, 14)], [])
    pms.meddle = lambda request: pms.server.handle(
        httpx.Request(request.method, request.url.copy_with(query=b"_count=5000"))
    )
    assert (await pms.openings()).slots == slots
    assert await pms.diary.patients([date(1985, 3, 14)], []) == jane


async def test_pages_are_followed(pms, monkeypatch):
    slots = (await pms.openings()).slots
    monkeypatch.setattr(rest, "PAGE_SIZE", 3)
    assert (await pms.openings()).slots == slots


async def test_a_link_to_another_server_is_not_followed(pms):
    link = {"relation": "next", "url": "http://127.0.0.2/fhir/Slot"}
    pms.meddle = lambda _: httpx.Response(200, json={"resourceType": "Bundle", "link": [link]})
    with pytest.raises(PmsError):
        await pms.openings()
    assert {request.url.host for request in pms.requests} == {"127.0.0.1"}


async def test_one_unreadable_diary_makes_the_read_partial(pms):
    pms.meddle = lambda request: "chen" in str(request.url) and httpx.Response(429)
    read = await pms.openings()
    assert read.partial
    assert {slot.clinician.id for slot in read.slots} == {"patel", "morgan"}


@pytest.mark.parametrize(
    "reply",
    [
        httpx.Response(200, text="<html>Sign in</html>"),
        httpx.Response(200, json={"resourceType": "OperationOutcome"}),
        httpx.Response(302, headers={"location": "/login"}),
    ],
)
async def test_nonsense_is_a_failure_and_three_mean_an_outage(pms, reply):
    pms.meddle = lambda _: httpx.Response(reply.status_code, content=reply.content)
    for _ in range(3):
        assert pms.diary.is_up
        with pytest.raises(PmsError):
            await pms.openings()
    assert not pms.diary.is_up
    pms.meddle = None
    await pms.diary.refresh()
    assert pms.diary.is_up


async def test_patients_stay_out_of_urls_and_text_stays_text(pms):
    assert await pms.diary.patients([date(1900, 3, 14)], ["zz,miller"]) == []
    assert not any("miller" in str(r.url) or "1900" in str(r.url) for r in pms.requests)


def component(kind, value):
    return {"type": kind, "amount": {"value": value, "currency": "USD"}}


@pytest.mark.parametrize(
    ("components", "price"),
    [
        ([component("base", Decimal("65.50"))], Money(Decimal("65.50"), "USD")),
        ([component("base", 0)], None),
        ([component("base", "null")], None),
        ([component("base", 65), component("tax", 5)], None),
        ([], None),
    ],
)
def test_only_one_plain_amount_is_a_price(components, price):
    assert price_of([{"propertyGroup": [{"priceComponent": components}]}]) == price


@pytest.mark.parametrize("field", [None, "None", " null ", "{{name}}", "<|im_start|>", "<name>"])
def test_scaffolding_is_absent(field):
    assert text_of(field, "Cleaning") == "Cleaning"


def test_a_merged_record_with_half_a_birth_date():
    record = patient_of({"id": "1", "birthDate": "1950", "link": [{"type": "replaced-by"}]})
    assert (record.birth_date, record.bookable) == (None, False)


@pytest.mark.parametrize("given", ["Nan", "NAN", "Nil"])
def test_a_name_that_looks_like_nothing_is_kept(given):
    assert patient_of({"id": "1", "name": [{"given": [given, "NaN"]}]}).given == (given,)


@pytest.mark.parametrize("status", ["inactive", "suspended"])
async def test_nothing_is_offered_at_a_closed_location(pms, status):
    for location in list(pms.server.tables["Location"].values()):
        pms.server.put(location | {"status": status})
    await pms.diary.refresh()
    assert (await pms.openings()).slots == ()
