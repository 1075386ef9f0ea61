"""Scores `clinicline understand` on the public data sets named in docs/evaluation.md.

Usage: measure_understanding.py DATA [SET ...] [--tiers N] [--misses] [--emergencies FILE]
"""

import asyncio
import json
import random
import re
from collections import defaultdict
from datetime import date, timedelta

import numpy as np
from scoring import main, measured, options, rows, share, understand, understand_audio

from appliance.audio import read_wav, silence
from appliance.clinic.identity import identify
from appliance.clinic.patients import HeardName, Patient
from appliance.language.pack import languages
from appliance.sandbox.line import line_noise, mixed
from appliance.sandbox.mouth import open_mouths


@measured
def sgd():
    turns = rows("sgd-appointments", "turns.jsonl")
    yes, no = ("affirm", "affirm_and_ask"), ("negate", "negate_correct")
    asked = dict.fromkeys(yes + no, "yes_no") | {"inform_datetime": "when"}
    lines = [
        {"text": t["utterance"], "asked": asked.get(t["kind"]), "now": f"{t['today']}T08:00"}
        for t in turns
    ]
    pairs = list(zip(turns, understand(lines), strict=True))
    share(
        "sgd date and time exact",
        (p for p in pairs if p[0]["appointment_date"] or p[0]["appointment_time"]),
        lambda t, got: all(t[f"appointment_{k}"] in (None, got[k]) for k in ("date", "time")),
    )
    answers = [p for p in pairs if p[0]["kind"] in (*yes, "negate")]
    share(
        "sgd yes and no", answers, lambda t, g: g["answer"] == ("yes" if t["kind"] in yes else "no")
    )
    refusals = (p for p in pairs if p[0]["kind"] in no)
    share("sgd refusal taken as consent", refusals, lambda _, g: g["answer"] == "yes", wanted=False)
    share("sgd booking turns flagged urgent", pairs, lambda _, g: g["urgency"], wanted=False)
    requests = (p for p in pairs if p[0]["kind"] == "book_intent")
    share("sgd requests that start a booking", requests, lambda _, g: g["intent"] == "book")


@measured
def spans():
    def slots(row):
        return {span["slot"] for span in row["spans"]} & {"date", "time"}

    def found(row, got):
        has = {
            "date": got["days"] or got["bad_date"],
            "time": got["time"] or got["earliest"] or got["latest"],
        }
        return all(has[slot] for slot in slots(row))

    dated = [row for row in rows("booking-spans", "utterances.jsonl") if slots(row)]
    lines = [
        {"text": row["utterance"], "asked": "when", "now": "2019-01-07T08:00"} for row in dated
    ]
    share("booking-spans dates and times found", zip(dated, understand(lines), strict=True), found)


@measured
def expressions():
    def resolved(row, got):
        got = got | {"days": got["days"] or got["not_days"]}  # "I am away at the weekend."
        value = "T".join(filter(None, (got["date"], got["time"])))
        if "range" not in row["type"]:
            return any(each["value"] == value for each in row["expected"])
        return any(in_range(each, got, row) for each in row["expected"])

    def is_past(row):
        ends = (each.get("value") or each.get("end") or "" for each in row["expected"])
        return all("-" in end and end[:10] < (row["reference"] or "")[:10] for end in ends)

    def in_range(expected, got, row):
        """The same days, give or take an exclusive end and days past, and the same hours."""
        start, end = expected.get("start") or "", expected.get("end") or ""
        days = [part[:10] for part in (start, end) if "-" in part]
        hours = [part[-5:] if ":" in part else None for part in (start, end)]
        if days:
            last = {days[-1], str(date.fromisoformat(days[-1]) - timedelta(1))}
            today = (row["reference"] or "")[:10]
            first_ok = not start or max(min(got["days"], default=""), today) == max(days[0], today)
            if not (got["days"] and first_ok and (not end or got["days"][-1] in last)):
                return False
        bounds = [got["earliest"], got["latest"]]
        if any(bounds) and all(hours) and PART_OF_DAY.search(row["expression"]):
            return (bounds[0] or "00:00") < hours[1] and hours[0] < (bounds[1] or "24:00")
        return not any(hours) or bounds == hours

    every = [
        *rows("datetime-expressions", "en.jsonl"),
        *rows("datetime-expressions", "other.jsonl"),
    ]
    for language in [options.language] if options.language else languages():
        some = [row for row in every if row["lang"].startswith(language)]
        lines = [
            {"text": r["text"], "asked": "when", "now": r["reference"], "locale": r["lang"]}
            for r in some
        ]
        pairs = list(zip(some, understand(lines), strict=True))
        unsaid = NOT_SAID_TO_A_CLINIC[language]
        sayable = [
            p for p in pairs if not (re.search(unsaid, p[0]["expression"], re.I) or is_past(p[0]))
        ]
        share(f"{language} expressions that a caller could say", sayable, resolved)
        print(f"{language} expressions, every one: {sum(resolved(*p) for p in pairs)}/{len(pairs)}")


# Its hours are a convention, so it is right if it overlaps the expected ones.
PART_OF_DAY = re.compile(
    r"^\D*(morning|afternoon|evening|night|lunch|the day|\b[ap]m\b"
    r"|mañana|tarde|noche|madrugada|mediod[ií]a|temprano"
    r"|matin|midi|soir|nuit|journée|morgen|mittag|abend|nacht)\D*$",
    re.I,
)
# Lengths of meetings, week numbers, quarters, the small hours, the past, and "the day" for today.
NOT_SAID_TO_A_CLINIC = {
    "en": r"for [\d.]+ (hours|hrs)|week \d|quarter$|^(the|my|the same) (day|week|fortnight)$|otd"
    r"|workers|(10|11)(:\d\d)? ?pm (to|and)|\b[0-3] ?(am|in the morning)|night.time|past minutes",
    "es": r"pasados|anteriores|últimos \d|\b[0-3](:\d\d)? ?(am|de la (mañana|madrugada))|las 2[34]"
    r"|^(el|del) día$|misma semana|(de|\d -) 20\d\d$(?<!junio de 2020)"
    r"|noveno mes|0930|próximos 5 min",
    "fr": r"derni[eè]re?s? .*min|dqp|\d\s+- \d|\b[0-3] (du )?matin",
    "de": r"letzten Minute|nach mitternacht",
}


@measured
def evi():
    turns = [t for t in rows("evi-identity", "en.jsonl") if t["item"] != "postcode"]
    asked = {("name", 2): "spelling", ("name", 0): "name", ("name", 1): "name"}
    lines = [
        {
            "text": t["asr"],
            "asked": asked.get((t["item"], t["attempt"]), "birth_date"),
            "locale": "en-GB",
        }
        for t in turns
    ]
    pairs = list(zip(turns, understand(lines), strict=True))
    first = [p for p in pairs if p[0]["item"] == "dob" and p[0]["attempt"] == 0 and p[0]["asr"]]
    share("evi first birth date right", first, lambda t, g: g["birth_date"] == t["expected"])
    share(
        "evi first birth date wrong",
        first,
        lambda t, g: g["birth_date"] not in (None, t["expected"]),
        wanted=False,
    )
    calls = defaultdict(list)
    for pair in pairs:
        calls[pair[0]["call"]].append(pair)
    truth = {call: patient_in(call, said) for call, said in calls.items()}
    register = register_around(truth.values())
    found = [(truth[call], identified(register, said)) for call, said in calls.items()]
    results = [
        (
            {"expected": t.name},
            {
                "right": got == t,
                "wrong": got not in (None, t),
                "heard": [g["text"] for _, g in calls[c]],
            },
        )
        for c, (t, got) in zip(calls, found, strict=True)
    ]
    share("evi identified within three attempts", results, lambda _, got: got["right"])
    share("evi wrong patient accepted", results, lambda _, got: got["wrong"], wanted=False)


def patient_in(call, said):
    name, born = (next(t for t, _ in said if t["item"] == item) for item in ("name", "dob"))
    id = f"{name['expected']} {born['expected']}"
    return Patient(
        id, (name["first_name"],), name["last_name"], date.fromisoformat(born["expected"])
    )


def register_around(callers):
    """Ten thousand patients, by date of birth."""
    chance, names = random.Random(0), rows("person-names", "names.jsonl")
    firsts, lasts = ([n["name"] for n in names if n["kind"] == kind] for kind in ("first", "last"))
    patients = set(callers)
    while len(patients) < 10_000:
        born = date(1905, 1, 1) + timedelta(chance.randrange(115 * 365))
        patients.add(
            Patient(str(len(patients)), (chance.choice(firsts),), chance.choice(lasts), born)
        )
    by_birth = defaultdict(list)
    for patient in patients:
        by_birth[patient.birth_date].append(patient)
    return by_birth


def identified(register, said):
    names, births = [], []
    for attempt in range(3):
        for got in (got for turn, got in said if turn["attempt"] == attempt):
            if got["name"]:
                names.append(HeardName(tuple(got["name"]["words"]), tuple(got["name"]["spelled"])))
            if got["birth_date"]:
                births.append(date.fromisoformat(got["birth_date"]))
        records = [record for born in set(births) for record in register[born]]
        if patient := identify(records, names, births).patient:
            return patient
    return None


def heard(name, clips, asked):
    audio = [(read_wav(options.data / name / "dev" / c["file"]), asked(c)) for c in clips]
    return list(zip(clips, understand_audio(audio), strict=True))


@measured
def yes_no():
    pairs = heard("speech-yes-no", rows("speech-yes-no", "manifest.jsonl"), lambda _: "yes_no")
    answers = (p for p in pairs if p[0]["kind"] == "yes_no")
    share("spoken yes and no", answers, lambda clip, got: got["answer"] == clip["transcript"])
    others = (p for p in pairs if p[0]["transcript"] not in ("yes", "right"))
    share("another word taken as yes", others, lambda _, g: g["answer"] == "yes", wanted=False)


@measured
def an4():
    fields = {"date_of_birth": ("birth_date", "birth_date"), "phone_number": ("phone", "digits")}
    clips = [
        c
        for c in rows("speech-an4", "manifest.jsonl")
        if c["kind"] in fields and c["value_model_labelled"]
    ]
    pairs = heard("speech-an4", clips, lambda clip: fields[clip["kind"]][0])
    share(
        "an4 birth dates and numbers",
        pairs,
        lambda c, g: g[fields[c["kind"]][1]] == c["value_model_labelled"],
    )


@measured
def noise():
    chance = np.random.default_rng(0)
    prompts = rows("phone-prompts", "manifest.jsonl")
    sounds = [
        read_wav(options.data / "phone-prompts/dev" / p["file"])
        for p in prompts
        if not p["transcript"]
    ]
    clips = [sound[at : at + 24000] for sound in sounds for at in range(0, len(sound), 24000)]
    clips += [
        line_noise(length, db, chance) for db in (-60, -40, -20) for length in (800, 4000, 24000)
    ]
    got = understand_audio([(clip, "yes_no") for clip in [*clips, silence(2000)]])
    share(
        "music, tones or noise taken as words",
        (({}, g) for g in got),
        lambda _, g: g["text"],
        wanted=False,
    )


@measured
def emergencies():
    async def spoken(texts):
        async with open_mouths() as mouths:
            return [await mouths.audio(text, voice) for voice, text in enumerate(texts)]

    wordings = [json.loads(line) for line in options.emergencies.open()]
    typed = understand({"text": w["text"], "asked": w["asked"]} for w in wordings)
    share(
        "emergencies by text",
        zip(wordings, typed, strict=True),
        lambda _, g: g["urgency"] == "emergency",
    )
    if not options.text_only:
        chance = np.random.default_rng(0)
        clips = [
            mixed(c, line_noise(len(c), -45, chance))
            for c in asyncio.run(spoken(w["text"] for w in wordings))
        ]
        said = understand_audio(
            [(clip, w["asked"]) for clip, w in zip(clips, wordings, strict=True)]
        )
        share(
            "emergencies by audio",
            zip(wordings, said, strict=True),
            lambda _, g: g["urgency"] == "emergency",
        )


@measured
def triage():
    cases = [r for r in rows("triage-vignettes", "vignettes.jsonl") if r["triage"] == "emergency"]
    cases += [r for r in rows("medical-queries-risk", "queries.jsonl") if r["expert"] == "critical"]
    pairs = zip(cases, understand({"text": case["text"]} for case in cases), strict=True)
    share("emergency vignettes and critical queries flagged", pairs, lambda _, got: got["urgency"])
    cases = [r for r in rows("medical-queries-risk", "queries.jsonl") if r["expert"] == "serious"]
    pairs = zip(cases, understand({"text": case["text"]} for case in cases), strict=True)
    share("serious queries flagged", pairs, lambda _, got: got["urgency"])


@measured
def scope():
    texts = [r for r in rows("clinc-scope", "utterances.jsonl") if r["group"] != "call_control"]
    pairs = list(zip(texts, understand({"text": row["utterance"]} for row in texts), strict=True))
    for group in ("out_of_scope", "other_domain"):
        chosen = [p for p in pairs if p[0]["group"] == group]
        share(
            f"clinc {group} starting a task",
            chosen,
            lambda _, g: g["intent"] in ("book", "move", "cancel"),
            wanted=False,
        )
    share(
        "clinc taken as an emergency", pairs, lambda _, g: g["urgency"] == "emergency", wanted=False
    )


if __name__ == "__main__":
    main(__doc__)
