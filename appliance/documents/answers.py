"""Cuts documents into what could be said aloud: two sentences at most, and no sum of money."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from appliance.documents.blocks import Block, Role
from appliance.language.pack import Pack

SERVICES_LISTED, OTHER_ITEMS_LISTED = 3, 7
_LONGEST_WORDS = 60
_SHORT_SENTENCE_WORDS = 6
_LONGEST_ITEM_WORDS = 9


@dataclass(frozen=True)
class Answer:
    """`sentence` is what is matched, under its heading. `spoken` may add one of its neighbours."""

    source: str
    heading: str
    sentence: str
    spoken: str
    items: tuple[str, ...] = ()  # A list that follows `spoken`.
    most_items: int = OTHER_ITEMS_LISTED

    @property
    def in_context(self) -> str:
        return f"{self.heading} {self.sentence}".strip()


class Cutter:
    def __init__(self, pack: Pack) -> None:
        self._forms = {name: re.compile(form) for name, form in pack.documents["forms"].items()}

    def answers(self, documents: Mapping[str, Sequence[Block]]) -> list[Answer]:
        found = (answer for name, blocks in documents.items() for answer in self._cut(name, blocks))
        return [self._with_inline_list(each) for each in found if self._is_speakable(each.spoken)]

    def _is_speakable(self, text: str) -> bool:
        return 0 < len(text.split()) <= _LONGEST_WORDS and not self._forms["money"].search(text)

    def _cut(self, source: str, blocks: Sequence[Block]) -> Iterator[Answer]:
        heading = lead = ""
        for role, group in groupby(blocks, lambda block: block.role):
            texts = [self._forms["label"].sub("", block.text) for block in group]
            if role is Role.HEADING:
                heading, lead = _closed(texts[-1]), ""
            elif role is Role.PARAGRAPH:
                for text in texts:
                    sentences = [self._forms["label"].sub("", s) for s in self._sentences(text)]
                    lead = sentences.pop() if sentences[-1].endswith(":") else ""
                    if len(sentences) == 1 and sentences[0].endswith("?"):
                        heading = sentences[0]
                    yield from self._of_paragraph(source, heading, sentences)
            else:
                yield from self._of_list(source, heading, lead, texts, role)

    def _of_paragraph(self, source: str, heading: str, sentences: list[str]) -> Iterator[Answer]:
        """A question, or a few words in capitals, heads the sentences that follow it."""
        for is_heading, run in groupby(
            sentences, lambda each: each.endswith("?") or each.isupper()
        ):
            if is_heading:
                heading = " ".join(run)
            else:
                yield from self._of_sentences(source, heading, list(run))

    def _sentences(self, text: str) -> list[str]:
        return self._forms["sentence_end"].split(text)

    def _of_sentences(self, source: str, heading: str, sentences: list[str]) -> Iterator[Answer]:
        for index, sentence in enumerate(sentences):
            before, after = (
                sentences[index - 1 : index] if index else [],
                sentences[index + 1 : index + 2],
            )
            pair = [sentence, *after]
            if before and (not after or self._forms["refers_back"].match(sentence)):
                pair = [*before, sentence]
            spoken = " ".join(pair) if self._is_speakable(" ".join(pair)) else sentence
            # A bare "Yes" answers the document's question, which may not be the caller's.
            bare = self._forms["yes_or_no"].sub("", spoken)
            if len(sentence.split()) < _SHORT_SENTENCE_WORDS:
                sentence = spoken
            yield Answer(source, heading, sentence, _closed(bare[:1].upper() + bare[1:]))

    def _of_list(
        self, source: str, heading: str, lead: str, items: list[str], role: Role
    ) -> Iterator[Answer]:
        lead = lead or (f"{heading.rstrip('.')}:" if heading and not heading.endswith("?") else "")
        is_brief = all(len(item.split()) <= _LONGEST_ITEM_WORDS for item in items)
        listed = tuple(
            re.sub(r"(?<!\.m)[.,;]$", "", item) for item in items if self._is_speakable(item)
        )
        if is_brief and listed:
            is_services = self._forms["services"].search(f"{heading} {lead}")
            most = SERVICES_LISTED if is_services else OTHER_ITEMS_LISTED
            yield Answer(source, heading, f"{lead} {', '.join(listed)}.", lead or ":", listed, most)
        for item in items:
            if not is_brief:
                yield from self._of_sentences(source, heading, self._sentences(item))
            elif role is Role.ROW:
                yield Answer(source, heading, _closed(item), _closed(f"{lead} {item}".strip()))

    def _with_inline_list(self, answer: Answer) -> Answer:
        match = self._forms["inline_services"].search(answer.spoken)
        if answer.items or match is None:
            return answer
        items = tuple(self._forms["between_items"].split(match["items"]))
        lead = answer.spoken[: match.start("items")].strip()
        return replace(answer, spoken=lead, items=items, most_items=SERVICES_LISTED)


def _closed(text: str) -> str:
    return text if not text or text.endswith((".", "?", "!")) else f"{text.rstrip(':')}."
