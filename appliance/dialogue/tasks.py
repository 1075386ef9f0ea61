"""What each kind of task needs, in order. `advance` does whatever the current task lacks."""

from collections.abc import Callable
from dataclasses import replace

from appliance.clinic.diary import Ability, Evidence
from appliance.clinic.patients import Patient
from appliance.dialogue import events, message
from appliance.dialogue.appointments import find_appointment, listing, read_appointments
from appliance.dialogue.consent import read_back
from appliance.dialogue.effects import ReadCover, ReadDocuments, ReadTerms
from appliance.dialogue.graph import Node
from appliance.dialogue.identity import establish, may_discuss, on_patients
from appliance.dialogue.slots import ask_service, find_slot, on_slots
from appliance.dialogue.state import Task
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.talk import lines
from appliance.talk.acts import Intent
from appliance.talk.lines import Phrase
from appliance.talk.reasons import Reason

_WORK_WITHOUT_THE_DIARY = (Intent.QUESTION, Intent.MESSAGE)


def advance(turn: Turn) -> None:
    state = turn.state
    if turn.rules.messages_only and (state.tasks or not state.finished_a_task):
        messages = [task for task in state.tasks if task.intent is Intent.MESSAGE]
        state.tasks = messages or [Task(Intent.MESSAGE)]
    if not state.tasks:
        turn.ask(
            Node.INTENT, Phrase.ANYTHING_ELSE if state.finished_a_task else Phrase.HOW_CAN_I_HELP
        )
        return
    if turn.setting.catalogue is None and turn.task.intent not in _WORK_WITHOUT_THE_DIARY:
        raise NeedsPerson(Reason.DIARY_FAILED, Phrase.DIARY_FAILED)
    FLOWS[turn.task.intent](turn)


def _book(turn: Turn) -> None:
    turn.require(Ability.BOOK)
    if turn.state.bookings >= turn.rules.max_bookings:
        raise NeedsPerson(Reason.BOOKING_CAP, Phrase.NEEDS_STAFF)
    if not find_slot(turn) or not establish(turn, verified=False):
        return
    if not may_discuss(turn) or read_appointments(turn):
        _read_back_fresh_slot(turn)


def _move(turn: Turn) -> None:
    turn.require(Ability.BOOK, Ability.CANCEL)
    if not find_appointment(turn):
        return
    task = turn.task
    assert task.appointment
    task.service = task.appointment.value.service
    if task.service is None:
        raise NeedsPerson(Reason.STAFF_ONLY, Phrase.NEEDS_STAFF)
    if task.wish.at and not task.wish.days:
        task.wish = replace(task.wish, days=(task.appointment.value.start.date(),))
    if find_slot(turn):
        _read_back_fresh_slot(turn)


def _read_back_fresh_slot(turn: Turn) -> None:
    task = turn.task
    if task.slot and turn.is_fresh(task.slot):
        read_back(turn)
    else:
        task.slot = None
        find_slot(turn)


def _cancel(turn: Turn) -> None:
    turn.require(Ability.CANCEL)
    if find_appointment(turn):
        read_back(turn)


def _tell_appointments(turn: Turn) -> None:
    if establish(turn, verified=True) and read_appointments(turn):
        turn.say(*listing(turn.task.appointments or ()))
        _finish(turn)


def _tell_price(turn: Turn) -> None:
    if turn.task.service:
        turn.request(Node.READ_TERMS, ReadTerms(turn.task.service))
    else:
        ask_service(turn, Phrase.ASK_PRICE_SERVICE)


def _tell_cover(turn: Turn) -> None:
    turn.require(Ability.COVER)
    if establish(turn, verified=True):
        patient = turn.state.identity.patient
        assert isinstance(patient, Patient)
        turn.request(Node.READ_COVER, ReadCover(patient))


def _tell_services(turn: Turn) -> None:
    assert turn.setting.catalogue
    turn.say(lines.Services(turn.setting.catalogue.services))
    _finish(turn)


def _answer_question(turn: Turn) -> None:
    turn.request(Node.READ_DOCUMENTS, ReadDocuments(turn.task.question, turn.state.language))


def _finish(turn: Turn) -> None:
    turn.finish_task()
    advance(turn)


FLOWS: dict[Intent, Callable[[Turn], None]] = {
    Intent.BOOK: _book,
    Intent.MOVE: _move,
    Intent.CANCEL: _cancel,
    Intent.LOOKUP: _tell_appointments,
    Intent.PRICE: _tell_price,
    Intent.INSURANCE: _tell_cover,
    Intent.SERVICES: _tell_services,
    Intent.QUESTION: _answer_question,
    Intent.MESSAGE: message.take_message,
}


def on_found(turn: Turn, found: events.Found) -> None:
    match found:
        case events.SlotsRead():
            if on_slots(turn, found):
                advance(turn)
        case events.PatientsRead():
            on_patients(turn, found)
            advance(turn)
        case events.AppointmentsRead(appointments):
            turn.task.appointments = appointments
            advance(turn)
        case events.TermsRead(Evidence(terms, read, at)):
            turn.state.last_service = terms.service
            price = terms.price and lines.Price(terms.service, Evidence(terms.price, read, at))
            turn.say(price or lines.NoPrice(terms.service))
            _finish(turn)
        case events.CoverRead(plans):
            turn.say(*map(lines.Cover, plans), *(() if plans else (Phrase.NO_PLAN,)))
            _finish(turn)
        case events.DocumentsRead(None):
            turn.state.tasks.pop()
            turn.state.reason = Reason.NO_ANSWER_IN_DOCUMENTS
            turn.ask(Node.OFFER_PERSON, Phrase.NO_ANSWER, Phrase.OFFER_PERSON)
        case events.DocumentsRead(Evidence() as passage):
            turn.say(lines.Quote(passage))
            _finish(turn)
