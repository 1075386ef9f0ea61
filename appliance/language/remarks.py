"""Reads what a surgery says, against the order. A name counts only if it is the very same."""

import re
from collections.abc import Iterator
from dataclasses import replace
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
from appliance.talk.expectation import Ask, Expectation
from appliance.talk.remarks import Remark, Sign

_SHORTEST_STRANGE, _ALIKE, _MOST_SPLIT = 5, 50, 4


class RemarkReader:
    def __init__(self, pack: Pack) -> None:
        data = pack.orders
        self._normalise, self._answers = Normaliser(pack), AnswerReader(pack)
        self._menus, self._references = MenuReader(pack), References(pack)
        self._signs, self._problems, self._units = (
            pack.compile_table(data[table]) for table in ("signs", "problems", "units")
        )
        self._point, self._places = data["point"], set(data["places"])
        self._ordinary = pack.function_words | pack.word_set(
            f"{pack.words['agreeable_words']} {data['ordinary_words']}"
        )

    def read(self, said: str, asked: Expectation, order: Order, item: int, earlier: str) -> Act:
        """`earlier` is what a menu has said since the last choice."""
        text = self._normalise(said)
        signs = {Sign(name) for name, pattern in self._signs.items() if pattern.search(text)}
        if asked.asks is Ask.SURGERY and self._is_elsewhere(text, order):
            signs.add(Sign.OTHER_PLACE)
        problem = next((name for name, each in self._problems.items() if each.search(text)), None)
        remark = Remark(frozenset(signs), problem=(problem and ItemOutcome(problem)) or None)
        if asked.asks in (Ask.MENU, Ask.SURGERY):
            remark = replace(
                remark, options=self._menus.options(self._normalise(f"{earlier} {said}"))
            )
        elif asked.asks is Ask.REFERENCE:
            remark = replace(remark, reference=self._references.read(said))
        remark, rest = self._against(remark, text, order, item)
        answer = self._answer(rest, remark, asked)
        is_blank = remark == Remark(has_strange_words=remark.has_strange_words) and not answer
        backchannel = self._answers.is_backchannel(text)
        return Act(
            said, answer=answer, backchannel=backchannel, remark=None if is_blank else remark
        )

    def _answer(self, rest: str, remark: Remark, asked: Expectation) -> Answer | None:
        """Strange words are the remark's business, so only the others are weighed here."""
        known = " ".join(word for word in rest.split() if word in self._ordinary or len(word) < 5)
        answer = self._answers.read(self._signs[Sign.GO_ON].sub("#", known), "", has_details=False)
        if answer is Answer.QUALIFIED and not self._answers.has_doubt(known):
            return Answer.YES
        goes_on = Sign.GO_ON in remark.signs and asked.asks is not Ask.SURGERY
        return (
            Answer.YES if goes_on and not answer and not self._answers.has_doubt(known) else answer
        )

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

    def _against(self, remark: Remark, text: str, order: Order, item: int) -> tuple[Remark, str]:
        """Also the text, without the names and amounts that it explains."""
        words, named = re.sub(rf"(?<=\d) {self._point} (?=\d)", ".", text).split(), []
        for index, medicine in sorted(enumerate(order.medicines), key=lambda m: -len(m[1].name)):
            wanted = words_of(self._normalise(medicine.name))
            if _take(words, "".join(wanted)):
                named.append(index)
        medicine = order.medicines[item if item in named or not named else named[0]]
        amounts, own = set(self._amounts(words)), self._own_amounts(medicine)
        units = {unit for _, unit in own}
        own |= {("", unit) for unit in units} | {(number, "") for number, _ in own}
        theirs = f"{order.resident.name} {medicine.strength} {medicine.quantity}"
        known = self._ordinary | set(self._normalise(theirs).split())
        rest = [word for word in words if not self._unit(word) and not word[0].isdigit()]
        unknown = [word for word in rest if word.isalpha() and word not in known]
        alike = max(
            (fuzz.ratio(run, names.letters(medicine.name)) for run in _runs(unknown)), default=0
        )
        remark = replace(
            remark,
            named=tuple(named),
            sounds_alike=alike >= _ALIKE and not (remark.problem or remark.signs - {Sign.GO_ON}),
            says_amount=bool(amounts),
            wrong_amount=bool(amounts - own) and not remark.reference,
            has_strange_words=any(len(run) >= _SHORTEST_STRANGE for run in _runs(unknown)),
        )
        return remark, " ".join(
            word for word in rest if word in known or word in ",.?" or word in unknown
        )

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
