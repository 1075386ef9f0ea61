"""What the dialogue does with an utterance. Urgency and "a person" come first, in every state."""

from dataclasses import replace

from appliance.dialogue import consent, message, repairs
from appliance.dialogue.graph import GRAPH, Node
from appliance.dialogue.handoff import warning
from appliance.dialogue.identity import take_identity
from appliance.dialogue.intents import asides, take_intent
from appliance.dialogue.languages import follow_language
from appliance.dialogue.tasks import advance
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.talk import lines
from appliance.talk.acts import Act, Answer, Control, Intent, Pick, Route, Tier
from appliance.talk.expectation import Ask
from appliance.talk.lines import Phrase
from appliance.talk.reasons import URGENT, Reason

MOST_TURNS = 80


def on_heard(turn: Turn, act: Act) -> None:
    state = turn.state
    state.turns += 1
    act = follow_language(turn, act)
    if _escalate(turn, act) or state.node in (Node.TRANSFER, Node.SAVE_MESSAGE):
        return
    if state.node is Node.WRITE:
        agrees = act.answer is Answer.YES or act.backchannel
        agrees = agrees or act.control in (Control.GOODBYE, Control.LANGUAGE)
        if not (agrees or act.is_courtesy) and (act.text or not act.is_empty):
            state.held_act = act
    elif state.turns > MOST_TURNS and state.node not in message.NODES:
        raise NeedsPerson(Reason.CIRCLES, Phrase.TROUBLE)
    elif state.node in message.NODES:
        _in_message(turn, act)
    elif act.tier is Tier.LLM and act.intent and GRAPH[state.node].asks:
        state.held_act = act
        turn.ask(Node.CHECK_INTENT, lines.CheckIntent(act.intent))
    elif not _answers_side_question(turn, act):
        take(turn, act)


def _escalate(turn: Turn, act: Act) -> bool:
    state = turn.state
    if act.urgency and act.is_emergency:
        reason = Reason(act.urgency)
        if state.node is Node.TRANSFER and state.reason in URGENT:
            turn.speak(*warning(turn, reason))
            return True
        raise NeedsPerson(reason)
    if state.node is Node.TRANSFER:
        if act.route is Route.LANGUAGE and state.reason:
            turn.note(state.reason)  # So that staff see these words too.
        return False
    if act.route is Route.PERSON:
        raise NeedsPerson(
            state.reason if state.node in message.NODES and state.reason else Reason.PERSON
        )
    needs_more_than_a_message = act.urgency or act.route is Route.LANGUAGE
    if state.node in message.NODES and (state.reason or not needs_more_than_a_message):
        return False  # What staff should hear is already going into the message.
    if act.route:
        raise NeedsPerson(Reason(act.route), Phrase.NEEDS_STAFF)
    if act.urgency:
        raise NeedsPerson(Reason.CLINICAL, Phrase.NEEDS_CLINICIAN)
    return False


def _in_message(turn: Turn, act: Act) -> None:
    declines = turn.state.node is Node.MESSAGE and act.answer is Answer.NO
    if declines or act.control in (Control.GOODBYE, Control.NEVER_MIND):
        if turn.task.message is None:
            turn.end(Phrase.GOODBYE)
            return
        turn.task.callback_settled = True
        advance(turn)
    elif act.control in (
        Control.REPEAT,
        Control.SLOWER,
        Control.WAIT,
        Control.ROBOT,
        Control.LANGUAGE,
    ):
        repairs.on_control(turn, act.control)
    elif message.take_answer(turn, act):
        turn.state.misses = 0
        advance(turn)
    else:
        repairs.miss(turn)


def _answers_side_question(turn: Turn, act: Act) -> bool:
    state, node = turn.state, turn.state.node
    if node is Node.READ_BACK and consent.is_consent(turn, act):
        state.tasks[-1:-1] = asides(turn, act)
        state.misses = 0
        consent.write(turn)
    elif node is Node.CHECK_INTENT and act.answer is Answer.YES and state.held_act:
        take(turn, replace(state.held_act, tier=Tier.PHRASES))
    elif node is Node.CHECK_INTENT and act.answer is Answer.NO and not act.intent:
        repairs.miss(turn) if state.misses else _ask_afresh(turn)
    elif node is Node.OFFER_PERSON and act.answer is Answer.YES and not act.intent:
        raise NeedsPerson(state.reason or Reason.PERSON)
    else:
        return False
    return True


def _ask_afresh(turn: Turn) -> None:
    turn.state.misses = 1
    turn.say(Phrase.WHAT_I_CAN_DO)
    advance(turn)


def take(turn: Turn, act: Act) -> None:
    """Takes every detail in the act, whatever was asked, and moves the current task on."""
    state, node = turn.state, turn.state.node
    drops_booking = act.intent is Intent.CANCEL and not act.subject and not act.when
    if drops_booking and state.tasks and turn.task.intent is Intent.BOOK:
        act = Act(act.text, control=Control.NEVER_MIND)
    if act.control is Control.START_OVER:
        repairs.on_control(turn, act.control)
        return
    used = take_intent(turn, act)
    used |= take_identity(turn, act)
    if not used and act.wrong and state.tasks:
        used = consent.take_objection(turn, act.wrong)
    if asked := asides(turn, act):
        if state.tasks and turn.task.intent is asked[-1].intent:
            state.tasks.pop()
        state.tasks += asked
    if used or asked:
        state.misses, state.reason, state.just_booked = 0, None, None
        turn.say(*([Phrase.ROBOT] if act.control is Control.ROBOT else []))
        state.slow |= act.control is Control.SLOWER
        advance(turn)
    elif GRAPH[node].asks is None:
        return  # Nothing new was said while a read was under way, and its reply is still to come.
    elif _is_done(turn, act):
        turn.end(Phrase.GOODBYE)
    elif act.control and not (act.control is Control.GOODBYE and act.answer is Answer.NO):
        repairs.on_control(turn, act.control)
    elif not _take_bare_answer(turn, act):
        repairs.miss(turn)


def _is_done(turn: Turn, act: Act) -> bool:
    """ "No" or "thanks", to "anything else?"."""
    declines = act.answer is Answer.NO or act.thanks
    state = turn.state
    return state.node is Node.INTENT and state.finished_a_task and declines and not act.when


def _take_bare_answer(turn: Turn, act: Act) -> bool:
    state, node = turn.state, turn.state.node
    refuses = act.answer is Answer.NO
    if node is Node.INTENT and act.answer is Answer.YES:
        turn.ask(Node.INTENT, Phrase.HOW_CAN_I_HELP)
    elif node is Node.OFFER_PERSON and refuses:
        state.reason, state.finished_a_task = None, True
        advance(turn)
    elif refuses and (node is Node.CHANGE or (node is Node.READ_BACK and turn.task.slot is None)):
        repairs.abandon(turn)
    elif (node in (Node.OFFER, Node.READ_BACK, Node.CHANGE) and act.wrong is Ask.WHEN) or (
        node is Node.OFFER and refuses
    ):
        turn.ask(Node.DAY, Phrase.ASK_DAY)
    elif node is Node.READ_BACK and (refuses or act.answer is Answer.QUALIFIED) and turn.task.slot:
        turn.ask(Node.CHANGE, Phrase.ASK_CHANGE)
    elif (node is Node.READ_BACK and act.answer is Answer.YES and not state.details_heard) or (
        node is Node.DAY and act.pick is Pick.ANY
    ):
        advance(turn)
    elif node is Node.CLINICIAN and act.text and not refuses:
        turn.task.any_clinician = True  # Not worth a second question: the read-back names them.
        advance(turn)
    else:
        return False
    state.misses = 0
    return True
