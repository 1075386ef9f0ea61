"""The read-back, the caller's consent, and what is said about the write (R3 to R5)."""

from appliance.clinic.changes import Book, Cancel, Change, Move, Receipt, Refusal
from appliance.clinic.diary import Evidence
from appliance.clinic.patients import NewPatient, Patient
from appliance.clinic.when import When
from appliance.dialogue.effects import Outcome, Write
from appliance.dialogue.graph import Node
from appliance.dialogue.state import Identity, Task
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.talk import lines
from appliance.talk.acts import DIARY_INTENTS, Act, Answer, Control, Intent
from appliance.talk.expectation import Ask
from appliance.talk.lines import Line, Phrase
from appliance.talk.reasons import Reason


def _change(turn: Turn) -> Change:
    task, patient = turn.task, turn.state.identity.patient
    if task.intent is Intent.BOOK:
        assert task.slot and patient
        return Book(task.slot, patient)
    assert task.appointment and isinstance(patient, Patient)
    if task.intent is Intent.CANCEL:
        return Cancel(patient, task.appointment)
    assert task.slot
    return Move(task.slot, patient, task.appointment)


def read_back(turn: Turn) -> None:
    details: list[Line] = []
    match _change(turn):
        case Book(slot, patient):
            details += [lines.AlreadyHas(each) for each in (turn.task.appointments or ())[:1]]
            details.append(lines.ReadBack(slot, patient))
            if isinstance(patient, NewPatient):
                details.append(lines.Registration(patient))
        case Move(slot, patient, appointment):
            details.append(lines.ReadBackMove(appointment, slot, patient))
        case Cancel(patient, appointment):
            details.append(lines.ReadBackCancel(appointment, patient))
    turn.ask(Node.READ_BACK, *details, Phrase.ASK_CONSENT)


def is_consent(turn: Turn, act: Act) -> bool:
    """A clear yes, to details that were all played, that adds nothing at odds with them."""
    task = turn.task
    if not turn.state.details_heard or act.answer not in (Answer.YES, Answer.YES_TO_DETAILS):
        return False
    booked = task.slot or task.appointment
    assert booked
    same_intent = {task.intent, Intent.BOOK} if task.slot else {task.intent}
    return (
        (act.intent in same_intent or act.intent not in DIARY_INTENTS)
        and act.control in (None, Control.GOODBYE)
        and (act.when is None or act.when.describes(booked.value.start))
        and all(service == booked.value.service for service in act.services)
        and act.clinician in (None, booked.value.clinician)
        and act.site in (None, booked.value.site)
        and not (act.name or act.birth_date or act.pick or act.wrong or act.not_clinician)
        and not act.unknown_clinician
    )


def write(turn: Turn) -> None:
    turn.request(Node.WRITE, Write(_change(turn)))
    turn.state.held_act = None


def take_objection(turn: Turn, wrong: Ask) -> bool:
    """Forgets the detail that the caller says is wrong, so that it is asked for again."""
    task, who = turn.task, turn.state.identity
    if wrong in (Ask.NAME, Ask.BIRTH_DATE, Ask.PHONE):
        kept = Identity(who.subject, who.is_new, who.names, births=who.births, phone=who.phone)
        if wrong is Ask.PHONE:
            kept.phone = turn.state.caller_number = None
        elif wrong is Ask.NAME:
            kept.names = ()
        if wrong is Ask.BIRTH_DATE or not isinstance(who.patient, NewPatient):
            kept.births = ()
        turn.state.identity, task.appointments, task.appointment = kept, None, None
        task.made_in_this_call = False
    elif wrong is Ask.CLINICIAN and task.slot:
        task.not_clinician, task.clinician, task.slot = task.slot.value.clinician, None, None
    elif wrong is Ask.SERVICE and task.intent is Intent.BOOK:
        task.service = task.slot = None
    else:
        return False
    return True


def on_written(turn: Turn, request: int, outcome: Receipt | Refusal) -> None:
    state, task = turn.state, turn.task
    objection = state.held_act
    match outcome:
        case Refusal.TAKEN if task.slot:
            turn.say(Phrase.JUST_TAKEN)
            if task.clinician_is_for_time:
                task.clinician, task.clinician_is_for_time = None, False
            task.slot = None
        case Refusal.DEPOSIT_REQUIRED:
            raise NeedsPerson(Reason.DEPOSIT, Phrase.NEEDS_DEPOSIT)
        case Refusal.UNKNOWN:
            raise NeedsPerson(Reason.WRITE_UNKNOWN, Phrase.WRITE_UNKNOWN)
        case Refusal():
            raise NeedsPerson(Reason.DIARY_FAILED, Phrase.NOT_WRITTEN)
        case Receipt():
            _on_receipt(turn, request, outcome, objection)


def _on_receipt(turn: Turn, request: int, receipt: Receipt, objection: Act | None) -> None:
    state, intent = turn.state, turn.task.intent
    state.identity.verified |= isinstance(state.identity.patient, NewPatient)
    state.identity.patient = receipt.patient
    state.bookings += intent is Intent.BOOK
    turn.finish_task()
    for waiting in state.tasks:
        waiting.appointments = None
    confirmation: Line
    if intent is Intent.CANCEL:
        state.outcome, confirmation = Outcome.CANCELLED, lines.Cancelled(receipt)
    elif intent is Intent.MOVE:
        state.outcome, confirmation = Outcome.MOVED, lines.Moved(receipt)
    else:
        state.outcome, confirmation = Outcome.BOOKED, lines.Booked(receipt)
    if intent is not Intent.CANCEL:
        state.just_booked = Evidence(receipt.appointment, request, turn.now)
    if objection is None:
        turn.say(confirmation)
    elif state.just_booked and (objection.when or objection.clinician):
        turn.say(Phrase.ALREADY_WRITTEN)
        begin_correction(turn)
    else:
        raise NeedsPerson(Reason.OBJECTION, Phrase.ALREADY_WRITTEN)


def begin_correction(turn: Turn) -> None:
    """Moving what this call has just booked discloses nothing, so it needs no second detail."""
    booked = turn.state.just_booked
    assert booked
    task = Task(Intent.MOVE, appointment=booked, made_in_this_call=True)
    task.service, task.wish = booked.value.service, When(days=(booked.value.start.date(),))
    turn.state.tasks.append(task)
