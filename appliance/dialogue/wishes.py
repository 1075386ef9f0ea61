"""Takes what the caller said about service, time and clinician into the task.

A change of mind clears whatever was chosen on the strength of the old answer.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TypeVar

from appliance.clinic.when import When, exactly
from appliance.dialogue.graph import Node
from appliance.dialogue.state import Task
from appliance.dialogue.turn import Turn
from appliance.talk.acts import Act, Answer, Pick
from appliance.talk.lines import Phrase

T = TypeVar("T")
_ORDINALS = (Pick.FIRST, Pick.SECOND, Pick.THIRD, Pick.FOURTH, Pick.FIFTH)


def picked(pick: Pick | None, choices: Sequence[T]) -> T | None:
    positions = {ordinal: index for index, ordinal in enumerate(_ORDINALS)}
    positions |= {Pick.ANY: 0, Pick.LAST: len(choices) - 1}
    if len(choices) % 2:
        positions[Pick.MIDDLE] = len(choices) // 2
    index = positions.get(pick, -1) if pick else -1
    return choices[index] if 0 <= index < len(choices) else None


def take_wishes(turn: Turn, act: Act) -> bool:
    task = turn.task
    before = replace(task)
    if act.services and task.service not in act.services:
        _take_service(turn, act)
    elif act.similar_services and task.service not in act.similar_services:
        task.service, task.slot, task.similar_services = None, None, act.similar_services
    wish = _wish_from(turn, act)
    if wish and not (task.slot and _restates(act, task.slot.value.start)):
        task.wish, task.slot = wish, None
        if task.clinician_is_for_time:
            task.clinician, task.clinician_is_for_time = None, False
    if act.site and act.site != task.site:
        task.site, task.slot = act.site, None
    _take_clinician(turn, act)
    restated = act.when or act.services or act.clinician or act.site or act.unknown_clinician
    return task != before or bool(restated)


def _restates(act: Act, start: datetime) -> bool:
    agrees = act.answer in (None, Answer.YES_TO_DETAILS) and act.pick is None
    return bool(agrees and act.when and act.when.at and act.when.describes(start))


def _take_service(turn: Turn, act: Act) -> None:
    task = turn.task
    if len(act.services) > 1:
        turn.say(Phrase.ONE_SERVICE_AT_A_TIME)
    if task.service:
        task.wish, task.passed, task.offers = replace(task.wish, at=None), frozenset(), ()
        if task.clinician_is_for_time:
            task.clinician, task.clinician_is_for_time = None, False
    task.service, task.slot = act.services[0], None


def _take_clinician(turn: Turn, act: Act) -> None:
    task, choosing = turn.task, turn.state.node is Node.CLINICIAN and act.when is None
    clinician = act.clinician
    if choosing and clinician is None and act.pick is not Pick.ANY:
        clinician = picked(act.pick, [slot.value.clinician for slot in task.offers])
    if clinician and clinician != task.clinician:
        task.clinician, task.clinician_is_for_time, task.slot = clinician, choosing, None
        task.not_clinician = None
    elif act.not_clinician:
        task.not_clinician = act.not_clinician
        if task.clinician == act.not_clinician:
            task.clinician, task.slot = None, None
    elif act.unknown_clinician:
        turn.say(Phrase.UNKNOWN_CLINICIAN)
    elif act.pick is Pick.ANY and turn.state.node is not Node.OFFER:
        task.any_clinician = True
    elif choosing and act.answer is Answer.NO:
        task.any_clinician = True  # "No", to whether they have a preference.


def _wish_from(turn: Turn, act: Act) -> When | None:
    task, node = turn.task, turn.state.node
    on_table = [slot.value.start for slot in ((task.slot,) if task.slot else task.offers)]
    if node is Node.OFFER and (chosen := _chosen_offer(act, on_table)):
        return exactly(chosen)
    if act.when:
        task.passed = frozenset()
        days = {start.date() for start in on_table}
        if act.when.at and not act.when.days and len(days) == 1:
            return task.wish.updated(replace(act.when, days=tuple(days)))
        return task.wish.updated(act.when)
    if node is Node.DAY and act.pick is Pick.ANY:
        return When(open=True)
    return _another(task, act.pick, on_table) if on_table else None


def _chosen_offer(act: Act, offers: Sequence[datetime]) -> datetime | None:
    if act.when is None:
        accepts_only_one = len(offers) == 1 and act.answer is Answer.YES
        return offers[0] if accepts_only_one else picked(act.pick, offers)
    described = [start for start in offers if act.when.describes(start)]
    one_per_day = len({start.date() for start in offers}) == len(offers) > 1
    points_at_one = (
        act.when.at
        or act.pick is Pick.DESCRIBED
        or (one_per_day and act.when.days)
        or (len(offers) == 1 and act.answer is Answer.YES_TO_DETAILS)
    )
    if act.when.soonest and act.pick and described:
        return described[0]
    return described[0] if points_at_one and len(described) == 1 else None


def _another(task: Task, pick: Pick | None, shown: Sequence[datetime]) -> When | None:
    browsing = replace(task.wish, at=None, soonest=False)
    same_day = replace(browsing, days=(shown[-1].date(),))
    match pick:
        case Pick.OTHER:
            task.passed |= set(shown)
            return task.wish
        case Pick.LATER:
            return replace(
                same_day, earliest=(shown[-1] + timedelta(minutes=1)).time(), latest=None
            )
        case Pick.EARLIER:
            return replace(same_day, earliest=None, latest=shown[0].time())
        case Pick.OTHER_DAY:
            return browsing.updated(When(not_days=frozenset(start.date() for start in shown)))
        case _:
            return None
