"""Compares a heard name with a recorded one.

`same` admits only what a listener could not tell apart. `near` is far looser, and only ever stops
something from happening: a match, or a new record.
"""

import re
from functools import cache

import jellyfish
from anyascii import anyascii
from nicknames import NickNamer
from rapidfuzz.distance import OSA

# Spellings of one sound, applied in order. Vowels are kept: Ellison is not Allison.
_ONE_SOUND = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^mac(?=[^aeiouk]..)", "mc"),
        (r"(.)\1\1+", r"\1"),
        (r"(?<=[^aeiougq])([aou])e(?=[^aeiou]\w\w)", r"\1"),  # Mueller is Müller.
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"(?<=ste)ph(?=en)", "v"),
        (r"ph", "f"),
        (r"(?<=...)(eys|ies)$", "is"),
        (r"ie(?=r[cs])|ea(?=r[cs])", "E"),
        (r"(?<=.)eye|(?<=.)eie", "ie"),
        (r"(?<=[^aeiou])[ae](?=rr[iy])", "e"),
        (r"^geof", "jef"),
        (r"^g(?=[ei][^bl])", "j"),
        (r"ch(?=[rl])|(?<=[ai])ch(?=ola|ael|ary)|ck|cq|c(?![eiyh])|q", "k"),
        (r"c(?=[eiy])|z", "s"),
        (r"x", "ks"),
        (r"(?<=m)p(?=s)", ""),
        (r"^th(?=om|eres)", "t"),
        (r"(?<=[rw])h|(?<=[aeiou])h(?![aeiouy])", ""),
        (r"(?<=...)(eigh|eig|ey|ie|ee|i)$", "y"),
        (r"(?<=[^aeiou])(\w)e$", r"\1"),
        (r"(?<=ai\w)e$|(?<=ay\w)e$|(?<=[aeo][aeiouw]\w)e$", ""),
        (r"(?<=.)y", "i"),
        (r"ea(?=[^r])|ei(?=[dlt])|ee", "E"),
        (r"ai(?=\w)e?", "A"),
        (r"a([^aeiou])e$", r"A\1"),
        (r"([^aeiou])\1", r"\1"),
    )
]

# Names that sound the same, though no rule of spelling says so.
_IRREGULAR_HOMOPHONES = """
    ian iain, graham graeme grahame, reece rhys reese rees, shawn sean shaun, hugh huw hew,
    mohammed muhammad mohamed mohammad muhammed, stuart stewart, neil neal niall, aaron aron,
    alan allan allen alun, rachel rachael, michael micheal, katherine kathryn catherine cathryn,
    isabel isobel isabelle, leslie lesley, francis frances, lewis louis luis, sian shan,
    neve niamh, shivon siobhan, kira keira ciara, kieran ciaran keiran, owen eoin eoghan,
    zoe zoey, chloe cloe, teresa theresa, antony anthony, lawrence laurence, gail gale gayle,
    hughes hews, moore more muir, shaw shore, lloyd loyd, johnson jonson, weir weer,
    nguyen nwin, burns byrnes, burn byrne, barry barrie, kerr cur, cook koch, pugh pew
"""

# Letters whose spoken names are easily confused on a telephone.
_CONFUSED_LETTERS = ("bcdegptvz", "fsx", "mn", "ajkh", "iyr", "qu", "lo")
_LETTERS_PER_SLIP = 4


def letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", anyascii(name).lower())


@cache
def _irregular() -> dict[str, str]:
    groups = (group.split() for group in _IRREGULAR_HOMOPHONES.split(","))
    return {name: group[0] for group in groups for name in group}


def sound(name: str) -> str:
    key = _irregular().get(letters(name), letters(name))
    for pattern, replacement in _ONE_SOUND:
        key = pattern.sub(replacement, key)
    return key


def same(heard: str, recorded: str) -> bool:
    return bool(letters(heard)) and sound(heard) == sound(recorded)


@cache
def _nicknames() -> NickNamer:
    return NickNamer()


def is_nickname(heard: str, recorded: str) -> bool:
    heard, recorded = letters(heard), letters(recorded)
    namer = _nicknames()
    return heard in namer.nicknames_of(recorded) or recorded in namer.nicknames_of(heard)


def spells(heard: str, recorded: str) -> bool:
    """The same letters, but for one slip between letters that sound alike."""
    recorded = letters(recorded)
    if len(heard) != len(recorded):
        return False
    slips = [{a, b} for a, b in zip(heard, recorded, strict=True) if a != b]
    return len(slips) <= min(1, len(recorded) // _LETTERS_PER_SLIP) and all(
        any(slip <= set(group) for group in _CONFUSED_LETTERS) for slip in slips
    )


def nearly_spells(heard: str, recorded: str) -> bool:
    """The same letters, but for doubling and a slip of any kind in every four."""
    heard, recorded = (re.sub(r"(.)\1+", r"\1", letters(each)) for each in (heard, recorded))
    return OSA.distance(heard, recorded) <= min(2, len(recorded) // _LETTERS_PER_SLIP)


def near(heard: str, recorded: str) -> bool:
    heard, recorded = letters(heard), letters(recorded)
    return bool(heard and recorded) and (
        OSA.normalized_similarity(sound(heard), sound(recorded)) >= 0.6
        or jellyfish.metaphone(heard) == jellyfish.metaphone(recorded)
        or jellyfish.soundex(heard) == jellyfish.soundex(recorded)
        or is_nickname(heard, recorded)
    )
