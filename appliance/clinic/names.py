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
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"(?<=ste)ph(?=en)", "v"),
        (r"ph", "f"),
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

# Letters whose spoken names are easily confused on a telephone.
_CONFUSED_LETTERS = ("bcdegptvz", "fsx", "mn", "ajkh", "iyr", "qu", "lo")
_LETTERS_PER_SLIP = 4


def letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", anyascii(name).lower())


def sound(name: str) -> str:
    key = letters(name)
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


def near(heard: str, recorded: str) -> bool:
    heard, recorded = letters(heard), letters(recorded)
    return bool(heard and recorded) and (
        OSA.normalized_similarity(sound(heard), sound(recorded)) >= 0.6
        or jellyfish.metaphone(heard) == jellyfish.metaphone(recorded)
        or jellyfish.soundex(heard) == jellyfish.soundex(recorded)
        or is_nickname(heard, recorded)
    )
