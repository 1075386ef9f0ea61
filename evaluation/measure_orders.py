"""Measures the order call on public data: medicine names by audio, and recorded prompts.

Usage: measure_orders.py DATA_FOLDER [SEED]
"""

import json
import random
import sys
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from appliance.audio import FRAME_MS, frames_of, level, read_wav
from appliance.clinic.diary import Catalogue
from appliance.clinic.medicines import ItemOutcome, Medicine, Order
from appliance.dialogue import events
from appliance.dialogue.effects import Say
from appliance.dialogue.orders.step import begin, step
from appliance.dialogue.orders.turn import Node, Setting, Stage
from appliance.evaluation.orders.scenario import RESIDENT, SURGERY
from appliance.evaluation.scenario import MONDAY_MORNING as NOW
from appliance.language.pack import load_pack
from appliance.language.remarks import Hearing, RemarkReader
from appliance.language.render import Renderer
from appliance.profiles import installed_profile
from appliance.sandbox.line import through_g711
from appliance.speech.synthesis import Speak, Synthesiser
from appliance.speech.whisper import Listen, Whisper
from appliance.talk.expectation import Ask

PACK, PROFILE = load_pack("en-US"), installed_profile("demo")
READER, RENDERER = RemarkReader(PACK), Renderer(PACK, Catalogue())
WHISPER = Whisper(PROFILE.recogniser.folder, "cpu", 2)


def rows(folder, name):
    return [json.loads(line) for path in folder.glob(f"*/{name}") for line in path.open()]


def setting_for(name):
    order = Order(RESIDENT, SURGERY, (Medicine(name, "5 mg", "28"),))
    return Setting(order, "Maple Care", "+12125550100", timedelta(minutes=20))


def hear(setting, state, audio, asks):
    text = WHISPER(Listen(through_g711(audio), RENDERER.prompt(asks, NOW.date()))).text
    speech_ms = FRAME_MS * sum(level(frame) > -42 for frame in frames_of(audio))
    act = READER.read(Hearing(text, asks, speech_ms), setting.order, 0)
    return (*step(setting, state, events.Heard(act), NOW), text)


def reply_to_item(ordered, said, number, voices):
    setting = setting_for(ordered)
    asked = {"stage": Stage.ITEM, "item": 0, "item_heard": 0, "question_heard": True}
    state = replace(begin(setting, NOW), node=Node.ORDER, **asked)
    words = ("{}, yes.", "Okay, {}.", "{}.")[number % 3].format(said)
    audio = voices[number % len(voices)](Speak(words, 1.1, 1000))
    state, _, text = hear(setting, state, audio, Ask.ITEM)
    is_accepted = state.items[0] is ItemOutcome.ORDERED
    if is_accepted and ordered != said:
        print(f"  {said} was taken for {ordered}: {text}")
    return "accepted" if is_accepted else {Stage.ITEM: "asked again"}.get(state.stage, state.stage)


def names(folder, seed):
    voices = [Synthesiser({"en": model.file("*.onnx")}, 2) for model in PROFILE.callers]
    known = [row["name"] for row in rows(folder, "names.jsonl") if row["name"].isalpha()]
    pairs = [(row["a"], row["b"]) for row in rows(folder, "confusable_pairs.jsonl")]
    for title, trials in (
        ("said back rightly", [(name, name) for name in random.Random(seed).sample(known, 100)]),
        ("twins", (pairs + [pair[::-1] for pair in pairs]) * 3),
    ):
        found = [reply_to_item(*trial, seed + n, voices) for n, trial in enumerate(trials)]
        print(f"{title}, of {len(found)}:", {str(each): found.count(each) for each in set(found)})


def prompts(folder):
    """Each is played three times: as the call is answered, and after whatever the agent says."""
    files, told, spoken_to = sorted(folder.rglob("*.wav")), 0, 0
    for path in files:
        setting, said = setting_for("amlodipine"), []
        state = begin(setting, NOW)
        for _ in range(3):
            asks = Ask.MENU if state.node is Node.MENU else Ask.SURGERY
            state, effects, _ = hear(setting, state, read_wav(path), asks)
            said += [line for each in effects if isinstance(each, Say) for line in each.lines]
            state, _ = step(setting, state, events.Played(), NOW)
        told += any(hasattr(line, "resident") or hasattr(line, "medicine") for line in said)
        spoken_to += bool(said)
    print(f"recordings: {len(files)}; spoken to: {spoken_to}; told of the patient: {told}")


if __name__ == "__main__":
    data = Path(sys.argv[1])
    names(data / "medicine-names", int(sys.argv[2]) if sys.argv[2:] else 0)
    prompts(data / "phone-prompts")
