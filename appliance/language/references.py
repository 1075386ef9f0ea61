"""Reads an order's reference, and spells one out."""

import re

from appliance.language.pack import Pack
from appliance.language.text import Normaliser

LONGEST = 24
_SHORTEST = 3


class References:
    def __init__(self, pack: Pack) -> None:
        self._normalise, self._names = Normaliser(pack), pack.orders["symbols"]
        self._characters = {name: mark for mark, names in self._names.items() for name in names}
        for letter, names in pack.words["letters"].items():
            self._characters[names[0]] = self._characters[f"letter{letter}"] = letter.upper()
        self._dangling = pack.compile(*pack.orders["before_a_reference"])
        self._example = re.compile(rf"\b(\w) {pack.words['letter_example']} \w+", re.IGNORECASE)

    def read(self, said: str) -> str | None:
        """The last run of letters, digits and signs, since a speaker corrects the one before."""
        whole = (run for run in reversed(self._runs(said)) if _SHORTEST <= len(run) <= LONGEST)
        return next((run for run in whole if re.search(r"\d", run)), None)

    def may_go_on(self, said: str) -> bool:
        return bool(self._runs(said)[-1] or self._dangling.search(self._normalise(said)))

    def _runs(self, said: str) -> list[str]:
        text = self._example.sub(lambda letter: letter[1].upper(), said)
        # A recogniser joins spelled characters with hyphens that nobody said.
        text = re.sub(r"(?<!\w)(\w)-|-(\w)(?!\w)", r" \1\2 ", text)
        text = re.sub(r"(?<=[a-z])-(?=[a-z])|(?<=\d),(?=\d{3})|\b[AI](?= [a-z]{2}|')", " ", text)
        text = re.sub(r"(?<![A-Za-z'])(?!OK\b)(?:[A-Z]{1,6}|[b-z])(?![A-Za-z'])", _lettered, text)
        for mark, names in self._names.items():
            text = text.replace(mark, f" {names[0]} ")
        runs = [""]
        for token in self._normalise(text).split():
            if token.isdigit() or token in self._characters:
                runs[-1] += self._characters.get(token, token)
            elif token not in ",.":
                runs.append("")
        return runs

    def spelled(self, reference: str) -> str:
        return ", ".join(self._names.get(character, [character])[0] for character in reference)


def _lettered(letters: re.Match[str]) -> str:
    """Safe from rewrites, which would take "AM" for a time and "DR" for a doctor."""
    return "".join(f" letter{letter} " for letter in letters[0].lower())
