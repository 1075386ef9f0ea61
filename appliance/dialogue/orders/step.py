"""The order call's one entry point. Every way out, a hang-up included, is through RECORD."""

from dataclasses import replace
from datetime import datetime

from appliance.clinic.medicines import Ending, ItemOutcome
from appliance.dialogue import events
from appliance.dialogue.orders import introduce, menu, ordering
from appliance.dialogue.orders.asides import replies_to
from appliance.dialogue.orders.turn import Effect, Node, Setting, State, Turn
from appliance.talk.acts import Act, Answer
from appliance.talk.lines import Phrase
from appliance.talk.order_lines import Disclosure, OrderPhrase, ReadItem
from appliance.talk.remarks import Remark, Sign

MISSES_BEFORE_GIVING_UP, MOST_TURNS_AN_ITEM, SPARE_TURNS = 3, 6, 30
_FAREWELL = (OrderPhrase.STAFF_WILL_RING, OrderPhrase.THANKS_GOODBYE)


def begin(setting: Setting, now: datetime) -> State:
    return State((ItemOutcome.NOT_READ,) * len(setting.order.medicines), now)


def step(
    setting: Setting, state: State, event: events.Event, now: datetime
) -> tuple[State, list[Effect]]:
    turn = Turn(setting, state, now)
    state = turn.state
    match event:
        case events.Result():
            _on_stored(turn, event)
        case events.Played() | events.Interrupted():
            said = state.last_say.lines if state.last_say else ()
            heard = said[: event.at] if isinstance(event, events.Interrupted) else said
            state.disclosed |= any(isinstance(line, Disclosure) for line in heard)
            state.question_heard = heard == said
            if any(isinstance(line, ReadItem) for line in heard) and not state.is_working:
                state.item_heard = state.item
        case events.Heard(act) if state.result:
            _on_last_word(turn, act)
        case _ if state.result:
            pass
        case events.HungUp():
            turn.record(Ending.DROPPED)
        case events.Fault():
            turn.record(Ending.FAULT, *_FAREWELL * (state.node is not Node.MENU))
        case _ if (state.node is Node.MENU or state.on_hold) and _has_waited_too_long(turn):
            turn.record(Ending.WAITED_TOO_LONG)
        case events.Heard(act) if act.text:
            _on_heard(turn, act)
        case events.Silence() if not state.is_working:
            _on_silence(turn)
    return turn.state, turn.effects


def _has_waited_too_long(turn: Turn) -> bool:
    return turn.now - turn.state.waiting_since > turn.setting.longest_wait


def _on_stored(turn: Turn, stored: events.Result) -> None:
    state = turn.state
    if state.node is Node.RECORD:
        turn.enter(Node.CLOSE)
        if state.pending:
            turn.ask(None)
    elif state.node is Node.ORDER and isinstance(stored.value, events.Done):
        ordering.ask(turn)
    elif state.node is Node.ORDER:
        turn.record(Ending.FAULT, *_FAREWELL)


def _on_last_word(turn: Turn, act: Act) -> None:
    """ "Oh wait", during the goodbye, is for a person to follow up."""
    result, remark = turn.state.result, act.remark or Remark()
    objects = remark.problem or Sign.HAS_ADDED in remark.signs or act.answer is Answer.NO
    if result and objects and not result.has_doubt:
        turn.state.has_doubt = True
        turn.record(result.ending, reference=result.reference)


def _on_silence(turn: Turn) -> None:
    state = turn.state
    state.silences += 1
    if state.node is Node.MENU and state.was_asked and not state.options:
        introduce.begin(turn)  # Whoever asks a question and waits is a person, however misheard.
    elif state.node is Node.MENU:
        menu.on_quiet(turn)
    elif state.silences >= MISSES_BEFORE_GIVING_UP and not state.on_hold:
        turn.record(Ending.DROPPED, *_FAREWELL)
    elif not state.on_hold:
        turn.say(Phrase.STILL_THERE)
        _ask_again(turn)


def _on_heard(turn: Turn, act: Act) -> None:
    state, remark = turn.state, act.remark or Remark()
    is_unsure = state.node is not Node.ORDER or state.on_hold
    state.was_asked = act.text.endswith("?") and not menu.is_machine(remark)
    if state.node is Node.MENU and menu.is_unreadable(turn, remark):
        turn.record(Ending.LOST_IN_MENU)
    elif is_unsure and menu.is_machine(remark) and act.answer is not Answer.YES:
        if state.node is Node.INTRODUCE and not state.on_hold:
            menu.listen(turn)
        if state.node is Node.MENU:
            menu.on_machine(turn, remark)
    elif Sign.PERSON in remark.signs and (state.node is Node.MENU or state.on_hold):
        if state.node is Node.ORDER and (act.answer or remark.problem):
            _on_person(turn, act, remark)  # "Sorry about the wait. Yes, that's there."
        else:
            introduce.begin(turn)
    elif state.node is Node.MENU:
        state.options = remark.options or state.options
    elif not (state.on_hold and (act.backchannel or act.is_empty)):  # Music is heard as "okay".
        _on_person(turn, act, remark)


def _on_person(turn: Turn, act: Act, remark: Remark) -> None:
    state, signs = turn.state, remark.signs
    state.turns, state.silences, state.on_hold = state.turns + 1, 0, False
    state.has_doubt |= Sign.HAS_ADDED in signs
    is_ordering = state.node is Node.ORDER
    if state.turns > SPARE_TURNS + MOST_TURNS_AN_ITEM * len(state.items):
        turn.record(Ending.NOT_UNDERSTOOD, *_FAREWELL)
    elif Sign.NO_PHONE_ORDERS in signs and not (remark.named or ItemOutcome.ORDERED in state.items):
        turn.record(Ending.NO_PHONE_ORDERS, OrderPhrase.THANKS_GOODBYE)
    elif is_ordering and ordering.take_second_thoughts(turn, act.answer, remark):
        _ask_again(turn)
    elif state.is_working:
        return  # The next item is about to be read.
    elif Sign.TRANSFER in signs:
        state.waiting_since = turn.now
        menu.listen(turn)
    elif Sign.WAIT in signs and not remark.problem:
        state.waiting_since, state.on_hold = turn.now, True
    else:
        _answer(turn, act, remark)


def _answer(turn: Turn, act: Act, remark: Remark) -> None:
    state = turn.state
    replies = replies_to(turn, remark)
    turn.say(*replies or ())
    on_answer = ordering.on_answer if state.node is Node.ORDER else introduce.on_answer
    # "Yes, and shall I add paracetamol?" is no clean yes, but a problem is still a problem.
    is_decisive = remark.problem or Sign.PATIENT_UNKNOWN in remark.signs
    if replies is None or is_decisive or (state.node is Node.INTRODUCE and act.answer):
        if Sign.NO_PHONE_ORDERS in remark.signs:
            remark = replace(remark, problem=ItemOutcome.REFUSED)
        if on_answer(turn, act.answer, remark):
            return
    state.misses += replies is None and state.question_heard
    if state.misses < MISSES_BEFORE_GIVING_UP:
        _ask_again(turn)
    elif state.node is not Node.ORDER or not ordering.give_up(turn):
        turn.record(Ending.NOT_UNDERSTOOD, *_FAREWELL)


def _ask_again(turn: Turn) -> None:
    if not turn.state.is_working:
        (ordering.ask if turn.state.node is Node.ORDER else introduce.ask)(turn)
