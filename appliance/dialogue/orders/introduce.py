"""Says that the call is automated, and confirms the surgery, before any patient is named."""

from appliance.clinic.medicines import Ending
from appliance.dialogue.orders import ordering
from appliance.dialogue.orders.turn import Node, Stage, Turn
from appliance.talk.acts import Answer
from appliance.talk.expectation import Ask
from appliance.talk.lines import Phrase
from appliance.talk.order_lines import CheckSurgery, Disclosure, OrderPhrase
from appliance.talk.remarks import Remark, Sign


def begin(turn: Turn) -> None:
    turn.enter(Node.INTRODUCE)
    turn.state.disclosed, turn.state.pending = False, ()
    ask(turn)


def ask(turn: Turn) -> None:
    setting = turn.setting
    if not turn.state.disclosed:
        turn.say(Disclosure(setting.provider), *[Phrase.RECORDED] * setting.records_audio)
    turn.ask(Ask.SURGERY, CheckSurgery(setting.order.surgery.name))


def on_answer(turn: Turn, answer: Answer | None, remark: Remark) -> bool:
    state = turn.state
    if not state.question_heard:
        return False
    if answer is Answer.NO or (Sign.OTHER_PLACE in remark.signs and state.misses):
        turn.record(Ending.WRONG_SURGERY, OrderPhrase.SORRY_WRONG_NUMBER)
    elif answer is Answer.YES and Sign.OTHER_PLACE not in remark.signs and state.disclosed:
        turn.enter(Node.ORDER)
        state.stage = Stage.PATIENT
        ordering.ask(turn)
    else:
        return False
    return True
