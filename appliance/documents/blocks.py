"""Text and Markdown, as a sequence of headings, paragraphs and list items."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

MOST_CHARACTERS = 500_000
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


def of_row(cells: Iterable[str]) -> Block:
    first, *rest = [cell.strip() for cell in dict.fromkeys(cells) if cell.strip()] or [""]
    return Block(Role.ROW, f"{first}: {', '.join(rest)}" if rest else first)


def of_markdown(source: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    inside: list[str] = []
    cells: list[str] = []
    # What a clinic indents is prose, and not code.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    for token in parser.parse(source):
        if token.nesting > 0:
            inside.append(token.tag)
        elif token.nesting < 0 and inside.pop() == "tr":
            yield from [of_row(cells)] if "thead" not in inside else []
            cells = []
        elif token.type == "inline":
            text, struck = "", 0
            for part in token.children or ():
                struck += part.nesting * (part.tag == "s")
                if not struck and part.type not in ("html_inline", "image"):
                    text += "\n" if "break" in part.type else part.content
            if "tr" in inside:
                cells.append(text)
            elif inside[-1].startswith("h"):
                yield Block(Role.HEADING, text)
            elif "li" in inside:
                yield Block(Role.ITEM, text)
            else:
                yield from of_lines(text.splitlines())


def of_lines(lines: list[str]) -> Iterator[Block]:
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
