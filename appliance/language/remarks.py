"""Reads what a surgery says, against the order. A name counts only if it is the very same."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz import fuzz

from appliance.clinic import names
from appliance.clinic.medicines import ItemOutcome, Medicine, Order
from appliance.language.answers import AnswerReader
from appliance.language.menus import MenuReader
from appliance.language.pack import Pack
from appliance.language.references import References
from appliance.language.text import Normaliser, words_of
from appliance.talk.acts import Act, Answer
from appliance.talk.expectation import Ask
from appliance.talk.remarks import Remark, Sign

_ALIKE, _MOST_SPLIT = 60, 4
_SLOWEST_MS_A_LETTER, _SPARE_MS = 75, 450


@dataclass(frozen=True)
class Hearing:
    text: str
    asks: Ask
    speech_ms: int = 0
    earlier: str = ""  # What a menu has said since the last choice.


class RemarkReader:
    def __init__(self, pack: Pack) -> None:
        data = pack.orders
        self._normalise, self._answers = Normaliser(pack), AnswerReader(pack)
        self._menus, self._references = MenuReader(pack), References(pack)
        self._signs, self._problems, self._units = (
            pack.compile_table(data[table]) for table in ("signs", "problems", "units")
        )
        self._point, self._places = data["point"], set(data["places"])
        self._agreement = pack.compile(*data["signs"][Sign.GO_ON], *pack.phrases["answers"]["yes"])
        self._agreeable = pack.word_set(f"{pack.words['agreeable_words']} {data['ordinary_words']}")
        self._plain = pack.word_set(data["plain_words"])
        self._medicines = set(map(names.sound, data["medicines"].split()))
        self._ordinary = pack.function_words | self._agreeable

    def read(self, heard: Hearing, order: Order, item: int) -> Act:
        said, asks, text = heard.text, heard.asks, self._normalise(heard.text)
        signs = {Sign(name) for name, pattern in self._signs.items() if pattern.search(text)}
        if asks is Ask.SURGERY and self._is_elsewhere(text, order):
            signs.add(Sign.OTHER_PLACE)
        problems = (ItemOutcome(name) for name, each in self._problems.items() if each.search(text))
        remark = Remark(frozenset(signs), problem=next(problems, None))
        if asks in (Ask.MENU, Ask.SURGERY):
            menu = self._normalise(f"{heard.earlier} {said}")
            remark = replace(remark, options=self._menus.options(menu))
        elif asks is Ask.REFERENCE:
            remark = replace(remark, reference=self._references.read(said))
        remark, rest = self._against(remark, text, order, item, asks)
        # A recogniser may leave out a word that it cannot spell, and write only "yes".
        letters = len(names.letters(said)) + 6 * sum(map(str.isdigit, said))
        if heard.speech_ms > _SPARE_MS + _SLOWEST_MS_A_LETTER * letters:
            remark = replace(remark, has_strange_words=True)
        answer = self._answer(rest, Sign.GO_ON in signs and asks is not Ask.SURGERY)
        is_blank = not answer and Remark() == replace(
            remark, has_strange_words=False, has_unknown_words=False
        )
        backchannel = self._answers.is_backchannel(text)
        if asks is Ask.REFERENCE and self._references.may_go_on(said):
            return Act(said, answer=answer, remark=remark, unfinished=True)
        if is_blank and (asks is not Ask.ITEM or not remark.has_strange_words):
            return Act(said, backchannel=backchannel)
        return Act(said, answer=answer, backchannel=backchannel, remark=remark)

    def _answer(self, rest: str, goes_on: bool) -> Answer | None:
        """Strange words are the remark's business: only a word of doubt qualifies a yes here."""
        answer = self._answers.read(self._signs[Sign.GO_ON].sub("#", rest), "", has_details=False)
        is_agreeable = answer is Answer.QUALIFIED or (goes_on and not answer)
        return Answer.YES if is_agreeable and not self._answers.has_doubt(rest) else answer

    def _is_elsewhere(self, text: str, order: Order) -> bool:
        words, own = words_of(text), set(words_of(self._normalise(order.surgery.name)))
        names_a_place = any(
            word in self._places - {"the"} and before not in self._ordinary
            for before, word in pairwise(words)
        )
        heard = {"".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2)}
        is_ours = any(
            names.near(word, part) for word in heard for part in own - self._places or own
        )
        return names_a_place and not is_ours

    def _against(
        self, remark: Remark, text: str, order: Order, item: int, asks: Ask
    ) -> tuple[Remark, str]:
        """Also the text, without the names and amounts that it explains."""
        words, named = re.sub(rf"(?<=\d) {self._point} (?=\d)", ".", text).split(), []
        # The longest name first and, of two strengths of one medicine, the one in hand.
        items = sorted(enumerate(order.medicines), key=lambda m: (-len(m[1].name), m[0] != item))
        for index, medicine in items:
            wanted = words_of(self._normalise(medicine.name))
            if _take(words, "".join(wanted)):
                named.append(index)
        medicine = order.medicines[item if item in named or not named else named[0]]
        amounts, own = set(self._amounts(words)), self._own_amounts(medicine)
        units = {unit for _, unit in own}
        own |= {("", unit) for unit in units} | {(number, "") for number, _ in own}
        theirs = f"{order.resident.name} {medicine.strength} {medicine.quantity}"
        theirs_words = set(self._normalise(theirs).split())
        known = self._ordinary | theirs_words
        rest = [word for word in words if not self._unit(word) and not word[0].isdigit()]
        spoken = [word for word in rest if word.isalpha()]
        unknown = [word for word in spoken if word not in known]
        # Ordinary words too: "act on us" may be a name.
        name = names.letters(medicine.name)
        is_alike = any(fuzz.ratio(run, name) >= _ALIKE for run in _runs(spoken) if run not in known)
        # A rare name may come out as a string of common words, so a yes must be only a yes.
        left = self._agreement.sub("#", " ".join(spoken)).replace("#", "").split()
        is_plain = {*left} <= self._plain | theirs_words
        remark = replace(
            remark,
            named=tuple(named),
            other_medicine=any(names.sound(run) in self._medicines for run in _runs(unknown)),
            sounds_alike=is_alike,
            has_unknown_words=bool(unknown),
            says_amount=bool(amounts),
            wrong_amount=bool(amounts - own) and (asks is Ask.ITEM or any(u for _, u in amounts)),
            has_strange_words=is_alike or not is_plain,
        )
        return remark, " ".join(rest)

    def _unit(self, word: str) -> str:
        return next((unit for unit, pattern in self._units.items() if pattern.fullmatch(word)), "")

    def _amounts(self, words: list[str]) -> Iterator[tuple[str, str]]:
        """Each number with its unit. Either may be empty."""
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
            if word[0].isdigit():
                yield from ((part, self._unit(after)) for part in word.split("/"))
            elif self._unit(word) and not before[:1].isdigit():
                yield "", self._unit(word)

    def _own_amounts(self, medicine: Medicine) -> set[tuple[str, str]]:
        return set(
            self._amounts(self._normalise(f"{medicine.strength} , {medicine.quantity}").split())
        )


def _runs(words: list[str]) -> Iterator[str]:
    """A recogniser splits a long name: "am low dipine"."""
    return ("".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3))


def _take(words: list[str], name: str) -> bool:
    """Blanks each place where the name is said, in however many pieces."""
    found = False
    for at in range(len(words)):
        for end in range(at + 1, min(len(words), at + _MOST_SPLIT + len(name) // 6) + 1):
            run = "".join(words[at:end])
            is_sound = run.isalpha() and name.isalpha() and names.same(run, name)
            if run == name or is_sound:
                words[at:end], found = ["#"] * (end - at), True
                break
    return found
