"""What the scripts that score `clinicline understand` share."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from appliance.audio import write_wav
from appliance.sandbox.line import through_g711

options = argparse.Namespace()
SETS = {}


def measured(function):
    SETS[function.__name__] = function
    return function


def rows(name, file):
    return [json.loads(line) for line in (options.data / name / "dev" / file).open()]


def understand(lines):
    command = [sys.executable, "-m", "appliance", "understand", "--tiers", str(options.tiers)]
    asked = "".join(f"{json.dumps(line)}\n" for line in lines)
    answered = subprocess.run(command, input=asked, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in answered.stdout.splitlines()]


def understand_audio(clips):
    """Each clip, with what was asked, goes through G.711."""
    with tempfile.TemporaryDirectory() as folder:
        for number, (audio, _) in enumerate(clips):
            write_wav(Path(folder, f"{number}.wav"), through_g711(audio))
        return understand(
            {"audio": f"{folder}/{n}.wav", "asked": c[1]} for n, c in enumerate(clips)
        )


def share(title, pairs, test, *, wanted=True):
    pairs = list(pairs)
    hits = [bool(test(row, got)) for row, got in pairs]
    print(f"{title}: {sum(hits)}/{len(pairs)} ({100 * sum(hits) / len(pairs):.1f}%)", flush=True)
    for (row, got), hit in zip(pairs, hits, strict=True):
        if options.misses and hit is not wanted:
            truth = [row.get(key) for key in ("transcript", "expected") if row.get(key)]
            print("   ", *truth, {key: value for key, value in got.items() if value})


def main(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", help=", ".join(SETS))
    parser.add_argument("--tiers", type=int, default=3)
    parser.add_argument("--misses", action="store_true", help="print each row that went wrong")
    parser.add_argument("--language", help="only this pack's expressions")
    parser.add_argument("--text-only", action="store_true")
    held_out = Path(__file__).parent / "emergencies/held-out.jsonl"
    parser.add_argument("--emergencies", type=Path, default=held_out)
    parser.parse_args(namespace=options)
    for name in options.sets or SETS:
        SETS[name]()
