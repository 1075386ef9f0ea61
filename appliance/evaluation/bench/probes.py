"""A call that interrupts, presses a key and asks for a person, to time each."""

import time

from appliance.audio import FRAME_MS
from appliance.evaluation.bench.samples import BARGE_IN, GREETING, HANDOFF, NO_REPLY_MS, Samples
from appliance.evaluation.report import transcript
from appliance.evaluation.voice_rig import LINE_NOISE_DB, Callers
from appliance.sandbox.handset import Handset
from appliance.sandbox.scripted_call import Dialler

_INTERRUPTIONS = (
    "Can I get a cleaning on Tuesday?",
    "What about Wednesday instead?",
    "Make that Thursday.",
)
_QUESTION, _REFUSAL = "Do you have an aquarium?", "No."
_LAST_WORDS = ("Let me talk to a receptionist.", "My father has stopped breathing.")
_LET_IT_SPEAK_FRAMES = 70
_SILENT_FRAMES = 12


async def probe(callers: Callers, dialler: Dialler, number: int, samples: Samples) -> str | None:
    """The transcript, if nobody was rung."""
    last_words = _LAST_WORDS[number % 2]
    for line in (*_INTERRUPTIONS, _QUESTION, _REFUSAL, last_words):
        await callers.mouths.audio(line, number)
    call = await dialler.dial(number, LINE_NOISE_DB)
    samples.ms[GREETING].append(call.greeting_ms)
    handset = call.handset
    for line in _INTERRUPTIONS:
        await _until_mid_word(handset)
        await handset.speak(await call.voiced(line))
        after = "".join("x" if loud else " " for loud in handset.audible[handset.spoke_from :])
        samples.ms[BARGE_IN].append(
            (after + " " * _SILENT_FRAMES).index(" " * _SILENT_FRAMES) * FRAME_MS
        )
    await call.listen()
    for line in ("press 1", _QUESTION, _REFUSAL):
        samples.add_exchange(await call.say(line))
    rung = len(callers.staff.rung_at)
    await handset.speak(await call.voiced(last_words))
    finished = time.monotonic() - (len(handset.ticks) - handset.spoke_until) * FRAME_MS / 1000
    await handset.listen()
    waits = [round(1000 * (at - finished)) for at in callers.staff.rung_at[rung:]]
    samples.ms[HANDOFF].append(waits[0] if waits else NO_REPLY_MS)
    entries = await call.end()
    return None if waits else transcript(f"No INVITE after: {last_words}", entries)


async def _until_mid_word(handset: Handset) -> None:
    begins = await handset.reply_begins() or 0
    while len(handset.ticks) < begins + _LET_IT_SPEAK_FRAMES or not all(handset.audible[-3:]):
        if not await handset.tick():
            return
