"""Reads names and codes that are spoken, spelled, or some of each."""

import re

from anyascii import anyascii

from appliance.clinic.patients import HeardName
from appliance.language.pack import Pack

_MOST_NAME_WORDS = 6
_FEWEST_LETTERS = 3
_LONGEST_CHUNK = 3  # Recognisers run a few spelled letters together: "j o HN".


class Speller:
    def __init__(self, pack: Pack) -> None:
        words, self._function_words = pack.words, pack.function_words
        self._particles = set(words["name_particles"])
        self._rewrites = [(re.compile(old, re.I), new) for old, new in words["spelling_rewrites"]]
        self._letters = {
            name: letter for letter, names in words["letters"].items() for name in names
        }
        self._code_words = {names[0] for names in words["letters"].values()}
        self._repeats: dict[str, int] = words["repeats"]
        self._silent = set(words["silent_in_spelling"])
        self._example = re.compile(rf"\b(\w+) {words['letter_example']} (\w+)", re.IGNORECASE)
        lead_in = pack.compile(*pack.phrases["names"]["lead_in"])
        self._lead_in = re.compile(lead_in.pattern, re.IGNORECASE)

    def name(self, text: str) -> HeardName | None:
        """The name in an answer, as the caller's own words; None if it is not just a name."""
        text = self._rewritten(anyascii(text))
        tokens = self._tokens(text)
        if sum(len(t) == 1 or t.lower() in self._code_words for t in tokens) >= _FEWEST_LETTERS:
            return self._spelled(text)
        words = [
            word.lower() for word in re.findall(r"[A-Za-z][\w'-]*", self._lead_in.sub(" ", text))
        ]
        # "An", "Do", "He" and "So" are also names, but a sentence has more such words than one.
        inside = self._particles.intersection(words[1:-1])  # "Maria de la Cruz".
        common = [word for word in words if word in self._function_words - inside]
        # A recogniser also writes "right" for Wright, and "you" for Hugh.
        is_name = not common or (len(common) == 1 < len(words) <= 3 and text != text.lower())
        is_name = is_name and not (common and text.rstrip().endswith("?"))
        if not is_name or not 0 < len(words) <= _MOST_NAME_WORDS or re.search(r"\d", text):
            return None
        return HeardName(tuple(words))

    def code(self, normalised: str) -> str:
        """The letters and digits of a postcode."""
        text = self._lead_in.sub(" ", self._rewritten(normalised))
        tokens = self._spoken_letters(re.findall(r"[a-z]+|\d+", text))
        return "".join(t for t in tokens if t.isdigit() or len(t) <= _LONGEST_CHUNK).upper()

    def _rewritten(self, text: str) -> str:
        for old, new in self._rewrites:
            text = old.sub(new, text)
        return self._example.sub(self._exemplified, text)

    def _exemplified(self, match: re.Match[str]) -> str:
        letter, example = match[1].lower(), match[2].lower()
        if len(letter) == 1 or self._letters.get(letter) == example[0]:
            return example[0]  # The example is heard far more surely than the letter.
        return match[0]

    @staticmethod
    def _tokens(text: str) -> list[str]:
        return re.findall(r"[A-Za-z]+(?:'[A-Za-z]{2,})?|\|", text)

    def _spelled(self, text: str) -> HeardName:
        # "J-O-H-N, S-M-I-T-H" is two runs of letters.
        text = re.sub(r"(?<=-\w)[ ,.]+(?=\w-\w)", " | ", text)
        text = self._lead_in.sub(lambda m: m[0] if len(m[0]) < 4 + bool(m.start()) else " | ", text)
        words, runs = [], [""]
        tokens = self._tokens(text)
        capitals = {token.lower() for token in tokens if token.isupper()}
        named = {token.lower() for token in tokens if token.istitle() and len(token) > 2}
        for token in self._spoken_letters([token.lower() for token in tokens]):
            is_chunk = token in capitals or len(token) <= _LONGEST_CHUNK
            if token in named and is_chunk:
                words.append(token)  # "Ann, A N N" or "Jus t i n": it may be either.
            if token != "|" and is_chunk:
                runs[-1] += token
                continue
            runs.append("")
            if token != "|" and token not in self._function_words:
                words.append(token)
        return HeardName(tuple(words[:_MOST_NAME_WORDS]), tuple(run for run in runs if run))

    def _spoken_letters(self, tokens: list[str]) -> list[str]:
        letters: list[str] = []
        for token in tokens:
            letter = self._letters.get(token, token)
            if letters and letters[-1] in self._repeats and len(letter) == 1:
                letters += [letter] * self._repeats[letters.pop()]
            elif token not in self._silent:
                letters.append(letter)
        return letters
