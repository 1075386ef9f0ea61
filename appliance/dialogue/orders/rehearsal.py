"""Runs the real graph against a receptionist who agrees to everything, for a dry run."""

from collections.abc import Iterator
from datetime import datetime

from appliance.dialogue import events
from appliance.dialogue.effects import Say
from appliance.dialogue.orders.step import begin, step
from appliance.dialogue.orders.turn import Node, Setting, Stage
from appliance.talk.acts import Act, Answer
from appliance.talk.remarks import Remark, Sign


def rehearse(setting: Setting, now: datetime) -> Iterator[Say]:
    state = begin(setting, now)
    event: events.Event = events.Heard(Act("hello", remark=Remark(frozenset({Sign.PERSON}))))
    while state.node is not Node.CLOSE:
        state, effects = step(setting, state, event, now)
        yield from (each for each in effects if isinstance(each, Say))
        if state.is_working:
            event = events.Result(0, events.Done())
        else:
            state, _ = step(setting, state, events.Played(), now)
            answer = Answer.NO if state.stage is Stage.REFERENCE else Answer.YES
            event = events.Heard(Act(answer, answer=answer))
