"""A day of 300 callers who all want to book, 60 of them in one hour, in simulated time."""

import heapq
import random
from collections import Counter
from collections.abc import AsyncIterator
from datetime import timedelta

from appliance.call.box import REFRESH_EVERY_S, Box
from appliance.call.text_call import TextCall
from appliance.dialogue.effects import Outcome
from appliance.evaluation.pms.trial import open_trial
from appliance.evaluation.text_rig import TextRig
from appliance.sandbox.persona import Person, Persona, cue_of, ordinal
from appliance.sandbox.stand_ins.systems import System

CALLS, IN_THE_PEAK, CLINICIANS = 300, 60, 10
_HOURS, _PEAK_HOUR, _TURN_S = 9, 1, 12
_OPENINGS = (
    "I'd like to book a cleaning.",
    "The soonest check-up you have, please.",
    "Can I book a check-up on March {day}?",
    "I'd like a cleaning on March {day} in the afternoon.",
    "Can I have a cleaning on March {day} at {hour} PM?",
)


async def _call(box: Box, persona: Persona, counts: Counter[str], tag: str) -> AsyncIterator[None]:
    """Yields between turns, while the caller listens and speaks."""
    call, said = TextCall(box), set[str]()
    reply = await call.start(None)
    while (line := persona.answer(cue_of(reply.lines), reply.say)) is not None:
        yield
        reply = await call.tell(line)
        said.update(reply.lines)
    await call.end()
    counts[f"{tag} offered"] += bool(said & {"Offer", "WhoIsFree", "IsFree"})
    counts[f"{tag} booked"] += reply.outcome is Outcome.BOOKED


async def _refresh(box: Box) -> AsyncIterator[None]:
    await box.refresh()
    yield


async def simulate_day(system: System, rig: TextRig, seed: int = 0) -> Counter[str]:
    chance, counts, base = random.Random(seed), Counter[str](), rig.base
    size = {"clinicians": CLINICIANS, "patients": 10_000}
    async with open_trial(system, base.store, rig.folder, over_http=False, **size) as trial:
        box, opens = (
            Box(base.config, base.store, trial.adapter, base.understanding, base.library),
            trial.clock.time,
        )
        await box.refresh()
        due = [(float(at), -at, _refresh(box)) for at in range(1, _HOURS * 3600, REFRESH_EVERY_S)]
        for number, person in enumerate(trial.seed.patients[1 : CALLS + 1]):
            is_peak = number < IN_THE_PEAK
            hour = _PEAK_HOUR if is_peak else chance.choice([*range(2, _HOURS), 0])
            day = ordinal(chance.choice(trial.seed.days[1:15]).day)
            opening = chance.choice(_OPENINGS).format(day=day, hour=chance.randint(1, 4))
            persona = Persona(Person(person.name, person.born), [(None, opening)], seed=number)
            call = _call(box, persona, counts, "peak" if is_peak else "other")
            due.append((3600 * (hour + chance.random()), number, call))
        heapq.heapify(due)
        while due:
            at, number, steps = heapq.heappop(due)
            trial.clock.time = max(trial.clock.time, opens + timedelta(seconds=at))
            async for _ in steps:
                after = (trial.clock.time - opens).total_seconds() + _TURN_S
                heapq.heappush(due, (after, number, steps))
                break
        counts["requests"] = trial.stand_in.requests
        counts["over the limit"] = trial.stand_in.refused_for_rate
    return counts
