"""Finds the slot for a booking or a move: service, then time, then clinician."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from appliance.clinic.diary import Evidence, Slot
from appliance.clinic.rules import Booking
from appliance.clinic.shortlist import LEAD_TIME, Fit, Shortlist, nearest_day, shortlist
from appliance.clinic.when import When, exactly
from appliance.dialogue.effects import ReadSlots
from appliance.dialogue.events import SlotsRead
from appliance.dialogue.graph import Node
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.talk import lines
from appliance.talk.lines import Phrase
from appliance.talk.reasons import Reason

WINDOW = timedelta(days=13)
LOOK_BACK = timedelta(days=7)
PLAIN_BOOKING_TURNS = 6


def find_slot(turn: Turn) -> bool:
    """True once the task holds a slot. Otherwise the next question or read is under way."""
    task, today = turn.task, turn.now.date()
    days = tuple(day for day in task.wish.days if day >= today)
    if task.wish.bad_date or (task.wish.days and not days):
        return _ask_another_day(turn, Phrase.BAD_DATE)
    if days and days[0] > today + turn.rules.horizon:
        return _ask_another_day(turn, Phrase.TOO_FAR_AHEAD)
    if task.service is None:
        ask_service(turn, Phrase.ASK_SERVICE)
        return False
    booking = turn.rules.booking_of(task.service)
    if booking is Booking.STAFF:
        raise NeedsPerson(Reason.STAFF_ONLY, Phrase.NEEDS_STAFF)
    if booking is Booking.DEPOSIT:
        raise NeedsPerson(Reason.DEPOSIT, Phrase.NEEDS_DEPOSIT)
    if booking is Booking.NOT_BY_PHONE:
        turn.state.tasks.pop()
        turn.state.reason = Reason.STAFF_ONLY
        turn.ask(Node.OFFER_PERSON, Phrase.NOT_BY_PHONE, Phrase.OFFER_PERSON)
        return False
    if task.slot:
        return True
    task.widened_to = None
    _read(turn, *((days[0], days[-1]) if days else (today, today + WINDOW)))
    return False


def ask_service(turn: Turn, question: Phrase) -> None:
    assert turn.setting.catalogue
    services = turn.task.similar_services or turn.setting.catalogue.services
    turn.ask(Node.SERVICE, lines.Services(services), question)


def on_slots(turn: Turn, found: SlotsRead) -> bool:
    """True if the flow should carry on; False if a question or a further read is under way."""
    task = turn.task
    if found.deposit:
        raise NeedsPerson(Reason.DEPOSIT, Phrase.NEEDS_DEPOSIT)
    if not found.clinicians:
        raise NeedsPerson(Reason.STAFF_ONLY, Phrase.NEEDS_STAFF)
    if task.clinician and task.clinician not in found.clinicians:
        turn.say(lines.NotOfferedBy(task.clinician))
        task.clinician = None
        return True
    usable = [slot for slot in found.slots if _is_usable(turn, slot.value)]
    starts = {slot.value.start for slot in usable}
    if task.widened_to:
        choice = nearest_day(starts, task.wish, turn.now.date(), task.passed)
    else:
        choice = shortlist(starts, task.wish, task.passed)
    if found.short and task.reading and (choice is None or choice.fit is Fit.NEARBY):
        turn.request(Node.READ_SLOTS, replace(task.reading, whole=True))
        return False
    if found.partial and (choice is None or task.widened_to):
        raise NeedsPerson(Reason.DIARY_FAILED, Phrase.DIARY_FAILED)
    if choice is None:
        _widen(turn, has_other_times=bool(starts))
    elif choice.fit is Fit.EXACT:
        return _settle(turn, [slot for slot in usable if slot.value.start == choice.starts[0]])
    else:
        _offer(turn, choice, usable, found.partial)
    return False


def _is_usable(turn: Turn, slot: Slot) -> bool:
    task = turn.task
    return (
        slot.start >= turn.now + LEAD_TIME
        and not turn.rules.hours.is_closure(slot.start.date())
        and task.site in (None, slot.site)
        and task.clinician in (None, slot.clinician)
        and slot.clinician != task.not_clinician
    )


def _ask_another_day(turn: Turn, why: Phrase) -> bool:
    turn.task.wish = When()
    turn.ask(Node.DAY, why, Phrase.ASK_DAY)
    return False


def _read(turn: Turn, first: date, last: date) -> None:
    task = turn.task
    assert task.service
    task.reading = ReadSlots(task.service, task.clinician, first, last, bool(task.widened_to))
    turn.request(Node.READ_SLOTS, task.reading)


def _widen(turn: Turn, has_other_times: bool) -> None:
    task, today = turn.task, turn.now.date()
    if task.widened_to is None:
        narrowed = task.clinician or task.not_clinician or task.site
        if len(task.wish.days) == 1 and not has_other_times and not narrowed:
            turn.say(lines.NothingOn(task.wish.days[0]))
        elif task.wish != When():
            turn.say(Phrase.NOTHING_NEAR if task.wish.at else Phrase.NOTHING_THEN)
        wished = task.wish.days[0] if task.wish.days else today
        first, last = max(today, wished - LOOK_BACK), max(today, wished) + WINDOW
    elif task.widened_to < today + turn.rules.horizon:
        first = task.widened_to + timedelta(days=1)
        last = first + WINDOW
    else:
        raise NeedsPerson(Reason.NO_OPENINGS, Phrase.NO_OPENINGS)
    task.widened_to = last
    _read(turn, first, last)


def _offer(turn: Turn, choice: Shortlist, usable: Sequence[Evidence[Slot]], partial: bool) -> None:
    task = turn.task
    starts = tuple(sorted(choice.starts[: turn.setting.offers_at_once]))
    if task.widened_to:
        task.wish = replace(task.wish, days=(starts[0].date(),), at=None)
        if not task.wish.admits_time(starts[0].time()):
            task.wish = replace(task.wish, earliest=None, latest=None)
    is_news = Phrase.JUST_TAKEN not in turn.state.pending and not task.passed
    if choice.fit is Fit.NEARBY and is_news:
        turn.say(Phrase.PART_OF_DIARY if partial else Phrase.TIME_NOT_FREE)
    task.offers = tuple(next(s for s in usable if s.value.start == start) for start in starts)
    question = Phrase.ASK_WHICH_TIME if len(starts) > 1 else Phrase.ASK_THIS_TIME
    turn.ask(Node.OFFER, lines.Offer(task.offers), question, offers=starts)


def _settle(turn: Turn, free: Sequence[Evidence[Slot]]) -> bool:
    task, identity = turn.task, turn.state.identity
    task.wish = exactly(free[0].value.start)
    usual = task.appointment.value.clinician if task.appointment else None
    free = [slot for slot in free if slot.value.clinician == usual] or free
    clinicians = tuple(dict.fromkeys(slot.value.clinician for slot in free))
    # A choice of clinician is worth a question only while the call can still be a short one.
    to_come = 1 + (not identity.names) + (not identity.births)
    has_time = task.asked_clinician or task.turns + 1 + to_come <= PLAIN_BOOKING_TURNS
    if len(clinicians) > 1 and not task.any_clinician and has_time:
        task.asked_clinician, task.offers = True, tuple(free)
        turn.ask(Node.CLINICIAN, lines.WhoIsFree(free[0], clinicians), Phrase.ASK_CLINICIAN)
        return False
    if identity.patient is None and not task.clinician_is_for_time:
        turn.say(lines.IsFree(free[0]))
    task.slot, task.offers = free[0], ()
    if task.clinician is None:
        task.clinician, task.clinician_is_for_time = free[0].value.clinician, True
    return True
