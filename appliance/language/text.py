"""Normalises an utterance, so that patterns need only one spelling of anything.

The result is lower-case ASCII tokens with single spaces. `,` `.` and `?` are tokens, numbers are
digits, and every ordinal ends in "th".
"""

import re

from anyascii import anyascii
from rapidfuzz import fuzz, process

from appliance.language.pack import Pack

PUNCTUATION = frozenset(",.?")
_SHORTEST_RESPELLED, _CLOSE_SPELLING = 6, 84
_TOKEN = re.compile(r"\d+(?:[:./-]\d+)*(?:th\b)?|[a-z]+|[,.?]")


class Normaliser:
    def __init__(self, pack: Pack) -> None:
        words = pack.words
        self._rewrites = [(re.compile(old), new) for old, new in words["rewrites"]]
        self._cardinals = {word: n for n, word in enumerate(words["cardinals"])} | words["tens"]
        self._ordinals = {word: n for n, word in enumerate(words["ordinals"])}
        self._ordinals |= words["ordinal_tens"]
        months = [month.split("|")[0] for month in words["months"]]
        self._dictated_words: list[str] = [*self._cardinals, *self._ordinals, *months]
        self._scales: dict[str, int] = words["scales"]
        self._repeats: dict[str, int] = words["repeats"]
        self._zeros, self._conjunction = words["zero_between_digits"], words["conjunction"]

    def __call__(self, text: str, *, dictated: bool = False) -> str:
        """In a dictated date or number, a near miss such as "fourthteenth" is put right."""
        text = anyascii(text).lower().replace("`", "'")
        for old, new in self._rewrites:
            text = old.sub(new, text)
        text = re.sub(r"(?<=\d)(st|nd|rd)\b", "th", text)
        text = re.sub(r"[!;]|\.{2,}", ".", text.replace("'", ""))
        tokens = _TOKEN.findall(text)
        return " ".join(self._numbers(list(map(self._respelled, tokens)) if dictated else tokens))

    def _respelled(self, token: str) -> str:
        if len(token) < _SHORTEST_RESPELLED:
            return token
        nearest = process.extractOne(
            token, self._dictated_words, scorer=fuzz.ratio, score_cutoff=_CLOSE_SPELLING
        )
        return nearest[0] if nearest else token

    def _numbers(self, tokens: list[str]) -> list[str]:
        """ "Nineteen fifty two" is "19 52": what the groups add up to depends on the question."""
        out: list[str] = []
        room = 0  # A next number below this adds to the last one.
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
            after_number = bool(out) and out[-1].isdigit()
            before_number = following in self._cardinals or following.isdigit()
            value = self._cardinals.get(token, self._ordinals.get(token))
            if token.isdigit() and room > 10 and len(token) < 3:
                value = int(token)
            if value is not None:
                total = value + (int(out.pop()) if 0 < value < room else 0)
                out.append(f"{total}th" if token in self._ordinals else str(total))
                is_tens = token in self._cardinals and value >= 20
                room = 10 if is_tens else 0
            elif token in self._scales and after_number and len(out[-1]) < 3:
                out[-1], room = str(int(out[-1]) * self._scales[token]), 100
            elif (
                token == self._conjunction and before_number and (room > 10 or out[-1:] == ["2000"])
            ):
                room = 100
            elif token in self._zeros and (after_number or (before_number and following != "1")):
                out.append("0")
                room = 0
            else:
                out.append(token)
                room = 0
        return self._repeated(out)

    def _repeated(self, tokens: list[str]) -> list[str]:
        out: list[str] = []
        for token in tokens:
            digit = "0" if token in self._zeros else token
            if out and out[-1] in self._repeats and digit.isdigit() and len(digit) == 1:
                out += [digit] * self._repeats[out.pop()]
            else:
                out.append(token)
        return out


def blank(text: str, start: int, end: int) -> str:
    """Hides words that have been used, without moving the others."""
    return text[:start] + "#" * (end - start) + text[end:]


def words_of(text: str) -> list[str]:
    return [token for token in text.replace("#", " ").split() if token not in PUNCTUATION]
