"""What a scripted caller says in another language, from that pack's callers.txt."""

from functools import cache

from appliance.clinic.rules import HOME_LANGUAGE
from appliance.errors import UserError
from appliance.language.identify import known_words
from appliance.language.pack import load_pack


@cache
def _phrases(language: str) -> dict[str, str]:
    rows = (load_pack(language).folder / "callers.txt").read_text("utf-8-sig").splitlines()
    return {row.partition(" = ")[0]: row.partition(" = ")[2] for row in rows if " = " in row}


def in_language(english: str, language: str) -> str:
    """Names and numbers need no entry."""
    if language == HOME_LANGUAGE:
        return english
    if english not in _phrases(language) and known_words(english, HOME_LANGUAGE):
        raise UserError(f"The {language} pack's callers.txt has no line for: {english}")
    return _phrases(language).get(english, english)
