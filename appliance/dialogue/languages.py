"""Follows the caller's language. Words in one that has no pack reach only staff."""

from dataclasses import replace

from appliance.clinic.rules import HOME_LANGUAGE
from appliance.dialogue.turn import Turn
from appliance.talk import lines
from appliance.talk.acts import Act, Control, Route, Tier

_MOST_KEPT = 6


def follow_language(turn: Turn, act: Act) -> Act:
    """What is left of the act for the flows."""
    state = turn.state
    state.knows_language |= act.language is not None
    if act.language and act.language != state.language:
        state.language, state.misses = act.language, 0
        # What was said so far was in a language that this caller may not understand (R5).
        state.notice_heard &= not turn.has_pack
        state.details_heard, act = False, replace(act, answer=None)
        act = replace(act, control=Control.LANGUAGE) if act.is_empty else act
    if act.tier is Tier.KEYPAD or (turn.has_pack and not act.translated):
        return act
    if act.text:
        state.foreign_words = (*state.foreign_words, act.text)[:_MOST_KEPT]
    return Act(act.text, urgency=act.urgency if act.is_emergency else None, route=Route.LANGUAGE)


def offer_languages(turn: Turn) -> None:
    state = turn.state
    if not state.knows_language or state.language != HOME_LANGUAGE:
        keys = lines.language_keys(turn.rules)
        turn.say(*(key for key in keys if key.language != state.language))
