"""The first tier of understanding: phrase data and the date grammar, told what was asked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeVar

from appliance.clinic.diary import Catalogue
from appliance.language.answers import AnswerReader
from appliance.language.mentions import SERVICE_MARK, MentionReader
from appliance.language.pack import Pack, Pattern
from appliance.language.personal import PersonalReader
from appliance.language.questions import QuestionSplitter
from appliance.language.text import Normaliser, words_of
from appliance.language.urgency import Signs, UrgencyReader
from appliance.language.when import WhenReader
from appliance.talk.acts import DIARY_INTENTS, Act, Answer, Control, Intent, Pick, Route, Urgency
from appliance.talk.expectation import KEYPAD_ASKS, Ask, Expectation

T = TypeVar("T")
_SHORT_UTTERANCE_WORDS = 7
_MISHEARD_WORDS = 3


@dataclass(frozen=True)
class Reading:
    """`unexplained` counts the words that no pattern accounted for."""

    act: Act
    unexplained: int = 0
    signs: Signs = Signs()  # noqa: RUF009 - frozen
    addresses_clinic: bool = False  # "Do you have...?"


class Reader:
    def __init__(
        self, pack: Pack, catalogue: Catalogue, also_called: Mapping[str, Sequence[str]]
    ) -> None:
        phrases = pack.phrases
        self._normalise, self._when = Normaliser(pack), WhenReader(pack)
        self._urgency, self._answers = UrgencyReader(pack), AnswerReader(pack)
        self._personal = PersonalReader(pack)
        self._mentions = MentionReader(pack, catalogue, also_called)
        self._routes, self._controls, self._intents, self._picks, self._wrong = (
            pack.compile_table(phrases[table])
            for table in ("routes", "controls", "intents", "picks", "wrong")
        )
        self._negated = pack.compile(*phrases["negated"])
        self._asks_for_more = pack.compile(*phrases["asks_for_more"])
        self._plain = pack.function_words | pack.word_set(phrases["questions"]["request_words"])
        self._plain |= {SERVICE_MARK}
        self._dangling = pack.compile(*pack.words["dangling"])
        self._relative = pack.compile("<relative>")
        self._not_dangling = pack.compile(*pack.words["not_dangling"])
        self._questions = QuestionSplitter(pack)

    def read(self, said: str, expectation: Expectation, now: datetime) -> Reading:
        asks = expectation.asks
        text = self._normalise(said, dictated=asks in KEYPAD_ASKS)
        signs = self._urgency.read(text, may_start_with_no=asks is Ask.YES_NO)
        route, control = self._first(self._routes, text), _first(self._controls, text)
        dangles = bool(self._dangling.search(text)) and not self._not_dangling.search(text)
        act = Act(
            said.strip(),
            urgency=signs.urgency,
            route=Route(route) if route else None,
            control=Control(control) if control else None,
            backchannel=self._answers.is_backchannel(text),
            unfinished=dangles or said.rstrip().endswith(("...", "-")),
        )
        if asks is Ask.MESSAGE:
            return self._message(act, text, signs)
        if not (act.urgency or act.route or act.control) and not self._is_request(text, asks):
            detail = self._personal.answer(act, text, asks, now.date())
            if detail and not (signs.symptom and len(words_of(text)) > 2):
                extra = sum(
                    w.isalpha() and len(w) > 2 and w not in self._plain for w in words_of(text)
                )
                extra -= 3 if detail.name else 1 if detail.birth_date else 0
                unfinished = detail.unfinished or act.unfinished
                return Reading(replace(detail, unfinished=unfinished), max(0, extra), signs)
        return self._open_reading(act, text, expectation, now, signs)

    def denies_a_symptom(self, said: str) -> bool:
        return self._urgency.read(self._normalise(said), may_start_with_no=False).denied

    def _message(self, act: Act, text: str, signs: Signs) -> Reading:
        """In a message, "tell the receptionist to repeat it" is only part of the message."""
        count = len(words_of(text))
        if count > _SHORT_UTTERANCE_WORDS:
            act = replace(act, route=None, control=None)
        declines = count <= 3 and self._answers.read(text, "", has_details=False) is Answer.NO
        return Reading(replace(act, answer=Answer.NO if declines else None), count, signs)

    def _is_request(self, text: str, asks: Ask) -> bool:
        if asks not in (Ask.NAME, Ask.SPELLING):
            return False
        marked = self._mentions.read(text, Ask.NAME)
        # Price is a surname, and "price" alone is no question.
        intent = self._first(self._intents, marked.text)
        return bool(marked.services) or intent not in (None, Intent.PRICE)

    def _open_reading(
        self, act: Act, text: str, expectation: Expectation, now: datetime, signs: Signs
    ) -> Reading:
        asks = expectation.asks
        whole = self._mentions.read(text, asks).text
        text, question = self._questions.split(text, lambda part: self._is_known(part, asks, now))
        act, text = self._personal.volunteered(act, text, now.date())
        named = self._mentions.read(text, asks)
        intents = [Intent(name) for name in self._all(self._intents, named.text)]
        if any(intent in intents for intent in (Intent.MOVE, Intent.CANCEL, Intent.LOOKUP)):
            intents = [intent for intent in intents if intent is not Intent.BOOK]
        intents.sort(key=lambda intent: intent not in DIARY_INTENTS)
        intents += [Intent.QUESTION] if question else []
        pick, rest = self._pick(named.text, expectation)
        expects_time = asks is Ask.WHEN or (asks in (Ask.CLINICIAN, Ask.YES_NO) and len(rest) < 32)
        moving = Intent.MOVE in intents and asks in (Ask.INTENT, Ask.PATIENT)
        found = self._when.read(rest, now, expected=expects_time, moving=moving)
        when = found.when
        if asks in KEYPAD_ASKS and when and not self._questions.asks_for_time(text):
            when = None  # Half a date of birth is no wish to come on that day.
        wrong = _first(self._wrong, named.text)
        subject = act.subject or self._personal.subject(named.text)
        act = replace(
            act,
            question=question,
            services=tuple(named.services),
            similar_services=named.similar_services,
            clinician=named.clinician,
            not_clinician=named.not_clinician,
            unknown_clinician=named.unknown_clinician,
            site=named.site,
            when=when,
            old_when=found.old_when,
            pick=pick,
            subject=subject,
            wrong=Ask(wrong) if wrong else None,
            thanks=self._answers.is_thanks(text) and not question,
        )
        rest = found.rest
        for intent in intents:
            rest = self._intents[intent].sub("#", rest) if intent in self._intents else rest
        details = bool(when or pick or act.services or act.clinician or act.site or act.name)
        statement = rest.replace(SERVICE_MARK, "#")
        if Intent.PRICE in intents:
            statement = self._questions.without_questions(statement)
        answer = self._answers.read(
            statement, question, has_details=details, consent=expectation.consent
        )
        if (
            pick
            and answer is not Answer.NO
            and self._answers.read(named.text, question, has_details=False) is Answer.NO
        ):
            answer = Answer.NO
        if answer is None and asks is Ask.YES_NO and rest != found.rest:
            answer = self._answers.read(
                found.rest, question, has_details=details, consent=expectation.consent
            )
        unexplained = sum(w not in self._plain for w in words_of(self._relative.sub("#", rest)))
        if answer in (Answer.YES, Answer.YES_TO_DETAILS):
            unexplained = 0
        if not intents and asks is Ask.INTENT and self._implies_booking(act, unexplained, signs):
            intents = [Intent.BOOK]
        elif not intents and asks is Ask.INTENT and when and self._questions.is_question(text):
            intents = [Intent.BOOK if self._questions.asks_for_time(text) else Intent.QUESTION]
        elif (
            not intents
            and asks is Ask.INTENT
            and text.endswith("?")
            and unexplained
            and not (act.control or act.route)
        ):
            intents, answer = [Intent.QUESTION], None
        if intents == [Intent.QUESTION] and not details:
            act = replace(act, question=act.text)  # What led up to it is part of the question.
        act = replace(act, answer=answer, intent=_at(intents, 0), aside=_at(intents, 1))
        is_reason = act.intent in DIARY_INTENTS or asks is Ask.SERVICE or signs.ordinary_reason
        if (
            signs.symptom
            and not is_reason
            and not act.urgency
            and not self._questions.is_about_clinic(whole)
        ):
            act = replace(act, urgency=Urgency.CLINICAL)
        return Reading(
            act,
            unexplained + len(words_of(question)),
            signs,
            self._questions.addresses_clinic(whole),
        )

    def _is_known(self, clause: str, asks: Ask, now: datetime) -> bool:
        """Whether a question is really one of the requests that the patterns understand."""
        named = self._mentions.read(clause, Ask.INTENT)
        if _first(self._controls, clause) or _first(self._routes, clause):
            return True
        intent = _first(self._intents, named.text)
        if self._questions.is_about_clinic(named.text):
            return intent in (Intent.LOOKUP, Intent.INSURANCE, Intent.MESSAGE)
        if intent or _first(self._picks, clause) not in (None, Pick.ANY, Pick.DESCRIBED):
            return True
        found = self._when.read(named.text, now, expected=True)
        has_detail = found.when or named.services or named.clinician or named.unknown_clinician
        is_plain = set(words_of(found.rest)) <= self._plain
        is_request = self._questions.asks_for_time(clause)
        is_vague = not (found.when and named.services)
        if asks is Ask.INTENT and is_vague and len(set(words_of(found.rest)) - self._plain) > 1:
            return False  # "Do you have a Halloween candy buyback?" asks for no day.
        if found.when:
            return True
        return bool(
            (has_detail and (is_plain or is_request))
            or (is_plain and is_request)
            or len(words_of(clause)) < 2
        )

    @staticmethod
    def _implies_booking(act: Act, unexplained: int, signs: Signs) -> bool:
        named = (act.services, act.similar_services, act.clinician, act.when, act.new_patient)
        names_something = any(named) or act.unknown_clinician
        tolerated = _MISHEARD_WORDS if act.services and act.when else act.unknown_clinician
        return signs.ordinary_reason or (names_something and unexplained <= tolerated)

    def _pick(self, text: str, expectation: Expectation) -> tuple[Pick | None, str]:
        if expectation.asks not in (Ask.WHEN, Ask.CLINICIAN, Ask.YES_NO, Ask.NAME, Ask.INTENT):
            return None, text
        has_choices = expectation.offers or expectation.asks is Ask.CLINICIAN
        for name, pattern in self._picks.items():
            pick, match = Pick(name), pattern.search(text)
            if match is None or self._is_negated(text, match):
                continue
            is_position = pick in _POSITIONS
            if is_position and (not has_choices or self._asks_for_more.search(text)):
                continue
            if expectation.asks is Ask.INTENT and pick is not Pick.ANY:
                continue
            return pick, text if pick is Pick.DESCRIBED else pattern.sub("#", text)
        return None, text

    def _is_negated(self, text: str, match: re.Match[str]) -> bool:
        return bool(self._negated.search(text[max(0, match.start() - 40) : match.start()].strip()))

    def _all(self, table: Mapping[str, Pattern], text: str) -> list[str]:
        return [
            name
            for name, pattern in table.items()
            if any(not self._is_negated(text, match) for match in pattern.finditer(text))
        ]

    def _first(self, table: Mapping[str, Pattern], text: str) -> str | None:
        return _at(self._all(table, text), 0)


_POSITIONS = frozenset(
    {Pick.FIRST, Pick.SECOND, Pick.THIRD, Pick.FOURTH, Pick.FIFTH, Pick.MIDDLE, Pick.LAST}
)


def _first(table: Mapping[str, Pattern], text: str) -> str | None:
    return next((name for name, pattern in table.items() if pattern.search(text)), None)


def _at(items: Sequence[T], index: int) -> T | None:
    return items[index] if index < len(items) else None
