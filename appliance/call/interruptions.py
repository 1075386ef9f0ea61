"""Whether speech over the agent's voice is a turn, or something to talk through."""

from appliance.dialogue.effects import Say
from appliance.talk.acts import Act, Answer
from appliance.talk.expectation import Ask

_MEANT_TO_INTERRUPT_MS = 1200


def is_interruption(act: Act, speech_ms: int, say: Say, lines_done: int) -> bool:
    if act.urgency or act.route:
        return True
    if act.is_empty:
        return bool(act.text) and speech_ms >= _MEANT_TO_INTERRUPT_MS
    if not (act.backchannel or act.is_courtesy):
        return True
    # "Yes" answers only a question that it could answer, once that question has begun (R5).
    asked = say.expectation
    takes_yes = asked is not None and (asked.asks is Ask.YES_NO or len(asked.offers) == 1)
    return takes_yes and act.answer is Answer.YES and lines_done >= len(say.lines) - 1
