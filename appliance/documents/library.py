"""The clinic's documents, sorted by language. A question is answered only from its own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from appliance.clinic.diary import Passage
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.documents.blocks import Block, Role
from appliance.documents.shelf import Embed, Shelf, choice_among
from appliance.language.identify import written_in
from appliance.language.pack import Pack
from appliance.llm.chooser import Choosing

Documents = Mapping[str, Sequence[Block]]


class Library:
    def __init__(self, embed: Embed, pack: Pack) -> None:
        """`pack` is the home language's."""
        self._embed, self._pack = embed, pack
        self._shelves: dict[str, Shelf] = {}
        self.llm: Choosing | None = None

    async def index(self, documents: Documents, embed: Embed) -> None:
        self._shelves = {
            language: await Shelf.of(self._pack.sibling(language), some, embed)
            for language, some in _by_language(documents).items()
        }

    async def try_out(self, llm: Choosing) -> None:
        """Nobody confirms its choice of passage, so a weak LLM must not be given one."""
        for question, right, passages in self._pack.documents["llm_trial"]:
            if await llm.ask(choice_among(question, passages)) != right:
                return
        self.llm = llm

    def openings(self, language: str) -> list[str]:
        return self._shelves[language].openings if language in self._shelves else []

    async def answer(self, question: str, language: str = HOME_LANGUAGE) -> Passage | None:
        shelf = self._shelves.get(language)
        return await shelf.answer(question, self._embed, self.llm) if shelf else None


def _by_language(documents: Documents) -> Mapping[str, Documents]:
    """Section by section, since a leaflet may have two languages."""
    found = defaultdict[str, dict[str, list[Block]]](lambda: defaultdict(list))
    for name, blocks in documents.items():
        usual = _language_of(blocks) or HOME_LANGUAGE
        for section in _sections(blocks):
            found[_language_of(section) or usual][name] += section
    return found


def _language_of(blocks: Sequence[Block]) -> str | None:
    return written_in(" ".join(block.text for block in blocks))


def _sections(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """A heading stays with what follows it, and so does a list with its lead."""
    section: list[Block] = []
    for block in blocks:
        is_new = block.role is Role.HEADING or (
            block.role is Role.PARAGRAPH
            and _language_of([block]) not in (None, _language_of(section[-1:]))
        )
        if section and is_new and section[-1].role is not Role.HEADING:
            yield section
            section = []
        section.append(block)
    yield section
