"""Reads yes and no. A yes counts only if the words that come with it are harmless (R5)."""

from appliance.language.pack import Pack
from appliance.language.text import words_of
from appliance.talk.acts import Answer

_WORDS_PER_UNKNOWN = 4  # A long yes may have a turn of phrase that is not listed.


class AnswerReader:
    def __init__(self, pack: Pack) -> None:
        self._patterns = pack.compile_table(pack.phrases["answers"])
        self._agreeable = pack.function_words | pack.word_set(pack.words["agreeable_words"])

    def read(
        self, statement: str, question: str, *, has_details: bool, consent: bool = False
    ) -> Answer | None:
        """`statement` has its dates, names and other understood words blanked out."""
        patterns = self._patterns
        rest = patterns["harmless"].sub("#", statement)
        says_yes = patterns["yes"].search(patterns["no"].sub("#", rest)) or (
            rest != statement and patterns["yes"].search(statement)
        )
        if no := patterns["no"].search(rest):
            starts_with_yes = says_yes and says_yes.start() == 0 < no.start()
            return Answer.QUALIFIED if starts_with_yes else Answer.NO
        if not says_yes:
            return Answer.NO if has_details and patterns["qualifier"].search(rest) else None
        unknown = set(words_of(patterns["yes"].sub("#", rest))) - self._agreeable
        doubts = patterns["qualifier"].search(rest) or patterns["changing_question"].search(
            question
        )
        tolerated = len(words_of(statement)) // _WORDS_PER_UNKNOWN
        if len(unknown) > tolerated or doubts or patterns["asked_back"].search(statement):
            return Answer.QUALIFIED
        if unknown and consent:  # It may be "yes, that is going to be difficult".
            return Answer.QUALIFIED if has_details else None
        return Answer.YES_TO_DETAILS if has_details else Answer.YES

    def has_doubt(self, text: str) -> bool:
        rest = self._patterns["harmless"].sub("#", text)
        return bool(self._patterns["qualifier"].search(rest) or self._patterns["no"].search(rest))

    def is_backchannel(self, text: str) -> bool:
        return bool(self._patterns["backchannel"].search(text))

    def is_thanks(self, text: str) -> bool:
        return bool(self._patterns["thanks"].search(text))
