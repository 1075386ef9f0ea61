"""Loads a language's data files and compiles their patterns."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from appliance.clinic.diary import Service
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.errors import UserError

PACKS = Path(__file__).parent / "packs"
Pattern = re.Pattern[str]

_GAPS = {" ~~ ": r"(?: \S+){0,12}? ", " ~ ": r"(?: [^ .?]+){0,4}? "}
_MOST_MACRO_DEPTH = 8
_LOOK_AROUND = re.compile(r"\(\?<?[=!](?:[^()]|\([^()]*\))*\)")


class _File:
    """One of a pack's files, read when it is first used."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, pack: "Pack", owner: type) -> Any:
        return _read(pack.folder / f"{self._name}.yaml")


@cache
def _read(path: Path) -> Any:
    import yaml

    try:
        return yaml.load(path.read_text("utf-8-sig"), yaml.CSafeLoader)
    except (OSError, UnicodeDecodeError, yaml.YAMLError) as error:
        raise UserError(f"{path} cannot be read: {error}") from error


class Pack:
    words, when, phrases, urgency = _File(), _File(), _File(), _File()
    lines, documents = _File(), _File()
    examples, orders = _File(), _File()  # Only the home language has these.

    def __init__(self, folder: Path, country: str) -> None:
        """`country` is the clinic's, whatever the language."""
        self.folder, self.language, self.country = folder, folder.name, country

    def sibling(self, language: str) -> "Pack":
        return load_pack(f"{language}-{self.country}")

    @property
    def day_first(self) -> bool:
        return self.country not in self.words["month_first_in"]

    @cached_property
    def function_words(self) -> frozenset[str]:
        return self.word_set(self.words["function_words"])

    @cached_property
    def macros(self) -> dict[str, str]:
        return {
            "month": "|".join(self.words["months"]),
            "weekday": "|".join(self.words["weekdays"]),
            "fixed_day": "|".join(self.words["fixed_days"]),
            # The readers write these over each service and language that they find.
            "service": "SERVICE",
            "language": "LANGUAGE",
            **self.when["macros"],
            **self.phrases["macros"],
            **self.urgency["macros"],
        }

    @staticmethod
    def word_set(words: str) -> frozenset[str]:
        return frozenset(words.split())

    def compile(self, *alternatives: str) -> Pattern:
        """One pattern that matches any alternative, as whole words."""
        pattern = "|".join(alternatives) or "(?!)"
        for _ in range(_MOST_MACRO_DEPTH):
            pattern = re.sub(r"(?<!\?P)<(\w+)>", self._macro, pattern)
        for gap, meaning in _GAPS.items():
            pattern = pattern.replace(gap, meaning)
        return re.compile(rf"(?<![\w:])(?:{pattern})(?:(?<= )|(?![\w:]))")

    def compile_each(self, alternatives: Iterable[str]) -> list[Pattern]:
        return [self.compile(pattern) for pattern in alternatives]

    def compile_table(self, table: Mapping[str, Any]) -> dict[str, Pattern]:
        return {name: self.compile(*alternatives) for name, alternatives in table.items()}

    def service_name(self, service: Service) -> str:
        """What this language calls a service, if the PMS gives it a common English name."""
        name = " ".join(re.findall(r"\w+", service.name.casefold()))
        return str(self.words["service_names"].get(name, service.name))

    def index_in(self, table: str, word: str) -> int:
        """`word` has already matched, and comes without the words that a name may look for."""
        names = (_LOOK_AROUND.sub("", name) for name in self.words[table])
        return next(index for index, name in enumerate(names) if re.fullmatch(name, word))

    def _macro(self, reference: re.Match[str]) -> str:
        return f"(?:{self.macros[reference[1]]})"


@cache
def languages() -> tuple[str, ...]:
    """Those that have a pack, the home language first."""
    codes = (file.parent.name for file in PACKS.glob("*/words.yaml"))
    return tuple(sorted(codes, key=lambda code: (code != HOME_LANGUAGE, code)))


def language_name(code: str, in_language: str = HOME_LANGUAGE) -> str:
    from babel import Locale

    return str(Locale(in_language).languages.get(code, code))


def pack_code(given: str) -> str:
    """From "es", "es-MX", "Spanish" or "español"."""
    wanted = re.split("[-_]", given.strip().casefold())[0]
    if wanted in languages():
        return wanted
    for code in languages():
        if wanted in (language_name(code).casefold(), language_name(code, code).casefold()):
            return code
    raise UserError(f"There is no pack for {given!r}. Choose from: {', '.join(languages())}.")


@cache
def load_pack(locale: str) -> Pack:
    """`locale` is a language, and the clinic's country if that is not the US: "es-GB"."""
    country = re.split("[-_]", f"{locale}-US")[1].upper().replace("UK", "GB")
    return Pack(PACKS / pack_code(locale), country)
