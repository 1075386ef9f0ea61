"""Measures cut-offs: the real ear, recogniser and listener, run in frames rather than real time.

Recognition takes no time here, which is the worst case for cutting a caller off.
Usage: measure_turns.py DATA [--misses]
"""

import asyncio
import json
import sys
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np

from appliance.audio import FRAME_MS, FRAME_SAMPLES, RATE, frames_of, level, read_wav, silence
from appliance.call.models import Models, start
from appliance.call.recognition import Recognition
from appliance.call.understanding import Understanding
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.language.pack import load_pack
from appliance.profiles import installed_profile
from appliance.sandbox.line import line_noise, mixed, through_g711
from appliance.sandbox.mouth import open_mouths
from appliance.sandbox.practice import CATALOGUE
from appliance.speech.ear import Ear
from appliance.speech.listener import Listener
from appliance.talk.acts import Act
from appliance.talk.expectation import Ask, Expectation

# "|" marks each place where the words so far are already a whole answer. Model-labelled.
SENTENCES = {
    Ask.INTENT: (
        "I was wondering if I could get a cleaning | next Tuesday.",
        "I need to move my appointment | to Friday | morning.",
        "Could you tell me how much a check-up costs?",
        "My daughter needs an appointment | with Doctor Morgan.",
        "I'm ringing to cancel | my appointment | on Monday.",
        "We would like to come in | for a check-up | this week.",
    ),
    Ask.WHEN: (
        "I think Thursday | at three | would be best.",
        "Do you have anything | on Friday | after two?",
        "Let's try the day after tomorrow | at half past ten.",
        "The only day I can do is Wednesday.",
    ),
    Ask.NAME: ("The name is Margaret Thompson.", "It should be under Peter Collins."),
}
AN4 = {
    "date_of_birth": Ask.BIRTH_DATE,
    "phone_number": Ask.PHONE,
    "spelled_surname": Ask.SPELLING,
    "spelled_first_name": Ask.SPELLING,
}
CHANCE = np.random.default_rng(0)


class Hearing:
    def __init__(self, models, understanding, asks):
        self._ear, self._recognition, self._asked = (
            Ear(models.detector),
            Recognition(understanding, models),
            Expectation(asks),
        )
        self.turns, self._frame, self._busy = [], 0, False

    def expectation(self, *, rejoining):
        return self._asked

    def on_speech(self):
        pass

    async def recognise(self, audio, utterance):
        self._busy = True
        act, _ = await self._recognition.hear(audio, self._asked, MONDAY_MORNING)
        self._busy = False
        return act

    def on_turn(self, utterance, act):
        self.turns.append((self._frame * FRAME_SAMPLES, act, utterance.quiet_ms))
        return True

    async def of(self, audio):
        listener, audio = Listener(self), np.concatenate([silence(1000), audio, silence(2600)])
        noisy = through_g711(mixed(audio, line_noise(len(audio), -55, CHANCE)))
        for self._frame, frame in enumerate(frames_of(noisy), -RATE // FRAME_SAMPLES):
            listener.hear(frame, await self._ear.is_speech(frame, silence(FRAME_MS)))
            await asyncio.sleep(0)
            while self._busy:
                await asyncio.sleep(0.002)
        return self.turns


def paused(audio, near, ms):
    """With a pause at the quietest moment within 100 ms of `near`, and where that pause ends."""
    frames = frames_of(audio)
    middle = near // FRAME_SAMPLES
    around = range(max(1, middle - 5), min(len(frames) - 1, middle + 6))
    at = min(around, key=lambda index: level(frames[index])) * FRAME_SAMPLES
    return np.concatenate([audio[:at], silence(ms), audio[at:]]), at + len(silence(ms))


def meaning(act):
    fields = ("intent", "services", "when", "clinician", "name")
    return replace(Act(), **{name: getattr(act, name) for name in fields})


def report(title, results):
    hits = sum(hit for hit, _ in results)
    print(f"{title}: {hits}/{len(results)} ({100 * hits / len(results):.1f}%)", flush=True)
    if "--misses" in sys.argv:
        print(*(f"    {note}" for hit, note in results if hit is ("cut off" in title)), sep="\n")


async def dictation(hear, folder):
    results = []
    for clip in map(json.loads, (folder / "manifest.jsonl").open()):
        if clip["kind"] in AN4:
            audio = read_wav(folder / clip["file"])
            levels = np.array([level(frame) for frame in frames_of(audio)])
            loud = np.flatnonzero(levels > levels.max() - 18) * FRAME_SAMPLES
            near = round(loud[0] + CHANCE.uniform(0.2, 0.7) * (loud[-1] - loud[0]))
            audio, resumes = paused(audio, near, CHANCE.uniform(500, 1500))
            turns = await hear(AN4[clip["kind"]], audio)
            early = [act.text for at, act, _ in turns if at <= resumes and act.text]
            results.append((bool(early), f"{clip['transcript']}: {early}"))
    report("dictation with a pause, cut off", results)


async def hesitation(hear, mouths):
    unfinished, complete = [], []
    for voice, (asks, marked) in enumerate((a, s) for a in SENTENCES for s in SENTENCES[a]):
        words = marked.replace(" |", "|").split()
        whole = await mouths.audio(marked.replace(" |", ""), voice)
        meant = meaning((await hear(asks, whole))[-1][1])
        for count in range(1, len(words)):
            head, tail = (
                " ".join(part).replace("|", "") for part in (words[:count], words[count:])
            )
            first, rest = await mouths.audio(f"{head},", voice), await mouths.audio(tail, voice)
            pause = silence(CHANCE.uniform(300, 700))
            turns = await hear(asks, np.concatenate([first, pause, rest]))
            if words[count - 1].endswith("|"):
                last = turns[-1][1]
                complete.append((meaning(last) == meant, f"{head} ... {tail}: {last.text}"))
            else:
                early = [
                    act.text for at, act, _ in turns if at <= len(first) + len(pause) and act.text
                ]
                unfinished.append((bool(early), f"{head}: {early}"))
    report("hesitation after unfinished words, cut off", unfinished)
    report("hesitation after a whole answer, recovered", complete)


async def main():
    models = Models(installed_profile("demo"))
    understanding = Understanding(load_pack("en-US"), models)
    understanding.use(CATALOGUE, {}, ["en"])

    async def hear(asks, audio):
        return await Hearing(models, understanding, asks).of(audio)

    async with AsyncExitStack() as stack:
        await start(stack, *models.for_text, models.detector, models.recogniser, models.polyglot)
        await understanding.warm()
        await hesitation(hear, await stack.enter_async_context(open_mouths()))
        await dictation(hear, Path(sys.argv[1]) / "speech-an4/dev")


if __name__ == "__main__":
    asyncio.run(main())
