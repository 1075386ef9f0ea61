"""Separates a question about the clinic from whatever else an utterance says."""

from collections.abc import Callable

from appliance.language.pack import Pack


class QuestionSplitter:
    def __init__(self, pack: Pack) -> None:
        forms = pack.phrases["questions"]
        self._asks = pack.compile(*forms["asks"])
        self._clause_start = pack.compile(*forms["clause_start"])
        self._about_clinic = pack.compile(*forms["about_clinic"])
        self._addresses_clinic = pack.compile(*forms["addresses_clinic"])
        self._availability = pack.compile(*forms["availability"])

    def split(self, text: str, is_known: Callable[[str], bool]) -> tuple[str, str]:
        """The text without its questions about the clinic, and those questions."""
        clauses = self._clauses(text)
        asked = [self._asks.search(clause) and not is_known(clause) for clause in clauses]
        kept, questions = (
            " ".join(
                c for c, is_asked in zip(clauses, asked, strict=True) if bool(is_asked) is wanted
            )
            for wanted in (False, True)
        )
        return kept, questions

    def without_questions(self, text: str) -> str:
        return self.split(text, lambda _: False)[0]

    def is_question(self, text: str) -> bool:
        return any(map(self._asks.search, self._clauses(text)))

    def is_about_clinic(self, text: str) -> bool:
        return bool(self._about_clinic.search(text))

    def addresses_clinic(self, text: str) -> bool:
        return bool(self._addresses_clinic.search(text))

    def asks_for_time(self, text: str) -> bool:
        return bool(self._availability.search(text))

    def _clauses(self, text: str) -> list[str]:
        starts = sorted({0, *(match.start() for match in self._clause_start.finditer(text))})
        ends = [*starts[1:], len(text)]
        return [text[start:end].strip() for start, end in zip(starts, ends, strict=True)]
