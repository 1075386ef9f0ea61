"""Writes number words as digits. The words come from Unicode's CLDR, so no pack lists them."""

import re
from collections.abc import Iterator
from functools import cache

from anyascii import anyascii
from unicode_rbnf import RbnfEngine

from appliance.language.pack import Pack

_CARDINALS = (*range(1001), *range(1900, 2100))
_ORDINALS = range(100)
_MOST_WORDS = 8


@cache
def _spellings(language: str, rule_sets: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    engine, spellings = RbnfEngine.for_language(language), dict[tuple[str, ...], str]()
    for rules in rule_sets:
        numbers, ending = (_ORDINALS, "th") if "ordinal" in rules else (_CARDINALS, "")
        for number in numbers:
            spelled = anyascii("".join(engine.iter_format_number(number, rules))).lower()
            spellings.setdefault(tuple(re.findall("[a-z]+", spelled)), f"{number}{ending}")
    return spellings


class Numbers:
    def __init__(self, pack: Pack) -> None:
        data = pack.words["numbers"]
        spellings = _spellings(pack.language, tuple(data["rule_sets"]))
        # Without spaces, because a recogniser may write "sieben und zwanzig".
        self._digits = {"".join(words): digits for words, digits in spellings.items()}
        self._not_alone, self._zeros = set(data["not_alone"]), data["zero_between_digits"]
        self._repeats: dict[str, int] = pack.words["repeats"]
        self.words = [
            words[0]
            for words, digits in spellings.items()
            if len(words) == 1 and len(digits.removesuffix("th")) < 3
        ]

    def in_digits(self, tokens: list[str]) -> list[str]:
        """ "Nineteen fifty two" is "19 52": what the groups add up to depends on the question."""
        out: list[str] = []
        found = list(self._longest_numbers(tokens))
        for token, following in zip(found, [*found[1:], ""], strict=False):
            previous = out[-1] if out else ""
            is_beside_digits = previous.isdigit() or (following.isdigit() and following != "1")
            if token in self._zeros and (is_beside_digits or previous in self._repeats):
                token = "0"
            if previous in self._repeats and token.isdigit() and len(token) == 1:
                out += [token] * self._repeats[out.pop()]
            else:
                out.append(token)
        return out

    def _longest_numbers(self, tokens: list[str]) -> Iterator[str]:
        at = 0
        while at < len(tokens):
            longest = min(_MOST_WORDS, len(tokens) - at) if tokens[at] in self._digits else 0
            for count in range(longest, tokens[at] in self._not_alone, -1):
                if digits := self._digits.get("".join(tokens[at : at + count])):
                    yield digits
                    at += count
                    break
            else:
                yield tokens[at]
                at += 1
