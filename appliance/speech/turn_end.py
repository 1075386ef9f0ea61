"""How much quiet ends a turn. It depends on what was asked, and whether the words answer it."""

from appliance.talk.acts import Act, Answer, Control, Route
from appliance.talk.expectation import KEYPAD_ASKS, Ask, Expectation

YES_OR_NO_MS = 240
ANSWERED_MS = 280
OPEN_ANSWER_MS = 320
CONSENT_MS = 500  # Room for "yes... but Friday".
DAY_ALONE_MS = 400  # "Thursday" often goes on to a date or a time.
MAY_GO_ON_MS = 600
SPELLED_OUT_MS = 800  # As many letters as the name that was said.
NOT_UNDERSTOOD_MS = 800
UNFINISHED_MS = 1100
MESSAGE_MS = 1600
DICTATION_MS = 1900  # Half a number, a date of birth or a spelling.

_DICTATED = KEYPAD_ASKS | {Ask.SPELLING}


def quiet_needed_ms(act: Act, expectation: Expectation) -> int:
    asks = expectation.asks
    if asks is Ask.MENU:
        return OPEN_ANSWER_MS  # A menu is heard a phrase at a time.
    if asks is Ask.REFERENCE and (act.unfinished or act.answer is not Answer.YES):
        return DICTATION_MS if act.unfinished else UNFINISHED_MS
    if asks is Ask.ITEM:
        return CONSENT_MS  # Room for "okay... amitriptyline".
    if act.is_emergency and asks is not Ask.MESSAGE:
        return OPEN_ANSWER_MS
    if act.translated and asks is not Ask.MESSAGE:
        return MAY_GO_ON_MS
    if act.route is Route.PERSON:
        return ANSWERED_MS
    if asks is Ask.MESSAGE:
        return MESSAGE_MS
    if act.birth_date and act.unfinished:
        return MAY_GO_ON_MS  # "Nineteen sixty" usually is the whole year.
    spelled = len("".join(act.name.spelled)) if act.name else 0
    if asks is Ask.SPELLING and 0 < expectation.letters <= spelled:
        return SPELLED_OUT_MS
    if act.control is Control.HELLO or (act.control is Control.GOODBYE and " " not in act.text):
        return MAY_GO_ON_MS  # A lone "I" is often heard as "hi" or "bye".
    is_filler = act.backchannel and asks is not Ask.YES_NO and len(expectation.offers) != 1
    if act.unfinished or act.is_empty or is_filler:
        is_dictating = asks in _DICTATED or (act.name and act.name.spelled)
        seems_whole = not (act.unfinished or is_filler)
        return DICTATION_MS if is_dictating else NOT_UNDERSTOOD_MS if seems_whole else UNFINISHED_MS
    if asks in _DICTATED and not (act.birth_date or act.digits or act.postcode or act.control):
        return DICTATION_MS
    if expectation.consent and act.answer is not Answer.NO:
        return CONSENT_MS
    if act.answer in (Answer.YES, Answer.NO) and not act.when:
        return YES_OR_NO_MS
    if act.when and act.when.days and not act.when.at:
        return DAY_ALONE_MS
    return OPEN_ANSWER_MS if asks is Ask.INTENT else ANSWERED_MS
