"""Scores the choice of language, and each pack's emergency words, through `clinicline understand`.

Usage: measure_languages.py DATA [SET ...] [--misses]
"""

import asyncio
import json
from itertools import groupby
from pathlib import Path

import numpy as np
from scoring import main, measured, options, rows, share, understand, understand_audio

from appliance.audio import read_wav, silence
from appliance.language.pack import languages
from appliance.sandbox.line import line_noise, mixed
from appliance.sandbox.mouth import open_mouths

HERE = Path(__file__).parent
NAMES = (
    "Guadalupe Hernandez Rodriguez",
    "Giuseppe Ferrari",
    "Francoise Dubois",
    "Wolfgang Schneider",
    "Krzysztof Kowalski",
    "Nguyen Van Minh",
    "Mohammed Al Rashid",
    "Svetlana Petrova",
)


def spoken(lines):
    """Each is its words, a voice's number and a language."""

    async def all_of():
        async with open_mouths() as mouths:
            return [await mouths.audio(text, voice, language=code) for text, voice, code in lines]

    chance = np.random.default_rng(0)
    return [mixed(clip, line_noise(len(clip), -45, chance)) for clip in asyncio.run(all_of())]


def switched(_, got):
    return got["language"] not in (None, "en")


def as_first_words(title, clips):
    heard = understand_audio([(audio, "intent") for _, audio in clips])
    share(title, zip((row for row, _ in clips), heard, strict=True), switched, wanted=False)


@measured
def english():
    def recordings(name):
        folder = options.data / name / "dev"
        return [(row, read_wav(folder / row["file"])) for row in rows(name, "manifest.jsonl")]

    sets = ("speech-an4", "speech-yes-no", "speech-digits", "phone-prompts")
    as_first_words("English recordings that switched", [c for s in sets for c in recordings(s)])
    digits = sorted(recordings("speech-digits"), key=lambda clip: clip[0]["speaker"])
    numbers = [
        (
            {"transcript": speaker},
            np.concatenate([p for c in own[at::7] for p in (c[1], silence(90))]),
        )
        for speaker, clips in groupby(digits, lambda clip: clip[0]["speaker"])
        for own in [list(clips)]
        for at in range(7)
    ]
    as_first_words("numbers in three accents that switched", numbers)
    lines = [f"{lead}{name}." for name in NAMES for lead in ("", "Hello, this is ")]
    clips = spoken([(line, voice, "en") for voice, line in enumerate(lines)])
    rows_and_clips = zip(({"transcript": line} for line in lines), clips, strict=True)
    as_first_words("names that switched", list(rows_and_clips))


@measured
def typed():
    turns = [{"transcript": t["utterance"]} for t in rows("sgd-appointments", "turns.jsonl")]
    turns += [{"transcript": t["asr"]} for t in rows("evi-identity", "en.jsonl")]
    heard = understand({"text": turn["transcript"]} for turn in turns)
    share("English text that switched", zip(turns, heard, strict=True), switched, wanted=False)


@measured
def others():
    table = [row.split("\t") for row in (HERE / "other-languages.tsv").read_text().splitlines()]
    for column, kind in ((1, "requests"), (2, "emergencies")):
        clips = spoken([(row[column], 0, row[0]) for row in table])
        heard = understand_audio([(clip, "intent") for clip in clips])
        pairs = list(zip(({"expected": row[0][:2]} for row in table), heard, strict=True))
        share(f"{kind} with the language named", pairs, lambda r, g: g["language"] == r["expected"])
        wrongly = [p for p in pairs if switched(*p) and p[1]["language"] != p[0]["expected"]]
        print(f"{kind} with the wrong language named: {len(wrongly)}")
    share("emergencies warned", pairs, lambda _, got: got["urgency"] == "emergency")


@measured
def emergencies():
    for language in languages()[1:]:
        for kind, wanted in (("held-out", True), ("ordinary", False)):
            path = HERE / f"emergencies/{language}-{kind}.jsonl"
            lines = [json.loads(line) | {"locale": language} for line in path.open()]
            share(
                f"{language} {kind} wordings taken as emergencies",
                zip(lines, understand(lines), strict=True),
                lambda _, got: got["urgency"] == "emergency",
                wanted=wanted,
            )


if __name__ == "__main__":
    main(__doc__)
