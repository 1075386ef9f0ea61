"""Misses, silence, "say that again", "hold on" and the like, written once for every flow."""

from dataclasses import replace

from appliance.dialogue import message
from appliance.dialogue.graph import GRAPH, Node
from appliance.dialogue.languages import offer_languages
from appliance.dialogue.state import Identity, Task
from appliance.dialogue.tasks import advance
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.talk import lines
from appliance.talk.acts import Control, Intent
from appliance.talk.expectation import KEYPAD_ASKS
from appliance.talk.lines import Phrase
from appliance.talk.reasons import Reason

MISSES_BEFORE_A_PERSON = 2

# Questions that the task's state does not imply, so that asking again means saying them again.
_SIDE_QUESTIONS = (Node.CHECK_INTENT, Node.OFFER_PERSON, Node.DAY, Node.CHANGE)
# What a repeat may say again as it stands. Anything else is worked out afresh, from a new read.
_ANSWERS = (lines.Booked, lines.Moved, lines.Cancelled, lines.Upcoming, lines.Quote, lines.NoPrice)


def ask_again(turn: Turn) -> None:
    state = turn.state
    if state.node in _SIDE_QUESTIONS and state.question:
        turn.ask(state.node, state.question)
    else:
        advance(turn)


def miss(turn: Turn, apology: Phrase = Phrase.MISSED) -> None:
    state = turn.state
    state.misses += 1
    if state.misses >= MISSES_BEFORE_A_PERSON:
        _give_up(turn)
    elif state.node is Node.READ_BACK and state.details_heard and state.last_say:
        turn.speak(apology, Phrase.ASK_CLEAR_ANSWER, expectation=state.expectation)
    else:
        turn.say(apology)
        if GRAPH[state.node].asks in KEYPAD_ASKS:
            turn.say(Phrase.KEYPAD_HINT)
        elif state.node is Node.INTENT and not state.finished_a_task:
            turn.say(Phrase.WHAT_I_CAN_DO)
            offer_languages(turn)
        ask_again(turn)


def _give_up(turn: Turn) -> None:
    state = turn.state
    if state.node not in message.NODES or not (state.reason or turn.task.message):
        raise NeedsPerson(Reason.NOT_UNDERSTOOD, Phrase.TROUBLE)
    # A person has been tried, or the message is already taken: keep what there is.
    turn.task.message, turn.task.callback_settled = turn.task.message or "", True
    message.take_message(turn)


def on_silence(turn: Turn) -> None:
    state = turn.state
    if state.node is Node.INTENT and state.finished_a_task:
        turn.end(Phrase.GOODBYE)
    elif GRAPH[state.node].asks:
        miss(turn, Phrase.STILL_THERE)


def on_control(turn: Turn, control: Control) -> None:
    state = turn.state
    match control:
        case Control.GOODBYE:
            turn.end(Phrase.GOODBYE)
        case Control.WAIT if state.expectation:
            turn.speak(Phrase.TAKE_YOUR_TIME, expectation=replace(state.expectation, on_hold=True))
        case Control.START_OVER:
            state.tasks, state.identity, state.finished_a_task = [], Identity(), False
            state.last_service = None
            turn.say(Phrase.STARTING_OVER)
            advance(turn)
        case Control.NEVER_MIND:
            abandon(turn)
        case Control.REPEAT | Control.SLOWER | Control.LANGUAGE:
            state.slow |= control is Control.SLOWER
            _repeat(turn)
        case _:
            replies = {Control.ROBOT: Phrase.ROBOT, Control.HELP: Phrase.WHAT_I_CAN_DO}
            turn.say(*([replies[control]] if control in replies else []))
            ask_again(turn)


def abandon(turn: Turn) -> None:
    state = turn.state
    if state.tasks:
        state.tasks.pop()
        turn.say(Phrase.LEFT_AS_IT_IS)
    state.finished_a_task = True
    advance(turn)


def _repeat(turn: Turn) -> None:
    state = turn.state
    said = state.last_say.lines if state.last_say else ()
    if state.last_say and state.last_say.language != state.language:
        said = tuple(line for line in said if not isinstance(line, lines.Quote))
    for line in said:
        if isinstance(line, lines.Price):
            state.tasks.append(Task(Intent.PRICE, service=line.service))
        elif isinstance(line, lines.Cover) and not state.tasks:
            state.tasks.append(Task(Intent.INSURANCE))
        elif isinstance(line, _ANSWERS) and state.node is not Node.WHICH_APPOINTMENT:
            turn.say(line)
    ask_again(turn)
