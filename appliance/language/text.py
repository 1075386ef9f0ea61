"""Normalises an utterance, so that patterns need only one spelling of anything.

The result is lower-case ASCII tokens with single spaces. `,` `.` and `?` are tokens, numbers are
digits, and every ordinal ends in "th".
"""

import re
import unicodedata

from anyascii import anyascii
from rapidfuzz import fuzz, process

from appliance.language.numbers import Numbers
from appliance.language.pack import Pack

PUNCTUATION = frozenset(",.?")
_SHORTEST_RESPELLED, _CLOSE_SPELLING = 6, 84
_TOKEN = re.compile(r"\d+(?:[:./-]\d+)*(?:th\b)?|[a-z]+|[,.?]")


class Normaliser:
    def __init__(self, pack: Pack) -> None:
        words = pack.words
        self._accented, self._rewrites = (
            [(re.compile(old), new) for old, new in words[table]]
            for table in ("accented_rewrites", "rewrites")
        )
        self._numbers = Numbers(pack)
        months = [month.split("|")[0] for month in words["months"]]
        self._dictated_words: list[str] = [*self._numbers.words, *months]

    def __call__(self, text: str, *, dictated: bool = False) -> str:
        """In a dictated date or number, a near miss such as "fourthteenth" is put right."""
        text = unicodedata.normalize("NFC", text).lower()
        for old, new in self._accented:
            text = old.sub(new, text)
        text = anyascii(text).lower().replace("`", "'").strip()
        for old, new in self._rewrites:
            text = old.sub(new, text)
        text = re.sub(r"[!;]|\.{2,}", ".", text.replace("'", ""))
        tokens = _TOKEN.findall(text)
        tokens = list(map(self._respelled, tokens)) if dictated else tokens
        return " ".join(self._numbers.in_digits(tokens))

    def _respelled(self, token: str) -> str:
        if len(token) < _SHORTEST_RESPELLED:
            return token
        nearest = process.extractOne(
            token, self._dictated_words, scorer=fuzz.ratio, score_cutoff=_CLOSE_SPELLING
        )
        return nearest[0] if nearest else token


def blank(text: str, start: int, end: int) -> str:
    """Hides words that have been used, without moving the others."""
    return text[:start] + "#" * (end - start) + text[end:]


def words_of(text: str) -> list[str]:
    return [token for token in text.replace("#", " ").split() if token not in PUNCTUATION]
