"""Takes a message and a number to call back. The message is stored as soon as it is heard."""

from appliance.dialogue.effects import Outcome, Save
from appliance.dialogue.graph import Node
from appliance.dialogue.turn import Turn
from appliance.talk import lines
from appliance.talk.acts import Act, Answer
from appliance.talk.lines import Phrase
from appliance.talk.reasons import Reason

MOST_CALLBACK_TRIES = 2
NODES = (Node.MESSAGE, Node.SAME_NUMBER, Node.CALLBACK, Node.CHECK_CALLBACK, Node.SAVE_MESSAGE)


def _reason(turn: Turn) -> Reason:
    """A message left after a failed hand-off joins that hand-off's item."""
    return turn.state.reason or Reason.MESSAGE


def take_message(turn: Turn) -> None:
    task = turn.task
    if task.message is None:
        turn.ask(Node.MESSAGE, Phrase.ASK_MESSAGE)
    elif task.callback_settled or task.callback_tries > MOST_CALLBACK_TRIES:
        turn.request(Node.SAVE_MESSAGE, Save(turn.item(_reason(turn))))
    elif task.callback:
        turn.ask(Node.CHECK_CALLBACK, lines.CheckNumber(task.callback))
    elif turn.state.caller_number and not task.callback_tries:
        turn.ask(Node.SAME_NUMBER, Phrase.ASK_SAME_NUMBER)
    else:
        turn.ask(Node.CALLBACK, Phrase.ASK_PHONE)


def take_answer(turn: Turn, act: Act) -> bool:
    task, node = turn.task, turn.state.node
    if node is Node.MESSAGE:
        if not act.text:
            return False
        task.message = act.text
        # Nobody could answer questions about a number in a language that they do not speak.
        task.callback_settled |= not turn.has_pack and bool(turn.state.caller_number)
        turn.note(_reason(turn))
    elif phone := turn.phone_in(act):
        task.callback = phone
    elif act.answer is Answer.YES and node is not Node.CALLBACK:
        task.callback_settled = True
    elif act.answer is Answer.NO:
        task.callback, task.callback_settled = None, node is Node.CALLBACK
        task.callback_tries += 1
    else:
        return False
    return True


def on_saved(turn: Turn) -> bool:
    """True if the call goes on, as it does when the caller asked to leave a message."""
    state = turn.state
    if state.outcome is not Outcome.EMERGENCY:
        state.outcome = Outcome.MESSAGE
    turn.say(Phrase.MESSAGE_SAVED)
    reopens = turn.rules.hours.next_open_day(turn.now)
    if reopens and reopens != turn.now.date():
        turn.say(lines.Reopens(reopens))
    if state.reason:
        turn.end(Phrase.GOODBYE)
        return False
    turn.finish_task()
    return True
