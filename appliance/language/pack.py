"""Loads a language's data files and compiles their patterns."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from appliance.errors import UserError

PACKS = Path(__file__).parent / "packs"
Pattern = re.Pattern[str]

_FILES = ("words", "when", "phrases", "urgency", "lines", "examples", "documents", "orders")
_GAPS = {" ~~ ": r"(?: \S+){0,12}? ", " ~ ": r"(?: [^ .?]+){0,4}? "}


class Pack:
    def __init__(self, locale: str) -> None:
        folder = PACKS / locale.split("-")[0]
        self.locale = locale
        (
            self.words,
            self.when,
            self.phrases,
            self.urgency,
            self.lines,
            self.examples,
            self.documents,
            self.orders,
        ) = (
            yaml.load((folder / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader)
            for name in _FILES
        )
        self.day_first: bool = self.words["locales"][locale]["day_first"]
        self.function_words = self.word_set(self.words["function_words"])
        self.macros: dict[str, str] = {
            "month": "|".join(self.words["months"]),
            "weekday": "|".join(self.words["weekdays"]),
            "fixed_day": "|".join(self.words["fixed_days"]),
            "service": "SERVICE",  # The reader writes this over each service that it finds.
            **self.when["macros"],
            **self.phrases["macros"],
            **self.urgency["macros"],
        }

    @staticmethod
    def word_set(words: str) -> frozenset[str]:
        return frozenset(words.split())

    def compile(self, *alternatives: str) -> Pattern:
        """One pattern that matches any alternative, as whole words."""
        pattern = "|".join(alternatives)
        while (expanded := re.sub(r"(?<!\?P)<(\w+)>", self._macro, pattern)) != pattern:
            pattern = expanded
        for gap, meaning in _GAPS.items():
            pattern = pattern.replace(gap, meaning)
        return re.compile(rf"(?<![\w:])(?:{pattern})(?:(?<= )|(?![\w:]))")

    def compile_each(self, alternatives: Iterable[str]) -> list[Pattern]:
        return [self.compile(pattern) for pattern in alternatives]

    def compile_table(self, table: Mapping[str, Any]) -> dict[str, Pattern]:
        return {name: self.compile(*alternatives) for name, alternatives in table.items()}

    def index_in(self, table: str, word: str) -> int:
        names: Iterable[str] = self.words[table]
        return next(index for index, name in enumerate(names) if re.fullmatch(name, word))

    def _macro(self, reference: re.Match[str]) -> str:
        return f"(?:{self.macros[reference[1]]})"


@cache
def locales() -> tuple[str, ...]:
    files = sorted(PACKS.glob("*/words.yaml"))
    packs = (yaml.load(file.read_text("utf-8"), yaml.CSafeLoader) for file in files)
    return tuple(locale for words in packs for locale in words["locales"])


@cache
def load_pack(locale: str) -> Pack:
    known = {name.lower(): name for name in locales()}
    name = known.get(locale.lower().replace("_", "-"))
    if name is None:
        raise UserError(f"There is no locale {locale!r}. Choose from: {', '.join(locales())}.")
    return Pack(name)
