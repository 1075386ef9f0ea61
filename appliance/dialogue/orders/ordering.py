"""Names the patient, reads each item from the job, and takes a reference."""

from appliance.clinic.medicines import Ending, ItemOutcome
from appliance.dialogue.orders.turn import Journal, Stage, Turn
from appliance.talk import order_lines as lines
from appliance.talk.acts import Answer
from appliance.talk.expectation import Ask
from appliance.talk.order_lines import OrderPhrase
from appliance.talk.remarks import Remark, Sign

MOST_REFERENCE_TRIES = 3
ITEM_STAGES = (Stage.ITEM, Stage.SPELLING, Stage.SAY_IT_BACK)


def ask(turn: Turn) -> None:
    state, order = turn.state, turn.setting.order
    match state.stage:
        case Stage.PATIENT:
            turn.ask(Ask.ITEM, lines.OrderFor(order.resident), OrderPhrase.ASK_HAS_RECORD)
        case Stage.ITEM:
            turn.ask(
                Ask.ITEM, lines.ReadItem(order.medicines[state.item]), OrderPhrase.ASK_GOT_THAT
            )
        case Stage.SPELLING:
            turn.ask(
                Ask.ITEM,
                lines.SpellItem(order.medicines[state.item]),
                OrderPhrase.ASK_SAME_SPELLING,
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
        if state.stage is not Stage.ITEM:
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
    differs = remark.wrong_amount
    is_other = remark.other_medicine or (remark.sounds_alike and not remark.signs)
    if not (remark.named or is_current) and just_answered:
        earlier, differs = [state.focus], differs or is_other or answer is Answer.NO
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
    turn.say(_acknowledgement(problem))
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
    elif answer is not Answer.YES or not state.question_heard or remark.has_unknown_words:
        return False
    elif state.item >= 0 and state.items[state.item] is ItemOutcome.UNCONFIRMED:
        state.stage = Stage.ITEM  # Someone new has taken the call over.
        ask(turn)
    else:
        move_on(turn)
    return True


def _on_item(turn: Turn, answer: Answer | None, remark: Remark) -> bool:
    state = turn.state
    verdict = remark.problem or _weigh(turn, answer, remark)
    if isinstance(verdict, Stage):
        state.stage, state.misses = verdict, 0
        state.amount_in_doubt = remark.wrong_amount and not remark.other_medicine
        ask(turn)
    elif verdict:
        turn.set_outcome(state.item, verdict)
        if verdict is not ItemOutcome.ORDERED:
            turn.say(_acknowledgement(verdict))
        move_on(turn)
    return verdict is not None


def _weigh(turn: Turn, answer: Answer | None, remark: Remark) -> ItemOutcome | Stage | None:
    """An outcome, a closer check, or nothing if the question must be asked again."""
    state, stage = turn.state, turn.state.stage
    is_echo = state.item in remark.named
    if remark.other_medicine or remark.wrong_amount or (remark.named and not is_echo):
        # It may be we who misheard, but a bare yes will not settle it.
        return Stage.SAY_IT_BACK if stage is Stage.ITEM else ItemOutcome.DIFFERS
    if answer is Answer.NO:
        if stage is Stage.ITEM:
            return ItemOutcome.REFUSED if state.misses else None
        return ItemOutcome.DIFFERS
    if stage is Stage.SAY_IT_BACK and not (
        remark.says_amount if state.amount_in_doubt else is_echo
    ):
        return None
    if stage is not Stage.SPELLING and (is_echo or remark.has_strange_words):
        return (
            Stage.SPELLING
        )  # Down a telephone, a name can pass for its twin. On their screen, not.
    is_agreed = answer is Answer.YES or (stage is not Stage.SPELLING and remark.says_amount)
    is_clean = not remark.has_strange_words and answer is not Answer.QUALIFIED
    return ItemOutcome.ORDERED if is_agreed and is_clean else None


def _acknowledgement(problem: ItemOutcome) -> OrderPhrase:
    return (
        OrderPhrase.LEAVE_THAT_ONE if problem is ItemOutcome.DIFFERS else OrderPhrase.NOTED_PROBLEM
    )
