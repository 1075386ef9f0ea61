"""Each kind of file, as the same sequence of headings, paragraphs and list items."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

_BULLET = re.compile(r"^(?:[-*\u2022\u25cf\u25aa\uf0b7\x7f]|\d{1,2}[.)])\s+")
_LABELLED = re.compile(r"^[\w ]{3,24}(?::\s+|\t+| {2,})\S")
_LONGEST_HEADING_WORDS = 8


class Role(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    ITEM = auto()
    ROW = auto()


@dataclass(frozen=True)
class Block:
    role: Role
    text: str


def _row(cells: Iterable[str]) -> Block:
    first, *rest = [cell.strip() for cell in dict.fromkeys(cells) if cell.strip()] or [""]
    return Block(Role.ROW, f"{first}: {', '.join(rest)}" if rest else first)


def of_markdown(path: Path) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    inside: list[str] = []
    cells: list[str] = []
    for token in MarkdownIt("commonmark").enable("table").parse(path.read_text("utf-8-sig")):
        if token.nesting > 0:
            inside.append(token.tag)
        elif token.nesting < 0 and inside.pop() == "tr":
            yield from [_row(cells)] if "thead" not in inside else []
            cells = []
        elif token.type == "inline":
            parts = [c for c in token.children or () if c.type not in ("html_inline", "image")]
            text = "".join("\n" if "break" in part.type else part.content for part in parts)
            if "tr" in inside:
                cells.append(text)
            elif inside[-1].startswith("h"):
                yield Block(Role.HEADING, text)
            elif "li" in inside:
                yield Block(Role.ITEM, text)
            else:
                yield from _of_lines(text.splitlines())


def of_text(path: Path) -> Iterator[Block]:
    return _of_lines(path.read_text("utf-8-sig").splitlines())


def of_pdf(path: Path) -> Iterator[Block]:
    from pypdf import PdfReader

    pages = (page.extract_text(extraction_mode="layout") for page in PdfReader(path).pages)
    return _of_lines([" ".join(line.split()) for page in pages for line in page.splitlines()])


def of_word(path: Path) -> Iterator[Block]:
    import docx
    from docx.table import Table

    for part in docx.Document(str(path)).iter_inner_content():
        if isinstance(part, Table):
            yield from (_row(cell.text for cell in row.cells) for row in part.rows)
            continue
        style = (part.style and part.style.name) or ""
        if style.startswith(("Heading", "Title")):
            yield Block(Role.HEADING, part.text)
        elif style.startswith("List"):
            yield Block(Role.ITEM, part.text)
        else:
            yield from _of_lines(part.text.splitlines())


def _of_lines(lines: list[str]) -> Iterator[Block]:
    """Plain text has only its look to go by."""
    role, held = Role.PARAGRAPH, list[str]()
    for raw, following in zip(lines, [*lines[1:], ""], strict=False):
        line = raw.strip() if re.search(r"\w", raw) else ""
        is_wrapped = following.strip()[:1].islower() or line.endswith(",")
        is_fresh = not held or held[-1].endswith((".", "?", "!", ":")) or role is not Role.PARAGRAPH
        is_fresh = is_fresh and not line[:1].islower()
        starts = None
        if _BULLET.match(line):
            starts, line = Role.ITEM, _BULLET.sub("", line)
        elif is_fresh and line and not is_wrapped and _looks_like_heading(line):
            starts = Role.HEADING
        elif is_fresh and _LABELLED.match(line) and not is_wrapped and not line.endswith("."):
            starts, line = Role.ROW, re.sub(r":?(?:\t+| {2,})", ": ", line, count=1)
        elif (
            role is not Role.PARAGRAPH
            and is_fresh
            and not (role is Role.ITEM and raw[:1].isspace())
        ):
            starts = Role.PARAGRAPH
        if held and (starts or not line):
            yield Block(role, " ".join(held))
            role, held = Role.PARAGRAPH, []
        role = starts or role
        held += [line] if line else []
    yield from [Block(role, " ".join(held))] if held else []


def _looks_like_heading(line: str) -> bool:
    is_short = len(line.split()) <= _LONGEST_HEADING_WORDS and not re.search(r"[\d:]|[.!]$", line)
    return is_short or line.isupper()
