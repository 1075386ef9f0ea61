"""Gives the call to a person, and falls back to a message when nobody can take it."""

from appliance.clinic.patients import Patient
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.dialogue import message
from appliance.dialogue.effects import Outcome, Transfer
from appliance.dialogue.graph import Node
from appliance.dialogue.state import Task
from appliance.dialogue.turn import Turn
from appliance.talk import lines
from appliance.talk.acts import Intent
from appliance.talk.lines import Line, Phrase
from appliance.talk.reasons import URGENT, Reason

MOST_TRANSFERS = 2


def warning(turn: Turn, reason: Reason | None) -> tuple[Line, ...]:
    region = turn.rules.region
    if reason is Reason.SELF_HARM:
        return (lines.Crisis(region.crisis, region.emergency),)
    return (lines.Emergency(region.emergency),) if reason is Reason.EMERGENCY else ()


def hand_off(turn: Turn, reason: Reason, *why: Line) -> None:
    state, rules = turn.state, turn.rules
    urgent, closed = reason in URGENT, not rules.hours.is_open(turn.now)
    if urgent:
        state.pending, state.outcome = (), Outcome.EMERGENCY
    state.reason, state.misses = reason, 0
    turn.say(*why, *warning(turn, reason))
    if not urgent and state.transfers >= MOST_TRANSFERS:
        turn.note(reason)
        _fall_back(turn, Phrase.NOBODY_ANSWERED)
    elif not urgent and closed and not rules.has_after_hours_target:
        turn.note(reason)
        _fall_back(turn, Phrase.CLOSED, lines.IfUrgent(rules.region.emergency))
    else:
        state.transfers += 1
        if state.outcome is not Outcome.EMERGENCY:
            state.outcome = Outcome.HANDOFF
        turn.speak(Phrase.TRANSFERRING)
        turn.request(Node.TRANSFER, Transfer(turn.item(reason), closed, _briefing(turn, reason)))


def on_transfer_failed(turn: Turn) -> None:
    reason = turn.state.reason
    turn.say(Phrase.NOBODY_ANSWERED, *warning(turn, reason))
    if reason is Reason.EMERGENCY:
        turn.end(Phrase.GOODBYE)  # The line is better used for calling an ambulance.
    elif reason is Reason.FAULT:
        _after_fault(turn)
    else:
        _fall_back(turn)


def _after_fault(turn: Turn) -> None:
    """Speech may be what failed, so ask only for what the keypad can give."""
    task = Task(Intent.MESSAGE, message="", callback_settled=bool(turn.state.caller_number))
    turn.state.tasks.append(task)
    turn.state.visits.clear()
    if not task.callback_settled:
        turn.say(Phrase.KEYPAD_HINT)
    message.take_message(turn)


def _fall_back(turn: Turn, *why: Line) -> None:
    state = turn.state
    turn.say(*why)
    if not state.tasks or turn.task.intent is not Intent.MESSAGE:
        state.tasks.append(Task(Intent.MESSAGE))
        state.visits.clear()
    message.take_message(turn)


def _briefing(turn: Turn, reason: Reason) -> tuple[Line, ...]:
    state, who = turn.state, turn.state.identity
    briefing: list[Line] = [lines.StaffReason(reason)]
    if state.language != HOME_LANGUAGE:
        briefing.append(lines.StaffLanguage(state.language))
    if isinstance(who.patient, Patient):
        checked = Phrase.STAFF_VERIFIED if who.verified else Phrase.STAFF_UNVERIFIED
        briefing += [lines.StaffPatient(who.patient), checked]
    else:
        briefing.append(Phrase.STAFF_UNIDENTIFIED)
    briefing += [lines.StaffWants(task.intent) for task in state.tasks[:1]]
    return tuple(briefing)
