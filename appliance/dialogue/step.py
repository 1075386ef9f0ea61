"""The dialogue's one entry point. Every event has an edge, and none means "improvise" (R6)."""

from datetime import datetime

from appliance.clinic.changes import Receipt, Refusal
from appliance.dialogue import consent, events, handoff, hearing, message, repairs, tasks
from appliance.dialogue.effects import Effect
from appliance.dialogue.graph import Node
from appliance.dialogue.state import Setting, State
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.dialogue.wishes import take_wishes
from appliance.talk import lines
from appliance.talk.lines import Phrase
from appliance.talk.reasons import Reason

_CONFIRMATIONS = (lines.Booked, lines.Moved, lines.Cancelled)


def step(
    setting: Setting, state: State, event: events.Event, now: datetime
) -> tuple[State, list[Effect]]:
    turn = Turn(setting, state, now)
    try:
        _dispatch(turn, event)
    except NeedsPerson as need:
        _to_person(turn, need)
    return turn.state, turn.effects


def _to_person(turn: Turn, need: NeedsPerson) -> None:
    try:
        handoff.hand_off(turn, need.reason, *need.lines)
    except NeedsPerson:
        # Even taking a message is going in circles. The hand-off's item is on the worklist.
        turn.end(Phrase.MESSAGE_SAVED, Phrase.GOODBYE)


def _dispatch(turn: Turn, event: events.Event) -> None:
    state = turn.state
    if isinstance(event, events.Result):
        _on_result(turn, event)
        return
    is_urgent = isinstance(event, events.Heard) and event.act.is_emergency
    if state.node is Node.END and not is_urgent:  # The goodbye may still be playing.
        return
    match event:
        case events.Started(number):
            state.caller_number = number
            turn.say(lines.greeting(turn.rules), *turn.notice)
            tasks.advance(turn)
        case events.Heard(act):
            hearing.on_heard(turn, act)
        case events.Silence():
            repairs.on_silence(turn)
        case events.Played() | events.Interrupted():
            _on_playback(turn, event)
        case events.Fault() if state.node is not Node.TRANSFER and state.reason is not Reason.FAULT:
            raise NeedsPerson(Reason.FAULT, Phrase.FAULT)
        case events.HungUp():
            if state.tasks and state.node not in (*message.NODES, Node.TRANSFER, Node.WRITE):
                turn.note(Reason.HUNG_UP)
            turn.end()


def _on_playback(turn: Turn, event: events.Played | events.Interrupted) -> None:
    state = turn.state
    said = state.last_say.lines if state.last_say else ()
    heard = said[: event.at] if isinstance(event, events.Interrupted) else said
    state.notice_heard |= Phrase.NOTICE in heard
    # Or the caller would not know that it was done, and might book again.
    turn.say(*(line for line in said[len(heard) :] if isinstance(line, _CONFIRMATIONS)))
    if state.node is Node.READ_BACK and Phrase.ASK_CONSENT in said:
        state.details_heard = len(heard) >= said.index(Phrase.ASK_CONSENT)


def _on_result(turn: Turn, result: events.Result) -> None:
    state, value = turn.state, result.value
    if result.id != state.awaited:
        # The caller left or was handed off during the write, and so was never told of it.
        if isinstance(value, events.Written):
            turn.note(Reason.UNCONFIRMED_WRITE)
        return
    match value:
        case events.Written(outcome):
            _after_write(turn, result.id, outcome)
        case events.Done() if state.node is Node.TRANSFER:
            turn.end()
        case events.Done():
            if message.on_saved(turn):
                tasks.advance(turn)
        case events.Failed() if state.node is Node.TRANSFER:
            handoff.on_transfer_failed(turn)
        case events.Failed() if state.node is Node.SAVE_MESSAGE and state.transfers:
            turn.end(Phrase.MESSAGE_FAILED)
        case events.Failed() if state.node in (Node.SAVE_MESSAGE, Node.READ_DOCUMENTS):
            raise NeedsPerson(Reason.FAULT, Phrase.FAULT)
        case events.Failed():
            raise NeedsPerson(Reason.DIARY_FAILED, Phrase.DIARY_FAILED)
        case _:
            tasks.on_found(turn, value)


def _after_write(turn: Turn, request: int, outcome: Receipt | Refusal) -> None:
    objection = turn.state.held_act
    consent.on_written(turn, request, outcome)
    turn.state.held_act = None
    if objection and turn.state.tasks:
        take_wishes(turn, objection)
    tasks.advance(turn)
