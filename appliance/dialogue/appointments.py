"""Finds the existing appointment that a move, a cancellation or a question is about."""

from appliance.clinic.diary import Appointment, Evidence
from appliance.clinic.patients import Patient
from appliance.dialogue.effects import ReadAppointments
from appliance.dialogue.graph import Node
from appliance.dialogue.identity import establish
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.dialogue.wishes import picked
from appliance.talk import lines
from appliance.talk.acts import Act, Pick
from appliance.talk.lines import Line, Phrase
from appliance.talk.reasons import Reason

LISTED_AT_ONCE = 3


def read_appointments(turn: Turn) -> bool:
    """True once the task holds the patient's upcoming appointments."""
    if turn.task.appointments is not None:
        return True
    patient = turn.state.identity.patient
    assert isinstance(patient, Patient)
    turn.request(Node.READ_APPOINTMENTS, ReadAppointments(patient))
    return False


def listing(appointments: tuple[Evidence[Appointment], ...]) -> list[Line]:
    listed: list[Line] = [lines.Upcoming(each) for each in appointments[:LISTED_AT_ONCE]]
    if len(appointments) > LISTED_AT_ONCE:
        listed.append(Phrase.MORE_APPOINTMENTS)
    return listed or [Phrase.NO_APPOINTMENTS]


def find_appointment(turn: Turn) -> bool:
    """True once the task holds an appointment that the agent may change."""
    task = turn.task
    if task.made_in_this_call:
        return True
    if not establish(turn, verified=True) or not read_appointments(turn):
        return False
    if not task.appointments:
        turn.state.tasks.pop()
        turn.state.reason = Reason.PERSON
        turn.ask(Node.OFFER_PERSON, Phrase.NO_APPOINTMENTS, Phrase.OFFER_PERSON)
        return False
    if task.appointment is None:
        meant = [
            each
            for each in task.appointments
            if (task.reference is None or task.reference.describes(each.value.start))
            and task.service in (None, each.value.service)
        ]
        if len(meant) != 1 and len(task.appointments) > 1:
            task.reference = task.service = None
            starts = tuple(each.value.start for each in task.appointments[:LISTED_AT_ONCE])
            question = (*listing(task.appointments), Phrase.ASK_WHICH_APPOINTMENT)
            turn.ask(Node.WHICH_APPOINTMENT, *question, offers=starts)
            return False
        task.appointment = (meant or task.appointments)[0]
    if task.appointment.value.start - turn.now < turn.rules.late_notice:
        raise NeedsPerson(Reason.LATE_CHANGE, Phrase.NEEDS_STAFF)
    return True


def take_reference(turn: Turn, act: Act) -> bool:
    """Takes an utterance as saying which appointment is meant."""
    task = turn.task
    chosen = None
    if turn.state.node is Node.WHICH_APPOINTMENT and task.appointments:
        listed = task.appointments[:LISTED_AT_ONCE]
        chosen = picked(act.pick, listed) if act.pick is not Pick.ANY else None
    if not (chosen or act.when or act.services):
        return False
    task.appointment, task.reference = chosen, act.when
    task.service = act.services[0] if act.services else None
    task.made_in_this_call = False
    return True
