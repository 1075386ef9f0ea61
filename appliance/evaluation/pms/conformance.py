"""What every adapter must do. docs/adapters.md shows how to run it with pytest."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from itertools import combinations

import httpx

from appliance.clinic.changes import Book, Cancel, Move, Receipt, Refusal
from appliance.clinic.diary import Ability, Money, Plan, Slot
from appliance.clinic.patients import NewPatient
from appliance.evaluation.pms.trial import DAY, Trial
from appliance.pms.errors import PmsError
from appliance.sandbox.practice import ZONE
from appliance.sandbox.serving import Handler
from appliance.sandbox.stand_ins.seed import LENGTH, PLAN, SERVICES

LENA = NewPatient("Lena", "O'Hara", date(1990, 6, 21), "+12125550188")


async def _booking(trial: Trial) -> Book:
    jane = await trial.record_of(trial.seed.patients[0])
    return Book(trial.evidence((await trial.slots())[0]), jane)


async def _at_once(trial: Trial) -> tuple[Slot, Slot]:
    """Two clinicians' slots at one time."""
    return next((a, b) for a, b in combinations(await trial.slots(), 2) if a.start == b.start)


def _rival(trial: Trial, slot: Slot, at: int, request: httpx.Request) -> httpx.Response:
    if trial.stand_in.requests == at:
        trial.stand_in.book_as_staff(trial.visit(slot))
    return trial.stand_in.handle(request)


def _always(reply: httpx.Response) -> Handler:
    return lambda _: reply


class Conformance:
    async def test_every_clinician_gives_every_service(self, trial: Trial) -> None:
        for name, _, _ in SERVICES:
            found = trial.diary.clinicians(trial.service(name))
            assert sorted(each.name for each in found) == sorted(trial.seed.clinicians)

    async def test_prices_and_deposits_are_only_what_is_held(self, trial: Trial) -> None:
        for name, price, deposit in SERVICES:
            terms = await trial.diary.terms(trial.service(name))
            assert terms.price == (price and Money(Decimal(price), "USD"))
            assert terms.deposit == (bool(deposit) and Ability.DEPOSITS not in trial.adapter.lacks)

    async def test_openings_are_the_free_times_across_a_clock_change(self, trial: Trial) -> None:
        first, last, seed = DAY - timedelta(6), DAY + timedelta(3), trial.seed
        found = await trial.slots(first, last)
        busy = {(visit.clinician, visit.start) for visit in trial.stand_in.live()}
        starts = [at for day in seed.days if first <= day <= last for at in seed.starts(day)]
        free = {(who, at) for who in seed.clinicians for at in starts} - busy
        assert {(s.clinician.name, s.start) for s in found if s.start.minute % 30 == 0} == free
        for slot in found:
            last_part = slot.end - timedelta(minutes=slot.end.minute % 30 or 30)
            assert (slot.clinician.name, last_part) in free
            assert slot.end - slot.start == LENGTH
            assert slot.start.utcoffset() == slot.start.astimezone(ZONE).utcoffset()

    async def test_today_can_be_read_and_a_closed_day_is_empty(self, trial: Trial) -> None:
        today = trial.clock.now().date()
        assert {slot.start.date() for slot in await trial.slots(today, today)} == {today}
        assert await trial.slots(DAY - timedelta(1), DAY - timedelta(1)) == ()

    async def test_a_patient_is_found_with_their_second_details(self, trial: Trial) -> None:
        person = trial.seed.patients[0]
        record = await trial.record_of(person)
        assert (record.birth_date, record.postcodes) == (person.born, (person.postcode,))
        assert person.phone in record.phones and record.bookable
        assert await trial.diary.patients([], ["miller"]) == [record]
        assert await trial.diary.patients([], ["zz,miller&page=*"]) == []

    async def test_cover_is_the_patients_own(self, trial: Trial) -> None:
        if Ability.COVER not in trial.adapter.lacks:
            jane, other = [await trial.record_of(each) for each in trial.seed.patients[:2]]
            assert await trial.diary.plans(jane) == [Plan(PLAN)]
            assert Plan(PLAN) not in await trial.diary.plans(other)

    async def test_every_page_of_a_patients_appointments_is_read(self, trial: Trial) -> None:
        found = await trial.diary.appointments(await trial.record_of(trial.seed.patients[-1]))
        to_come = [v.start for v in trial.stand_in.live() if v.start >= trial.clock.now()]
        assert [each.start for each in found] == sorted(to_come)

    async def test_a_booking_copies_its_slot_and_says_who_made_it(self, trial: Trial) -> None:
        change = await _booking(trial)
        slot, receipt = change.slot.value, await trial.write(change)
        assert isinstance(receipt, Receipt)
        expected = replace(trial.visit(slot), patient=trial.seed.patients[0], service="Cleaning")
        assert trial.made() == trial.made("Clinicline") == [expected]
        assert await trial.diary.appointments(receipt.patient) == [receipt.appointment]
        assert (receipt.appointment.service, receipt.appointment.site) == (slot.service, slot.site)
        assert slot not in await trial.slots()
        assert await trial.findings() == ""

    async def test_a_move_and_a_cancellation_free_their_slots(self, trial: Trial) -> None:
        jane, slots = await trial.record_of(trial.seed.patients[0]), await trial.slots()
        old = await trial.booked(slots[0], jane, "old-key")
        moved = await trial.write(Move(trial.evidence(slots[-1]), jane, old))
        assert isinstance(moved, Receipt)
        assert [visit.start for visit in trial.made("Clinicline")] == [slots[-1].start]
        cancel = Cancel(jane, trial.evidence(moved.appointment))
        assert isinstance(await trial.write(cancel, "second-key"), Receipt)
        assert (trial.made("Clinicline"), set(await trial.slots())) == ([], set(slots))
        assert await trial.write(cancel, "third-key") is Refusal.NOT_WRITTEN

    async def test_a_new_patient_is_registered_once(self, trial: Trial) -> None:
        if Ability.REGISTER not in trial.adapter.lacks:
            slots = await trial.slots()
            for key, slot in (("first-key", slots[0]), ("second-key", slots[-1])):
                assert isinstance(await trial.write(Book(trial.evidence(slot), LENA), key), Receipt)
            found = [p.born for p in trial.stand_in.registered() if p.name == LENA.name]
            assert found == [LENA.birth_date]

    async def test_of_four_racing_for_a_slot_one_wins(self, trial: Trial) -> None:
        slot = trial.evidence((await trial.slots())[0])
        four = [await trial.record_of(person) for person in trial.seed.patients[:4]]
        writes = (trial.write(Book(slot, each), f"key-{each.id}") for each in four)
        outcomes = await asyncio.gather(*writes)
        assert (outcomes.count(Refusal.TAKEN), len(trial.made("key-"))) == (3, 1)

    async def test_a_patient_is_never_in_two_places_at_once(self, trial: Trial) -> None:
        jane, (one, other) = await trial.record_of(trial.seed.patients[0]), await _at_once(trial)
        later = next(s for s in await trial.slots() if s.start >= one.end + 2 * LENGTH)
        movable = await trial.booked(later, jane, "later-key")
        # It began earlier, and is still going on.
        visit = replace(trial.visit(other), patient=trial.seed.patients[0])
        trial.stand_in.book_as_staff(replace(visit, start=visit.start - LENGTH / 2))
        slot, before = trial.evidence(one), trial.stand_in.live()
        for key, change in (("book", Book(slot, jane)), ("move", Move(slot, jane, movable))):
            assert await trial.write(change, key) is Refusal.NOT_WRITTEN
        assert trial.stand_in.live() == before

    async def test_of_a_patients_calls_for_one_time_one_wins(self, trial: Trial) -> None:
        one, other = await _at_once(trial)
        can_register = Ability.REGISTER not in trial.adapter.lacks
        who = LENA if can_register else await trial.record_of(trial.seed.patients[0])
        changes = (Book(trial.evidence(slot), who) for slot in (one, other, one))
        writes = (trial.write(change, f"key-{n}") for n, change in enumerate(changes))
        outcomes = await asyncio.gather(*writes)
        assert (outcomes.count(Refusal.NOT_WRITTEN), len(trial.made("key-"))) == (2, 1)
        assert [person.name for person in trial.stand_in.registered()].count(who.name) == 1

    async def test_a_move_may_overlap_what_it_replaces(self, trial: Trial) -> None:
        jane, (one, other) = await trial.record_of(trial.seed.patients[0]), await _at_once(trial)
        old = await trial.booked(one, jane, "old-key")
        assert isinstance(await trial.write(Move(trial.evidence(other), jane, old)), Receipt)
        assert [v.clinician for v in trial.made("Clinicline")] == [trial.visit(other).clinician]

    async def test_a_rival_at_any_step_is_never_double_booked(self, trial: Trial) -> None:
        """The rival books just before the write's first request, and so on, until it has landed."""

        def rehearse(request: httpx.Request) -> httpx.Response:
            landed.append(bool(trial.made("rehearsal")))
            return trial.stand_in.handle(request)

        change, landed, trial.meddle = await _booking(trial), list[bool](), rehearse
        await trial.write(change, "rehearsal")
        steps, slots = landed.index(True) + 1, await trial.slots(DAY, DAY + timedelta(2))
        on_the_hour = (s for s in slots if s.start.minute == 0 and s.start >= change.slot.value.end)
        for step, slot in zip(range(steps), on_the_hour, strict=False):
            trial.meddle = partial(_rival, trial, slot, trial.stand_in.requests + step)
            outcome = await trial.write(Book(trial.evidence(slot), change.patient), f"key-{step}")
            assert (outcome, trial.made("key-")) == (Refusal.TAKEN, [])

    async def test_a_lost_reply_is_looked_up_and_never_sent_again(self, trial: Trial) -> None:
        def lose_the_reply(request: httpx.Request) -> httpx.Response:
            before, reply = trial.made(), trial.stand_in.handle(request)
            return reply if trial.made() == before else httpx.Response(504)

        change, trial.meddle = await _booking(trial), lose_the_reply
        assert isinstance(await trial.write(change), Receipt)
        assert len(trial.made()) == 1

    async def test_a_failed_read_is_never_an_empty_diary(self, trial: Trial) -> None:
        moved = httpx.Response(302, headers={"Location": "/login"})
        odd = [httpx.Response(200, text=text) for text in ("<html>", '{"a": 1}', "")]
        for reply in (*odd, moved, httpx.Response(404), trial.stand_in.throttled()):
            trial.meddle, found = _always(reply), None
            with suppress(PmsError):
                found = await trial.slots()
            assert found is None, reply
