"""Names the patient, reads each item from the job, and takes a reference."""

from appliance.clinic.medicines import Ending, ItemOutcome
from appliance.dialogue.orders.turn import Journal, Stage, Turn
from appliance.talk import order_lines as lines
from appliance.talk.acts import Answer
from appliance.talk.expectation import Ask
from appliance.talk.order_lines import OrderPhrase
from appliance.talk.remarks import Remark, Sign

MOST_REFERENCE_TRIES = 3
ITEM_STAGES = (Stage.ITEM, Stage.SAY_IT_BACK)


def ask(turn: Turn) -> None:
    state, order = turn.state, turn.setting.order
    match state.stage:
        case Stage.PATIENT:
            turn.ask(Ask.ITEM, lines.OrderFor(order.resident), OrderPhrase.ASK_HAS_RECORD)
        case Stage.ITEM:
            turn.ask(
                Ask.ITEM, lines.ReadItem(order.medicines[state.item]), OrderPhrase.ASK_GOT_THAT
            )
        case Stage.SAY_IT_BACK:
            medicine = order.medicines[state.item]
            turn.say(
                lines.ReadItem(medicine), *[lines.SpellItem(medicine)] * (not state.amount_in_doubt)
            )
            turn.ask(Ask.ITEM, OrderPhrase.ASK_SAY_IT_BACK)
        case Stage.REFERENCE:
            again = state.reference_tries
            turn.ask(
                Ask.REFERENCE,
                OrderPhrase.ASK_REFERENCE_AGAIN if again else OrderPhrase.ASK_REFERENCE,
            )
        case Stage.CHECK_REFERENCE:
            turn.ask(Ask.REFERENCE, lines.CheckReference(state.reference or ""))


def move_on(turn: Turn) -> None:
    state = turn.state
    state.misses, state.amount_in_doubt = 0, False
    if state.item + 1 < len(state.items):
        state.item, state.stage, state.question_heard = state.item + 1, Stage.ITEM, False
        turn.set_outcome(state.item, ItemOutcome.UNCONFIRMED)
        turn.use(Journal(state.items))
    elif ItemOutcome.ORDERED in state.items:
        state.stage = Stage.REFERENCE
        ask(turn)
    else:
        finish(turn)


def finish(turn: Turn, reference: str | None = None) -> None:
    state = turn.state
    is_whole = set(state.items) == {ItemOutcome.ORDERED} and not state.has_doubt
    turn.say(*[OrderPhrase.STAFF_WILL_RING] * (not is_whole))
    turn.record(Ending.FINISHED, OrderPhrase.THANKS_GOODBYE, reference=reference)


def give_up(turn: Turn) -> bool:
    """True if the call can go on without an answer to this question."""
    state = turn.state
    if state.stage in ITEM_STAGES:
        turn.say(OrderPhrase.LEAVE_THAT_ONE)
        if state.stage is Stage.SAY_IT_BACK:
            turn.set_outcome(state.item, ItemOutcome.DIFFERS)
        move_on(turn)
    elif state.stage is not Stage.PATIENT:
        state.has_doubt = True
        finish(turn)
    return state.stage is not Stage.PATIENT


def take_second_thoughts(turn: Turn, answer: Answer | None, remark: Remark) -> bool:
    """Something against an item that was already answered. It never makes one ordered."""
    state = turn.state
    is_current = state.stage in ITEM_STAGES and state.focus == state.item
    earlier = [item for item in remark.named if item < state.item + (not is_current)]
    just_answered = state.stage is not Stage.CHECK_REFERENCE and not state.question_heard
    differs = remark.wrong_amount and not remark.reference
    if not (remark.named or is_current) and just_answered:
        earlier, differs = [state.focus], differs or remark.sounds_alike or answer is Answer.NO
    problem = remark.problem or (ItemOutcome.DIFFERS if differs else None)
    if (
        not problem
        or state.item < 0
        or (is_current and (not earlier or state.item in remark.named))
    ):
        state.has_doubt |= bool(problem and earlier and is_current)
        return False
    for item in earlier:
        turn.set_outcome(item, problem)
    if not earlier and (Sign.NO_REFERENCE in remark.signs or not remark.problem):
        return False
    state.has_doubt |= not earlier
    turn.say(
        OrderPhrase.LEAVE_THAT_ONE if problem is ItemOutcome.DIFFERS else OrderPhrase.NOTED_PROBLEM
    )
    return True


def on_answer(turn: Turn, answer: Answer | None, remark: Remark) -> bool:
    """False if it answers nothing."""
    state = turn.state
    if state.stage is Stage.PATIENT:
        return _on_patient(turn, answer, remark)
    if state.stage in ITEM_STAGES:
        is_heard = state.question_heard or (bool(remark.problem) and state.focus == state.item)
        return is_heard and _on_item(turn, answer, remark)
    is_checked = state.stage is Stage.CHECK_REFERENCE and state.question_heard
    if is_checked and answer is Answer.YES and remark.reference in (None, state.reference):
        finish(turn, state.reference)
    elif state.stage is Stage.REFERENCE and not remark.reference:
        if Sign.NO_REFERENCE not in remark.signs and answer is not Answer.NO:
            return False
        finish(turn)
    elif not (remark.reference or answer is Answer.NO):
        return False
    elif state.reference_tries >= MOST_REFERENCE_TRIES:
        give_up(turn)
    else:
        state.reference, state.reference_tries = remark.reference, state.reference_tries + 1
        state.stage, state.misses = (
            Stage.CHECK_REFERENCE if remark.reference else Stage.REFERENCE,
            0,
        )
        ask(turn)
    return True


def _on_patient(turn: Turn, answer: Answer | None, remark: Remark) -> bool:
    state = turn.state
    if Sign.PATIENT_UNKNOWN in remark.signs or answer is Answer.NO or remark.problem:
        if state.spelled_name:
            turn.record(
                Ending.PATIENT_UNKNOWN, OrderPhrase.STAFF_WILL_RING, OrderPhrase.THANKS_GOODBYE
            )
        else:
            state.spelled_name = True
            turn.say(lines.SpellResident(turn.setting.order.resident))
            ask(turn)
    elif answer is not Answer.YES or not state.question_heard or remark.has_strange_words:
        return False
    elif state.item >= 0 and state.items[state.item] is ItemOutcome.UNCONFIRMED:
        state.stage = Stage.ITEM  # Someone new has taken the call over.
        ask(turn)
    else:
        move_on(turn)
    return True


def _on_item(turn: Turn, answer: Answer | None, remark: Remark) -> bool:
    state = turn.state
    is_echo, is_second_try = state.item in remark.named, state.stage is Stage.SAY_IT_BACK
    is_other = remark.sounds_alike or (bool(remark.named) and not is_echo)
    if remark.problem:
        outcome = remark.problem
    elif is_other or remark.wrong_amount:
        if not is_second_try:  # It may be we who misheard. A bare yes will not settle it.
            state.stage, state.amount_in_doubt, state.misses = Stage.SAY_IT_BACK, not is_other, 0
            ask(turn)
            return True
        outcome = ItemOutcome.DIFFERS
    elif answer is Answer.NO and (state.misses or is_second_try):
        outcome = ItemOutcome.DIFFERS if is_second_try else ItemOutcome.REFUSED
    elif remark.has_strange_words or answer in (Answer.NO, Answer.QUALIFIED):
        return False
    elif is_second_try:
        if not (remark.says_amount if state.amount_in_doubt else is_echo):
            return False
        outcome = ItemOutcome.ORDERED
    elif answer is Answer.YES or is_echo:
        outcome = ItemOutcome.ORDERED
    else:
        return False
    turn.set_outcome(state.item, outcome)
    if outcome is not ItemOutcome.ORDERED:
        turn.say(
            OrderPhrase.LEAVE_THAT_ONE
            if outcome is ItemOutcome.DIFFERS
            else OrderPhrase.NOTED_PROBLEM
        )
    move_on(turn)
    return True
