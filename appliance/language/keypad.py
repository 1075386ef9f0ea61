"""What key presses mean. Key 0 is a person, except while digits are being entered (R8)."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from appliance.language.reader import Reader
from appliance.talk.acts import Act, Answer, Control, Pick, Route, Tier
from appliance.talk.expectation import KEYPAD_ASKS, Ask, Expectation

_ANSWERS = {"1": Answer.YES, "2": Answer.NO}
_PICKS = {"1": Pick.FIRST, "2": Pick.SECOND, "3": Pick.THIRD}
_BIRTH_DATE_DIGITS = 8
_MOST_DIGITS = 16


def read_keys(
    reader: Reader, keys: str, expectation: Expectation, now: datetime, languages: Sequence[str]
) -> Act:
    """An unfinished act is what the keys mean if no more follow."""
    asks, digits = expectation.asks, keys.strip("#*")
    act = Act(tier=Tier.KEYPAD)
    if keys.endswith("*"):
        return replace(act, control=Control.REPEAT)
    if asks in KEYPAD_ASKS:
        act = (
            replace(act, route=Route.PERSON)
            if digits == "0"
            else reader.read(digits, expectation, now).act
        )
        is_whole = not act.is_empty and not act.unfinished and not act.route
        if asks is Ask.BIRTH_DATE:
            is_whole = len(digits) >= _BIRTH_DATE_DIGITS
        is_whole = is_whole or keys.endswith("#") or len(digits) >= _MOST_DIGITS
        return replace(act, text="", tier=Tier.KEYPAD, unfinished=not is_whole)
    if digits == "0":
        return replace(act, route=Route.PERSON)
    if asks is Ask.INTENT and len(languages) > 1:
        chosen = {str(key): each for key, each in enumerate(languages, 1)}.get(digits)
        return replace(act, control=Control.LANGUAGE, language=chosen) if chosen else act
    if asks is Ask.YES_NO:
        return replace(act, answer=_ANSWERS.get(digits))
    has_choices = expectation.offers or asks is Ask.CLINICIAN
    return replace(act, pick=_PICKS.get(digits) if has_choices else None)
