"""Starts, switches and stacks tasks. A question is stacked on the task that it interrupts."""

from appliance.dialogue.appointments import take_reference
from appliance.dialogue.consent import begin_correction
from appliance.dialogue.graph import Node
from appliance.dialogue.state import Task
from appliance.dialogue.turn import Turn
from appliance.dialogue.wishes import take_wishes
from appliance.talk.acts import DIARY_INTENTS, Act, Answer, Intent


def take_intent(turn: Turn, act: Act) -> bool:
    """Takes a diary intent, and gives the act's details to whichever task is then current."""
    state = turn.state
    started = act.intent in DIARY_INTENTS and _start_diary_task(turn, act)
    if _corrects_last_booking(turn, act):
        begin_correction(turn)
    if not state.tasks or (act.intent and act.intent not in DIARY_INTENTS):
        return started
    task = turn.task
    task.turns += 1
    choosing = state.node is Node.WHICH_APPOINTMENT and not act.old_when
    if task.intent is Intent.CANCEL or (task.intent is Intent.MOVE and choosing):
        return take_reference(turn, act) or started
    if task.intent is Intent.PRICE and act.services:
        task.service = act.services[0]
        return True
    if task.intent not in DIARY_INTENTS:
        return started
    if act.old_when and task.intent is Intent.MOVE and not task.made_in_this_call:
        task.reference, task.appointment = act.old_when, None
    return take_wishes(turn, act) or started or bool(act.old_when)


def _corrects_last_booking(turn: Turn, act: Act) -> bool:
    """ "Actually, make it Friday", straight after a confirmation."""
    objects = act.answer in (Answer.NO, Answer.QUALIFIED) or act.intent is Intent.MOVE
    return bool(turn.state.just_booked and objects and act.when and not turn.state.tasks)


def _start_diary_task(turn: Turn, act: Act) -> bool:
    state, intent = turn.state, act.intent
    assert intent
    if _corrects_last_booking(turn, act) and not act.services and not act.old_when:
        return True
    state.tasks = [task for task in state.tasks if task.intent in DIARY_INTENTS]
    current = state.tasks[-1] if state.tasks else None
    if current is None:
        service = state.last_service if intent is Intent.BOOK else None
        state.tasks.append(Task(intent, service=None if act.services else service))
        state.last_service = None
        return True
    # "Move it to Friday" corrects a booking in progress, and "book me in then" continues a move.
    corrects = intent is Intent.MOVE and current.intent is Intent.BOOK and not act.subject
    continues = intent is Intent.BOOK and current.intent is Intent.MOVE
    if intent is current.intent or continues or (corrects and not current.appointments):
        return state.node is Node.INTENT
    task = Task(intent)
    if intent is not Intent.BOOK:
        task.appointment, task.made_in_this_call = current.appointment, current.made_in_this_call
    if intent is Intent.MOVE:
        task.wish = current.wish
    state.tasks[-1] = task
    return True


def asides(turn: Turn, act: Act) -> list[Task]:
    """Tasks for whatever else the act asks, in the order for stacking."""
    state = turn.state
    intents = [each for each in (act.aside, act.intent) if each and each not in DIARY_INTENTS]
    known = (task.service for task in reversed(state.tasks) if task.service)
    booked = state.just_booked.value.service if state.just_booked else None
    services = act.services or (next(known, booked or state.last_service),)
    return [
        Task(intent, question=act.question or act.text, service=service)
        for intent in intents
        for service in (reversed(services) if intent is Intent.PRICE else (None,))
    ]
