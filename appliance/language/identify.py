"""Which language some words are in, and which one they ask for."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from anyascii import anyascii
from babel import Locale

from appliance.language.pack import language_name, languages, load_pack

LANGUAGE_MARK = "LANGUAGE"
_FEWEST_WORDS, _LEAD = 2, 2
# At the start, a capital may only begin a sentence, so a name there must be all that was said.
_NAME = re.compile(
    r"(?<=\w )[A-Z]\w+(?:(?: [a-z]{1,3}){0,2} [A-Z]\w+)+|^[A-Z]\w+ (?:de|del|van|von) [\w ]+\.?$"
)


def _words(text: str) -> list[str]:
    return re.findall("[a-z]{2,}", anyascii(text).lower())


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield re.sub(r"\{.*?\}|<\w+>|\\\w", " ", data)
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)


@cache
def _vocabulary(language: str) -> frozenset[str]:
    """The words in a pack's own lines and patterns."""
    pack = load_pack(language)
    words = [pack.words[key] for key in ("function_words", "agreeable_words", "months")]
    data = [words, pack.lines["lines"], pack.phrases, pack.urgency, pack.documents["small_talk"]]
    return frozenset(_words(" ".join(_strings(data))))


def known_words(text: str, language: str) -> int:
    return len(set(_words(text)) & _vocabulary(language))


def written_in(text: str) -> str | None:
    """None unless it is plain. Names are left out: "Maria de la Cruz" is in no language."""
    words = set(_words(_NAME.sub("", text)))
    counts = Counter({code: len(words & _vocabulary(code)) for code in languages()})
    (best, _), *others = counts.most_common()
    if len(re.findall(r"\b\w\b", text)) > len(words):
        return None  # Spelling.
    for other, _ in others:
        own, theirs = (
            len((words & _vocabulary(one)) - _vocabulary(two))
            for one, two in ((best, other), (other, best))
        )
        if counts[best] < _FEWEST_WORDS or own <= _LEAD * theirs:
            return None
    return best if 2 * counts[best] >= min(len(words), 12) else None


class Requests:
    """ "Spanish, please" or "¿habla español?", in any pack's words."""

    def __init__(self) -> None:
        self._codes: dict[str, str] = {}
        self._asking, self._alone = [], []
        for pack in map(load_pack, languages()):
            names = Locale(pack.language).languages
            named = {names[code]: code for code in map(str, names) if len(code) == 2}
            named |= {language_name(pack.language, pack.language): pack.language}
            for name, code in (named | pack.words["other_language_names"]).items():
                self._codes.setdefault(anyascii(name).lower(), code)
            self._asking.append(pack.compile(*pack.phrases["language_requests"]["anywhere"]))
            self._alone.append(pack.compile(*pack.phrases["language_requests"]["at_the_start"]))

    def asked_for(self, said: str, *, at_the_start: bool) -> str | None:
        """Later in a call, "French" alone is a surname, and "polish" a treatment."""
        tokens = re.findall(r"[a-z]+|[,.?]", anyascii(said).lower().replace("'", ""))
        for at, token in enumerate(tokens):
            if token in self._codes:
                text = " ".join([*tokens[:at], LANGUAGE_MARK, *tokens[at + 1 :]]).strip(",.? ")
                patterns = (*self._asking, *(self._alone if at_the_start else ()))
                if any(pattern.search(text) for pattern in patterns):
                    return self._codes[token]
        return None
