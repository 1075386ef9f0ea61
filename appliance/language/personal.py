"""Reads who a call is about: names, dates of birth, numbers and postcodes."""

import re
from dataclasses import replace
from datetime import date

from anyascii import anyascii

from appliance.clinic.identity import e164
from appliance.clinic.patients import HeardName
from appliance.clinic.rules import REGIONS
from appliance.language.birth_date import BirthDateReader
from appliance.language.pack import Pack
from appliance.language.spelling import Speller
from appliance.language.text import Normaliser, words_of
from appliance.talk.acts import SELF, Act
from appliance.talk.expectation import Ask

_POSTCODE_LENGTHS = range(4, 10)
_USUAL_POSTCODE = r"\d{5}"


class PersonalReader:
    def __init__(self, pack: Pack) -> None:
        phrases, names = pack.phrases, pack.phrases["names"]
        self._pack, self._normalise = pack, Normaliser(pack)
        self._speller, self._births = Speller(pack), BirthDateReader(pack)
        self._introduced = {who: re.compile(form) for who, form in names["introduced"].items()}
        self._born, self._postcode = pack.compile(*names["born"]), pack.compile(*names["postcode"])
        self._date = pack.compile(*names["date"])
        self._date_begins = re.compile(names["date_begins"], re.IGNORECASE)
        forms = (each.postcode for each in REGIONS.values() if each.country == pack.country)
        self._whole_postcode = re.compile(next(forms, _USUAL_POSTCODE))
        self._others = pack.compile_each(phrases["subjects"]["other"])
        self._self = pack.compile(*phrases["subjects"]["self"])
        self._new = pack.compile(*phrases["new_patient"])
        self._existing = pack.compile(*phrases["existing_patient"])
        self._month = pack.compile("<month>")

    def answer(self, act: Act, text: str, asks: Ask, today: date) -> Act | None:
        """The act, if the utterance is simply the personal detail that was asked for."""
        if asks in (Ask.NAME, Ask.SPELLING):
            return self._name_answer(act, text, today)
        if asks is Ask.BIRTH_DATE and (birth := self._births.read(text, today)):
            return replace(act, birth_date=birth.day, unfinished=birth.may_go_on)
        if asks is Ask.PHONE and (digits := self._digits(text)):
            number = e164(digits, self._pack.country)
            return replace(act, digits=digits, unfinished=number is None)
        if asks is Ask.POSTCODE:
            code = self._speller.code(self._postcode.split(text)[-1])
            whole = self._whole_postcode.search(code)
            code = whole[0] if whole else code
            if len(code) in _POSTCODE_LENGTHS and re.search(r"\d", code):
                numeric = code if code.isdigit() else None
                return replace(act, postcode=code, digits=numeric, unfinished=whole is None)
        return None

    def _name_answer(self, act: Act, text: str, today: date) -> Act | None:
        said, birth = anyascii(act.text), None
        if (tail := self._date_begins.search(said)) and re.search(r"\d", text):
            birth = self._births.read(self._normalise(said[tail.start() :]), today)
            said = said[: tail.start()] if birth else said
        name = self._speller.name(said)
        if name is None:
            return None
        # Letters may go on after any pause, and a first name is usually followed by another.
        unfinished = birth.may_go_on if birth else bool(name.spelled) or len(name.words) < 2
        subject = self.subject(text) if self.subject(text) != SELF else None
        return replace(
            act,
            name=name,
            birth_date=birth.day if birth else None,
            subject=subject,
            unfinished=unfinished,
        )

    def _digits(self, text: str) -> str:
        homophones = self._pack.words["number_homophones"]
        tokens = words_of(text)
        numeric = [index for index, token in enumerate(tokens) if token[0].isdigit()]
        if not numeric or self._month.search(text) or len(tokens) > 4 * len(numeric) + 8:
            return ""
        inside = tokens[numeric[0] : numeric[-1] + 1]
        return re.sub(r"\D", "", "".join(homophones.get(token, token) for token in inside))

    def volunteered(self, act: Act, text: str, today: date) -> tuple[Act, str]:
        """Details given without being asked, and the text without them."""
        subject = self.subject(text)
        for who, pattern in self._introduced.items():
            match = next(filter(self._is_name, pattern.finditer(anyascii(act.text))), None)
            if match and (who != "self" or subject in (None, SELF)):
                words = tuple(match[match.lastgroup or 0].lower().split())
                act = replace(act, name=HeardName(words))
                subject = subject or (SELF if who == "self" else None)
            if match:
                text = text.replace(self._normalise(match[match.lastgroup or 0]), "#")
        born = self._born.search(text)
        for candidate in self._date.finditer(text):
            birth = self._births.read(candidate[0], today)
            is_marked = born and 0 <= candidate.start() - born.end() < 8
            if birth and (is_marked or (act.name and birth.day.year < today.year)):
                act = replace(act, birth_date=birth.day)
                text = self._born.sub("#", text.replace(candidate[0], "#"))
                break
        if marker := self._postcode.search(text):
            given = self._whole_postcode.match(self._speller.code(text[marker.end() :]))
            act = replace(act, postcode=given[0] if given else None)
            text = text[: marker.start()] if given else text
        is_new = False if self._existing.search(text) else True if self._new.search(text) else None
        return replace(act, subject=subject, new_patient=is_new), text

    def _is_name(self, match: re.Match[str]) -> bool:
        words = words_of(self._normalise(match[match.lastgroup or 0]))
        pack = self._pack
        not_names = pack.function_words - set(pack.words["name_particles"])
        not_names |= set(pack.words["titles"])
        is_date = len(words) < 2 or any(word[0].isdigit() for word in words)
        return not is_date and not not_names & set(words)

    def subject(self, text: str) -> str | None:
        for pattern in self._others:
            if match := pattern.search(text):
                return str(self._pack.phrases["same_relative"].get(match["who"], match["who"]))
        return SELF if self._self.search(text) else None
