"""Gets through menus, queues and hold music to a person. Only here can a key be pressed."""

from appliance.clinic.medicines import Ending
from appliance.dialogue.orders.turn import Node, Press, Turn
from appliance.talk.expectation import Ask
from appliance.talk.order_lines import OrderPhrase
from appliance.talk.remarks import Option, Remark, Sign, Topic

MOST_CHOICES, MOST_ROUNDS = 8, 3  # Many menus pass to a person after their third round.
MOST_PROMPTS = 12  # Some rounds of a menu, which may be heard an option at a time.
_SPOKEN = {
    Topic.PRESCRIPTIONS: OrderPhrase.MENU_PRESCRIPTIONS,
    Topic.PERSON: OrderPhrase.MENU_PERSON,
}


def is_machine(remark: Remark) -> bool:
    """A person may tell us what we should have pressed."""
    signs = {Sign.RECORDING, Sign.VOICEMAIL, Sign.CLOSED}
    return Sign.PERSON not in remark.signs and bool(remark.options or remark.signs & signs)


def listen(turn: Turn) -> None:
    state = turn.state
    turn.enter(Node.MENU)
    state.options, state.disclosed, state.last_say, state.pending = (), False, None, ()
    state.heard_voicemail, state.was_asked, state.offers, state.prompts = False, False, 0, 0


def is_unreadable(turn: Turn, remark: Remark) -> bool:
    """Counts a menu's requests for a key that cannot be made out. A queue makes none."""
    state = turn.state
    if remark.signs & {Sign.WAIT, Sign.PERSON} or any(option.key for option in remark.options):
        state.prompts = 0
    else:
        state.prompts += Sign.PROMPT in remark.signs
    return state.prompts > MOST_PROMPTS


def on_machine(turn: Turn, remark: Remark) -> None:
    state = turn.state
    keys = [option.key for option in remark.options if option.key]
    # A queue, too, may offer a key again and again, such as one for a call back.
    if Sign.WAIT in remark.signs or (Sign.RECORDING in remark.signs and len(set(keys)) == 1):
        state.offers = 0
    elif remark.options != state.options and len(remark.options) >= len(state.options):
        state.offers += max(1, len(remark.options) - len(state.options))
    state.options, state.silences = remark.options, 0
    # Until a menu ends or comes round again, a key may belong to the words on either side of it.
    if len(set(keys)) < len(keys) and (best := _untried(turn)):
        _choose(turn, best)
    elif Sign.CLOSED in remark.signs:
        turn.record(Ending.CLOSED)
    elif Sign.NO_PHONE_ORDERS in remark.signs:
        turn.record(Ending.NO_PHONE_ORDERS)
    elif len(set(keys)) < len(keys) and state.offers > MOST_ROUNDS * len(set(keys)):
        turn.record(Ending.LOST_IN_MENU)
    else:
        # A menu may offer voicemail among better things, so it is heard out first.
        state.heard_voicemail |= Sign.VOICEMAIL in remark.signs


def on_quiet(turn: Turn) -> None:
    state = turn.state
    if best := _untried(turn):
        _choose(turn, best)
    elif state.heard_voicemail:
        turn.record(Ending.VOICEMAIL)
    elif any(option.topic for option in state.options):  # All of them have been tried.
        turn.record(Ending.LOST_IN_MENU)


def _untried(turn: Turn) -> Option | None:
    """A menu that comes round again gets its next best option."""
    state = turn.state
    tried = [choice for menu, choice in state.chosen if set(menu) == set(state.options)]
    useful = (
        option
        for topic in Topic
        for option in state.options
        if option.topic is topic and (option.key or topic in _SPOKEN)
    )
    # Twice, in case the first press was lost.
    return next((option for option in useful if tried.count(option) < 2), None)


def _choose(turn: Turn, option: Option) -> None:
    state = turn.state
    if len(state.chosen) >= MOST_CHOICES:
        turn.record(Ending.LOST_IN_MENU)
        return
    state.chosen += ((state.options, option),)
    listen(turn)
    if option.key:
        turn.use(Press(option.key))
    elif option.topic:
        turn.ask(Ask.MENU, _SPOKEN[option.topic])
