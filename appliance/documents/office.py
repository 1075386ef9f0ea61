"""Word and PDF files.

A small one can unpack into hours of work, so they are read by another process, whose time and
memory for each file are capped.
"""

import gc
import json
import logging
import resource
import subprocess
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from appliance.documents.blocks import MOST_CHARACTERS, Block, Role, of_lines, of_row
from appliance.errors import UserError

LARGEST_BYTES, MOST_CPU_S, MOST_MEMORY_BYTES = 20_000_000, 10, 400_000_000
_TOO_MUCH = (
    f"needs more than the limit of {MOST_CPU_S} s and {MOST_MEMORY_BYTES // 10**6} MB to read."
    " Copy its words into a new document."
)
_UNSEEN = (
    ".//w:rPr/*[self::w:vanish or self::w:strike or self::w:dstrike]"
    "[not(@w:val = '0' or @w:val = 'false')]/../parent::w:r"
)


def of_office(paths: Sequence[Path]) -> Generator[list[Block], None, None]:
    """The blocks of each file in turn."""
    command = [sys.executable, "-P", "-m", __name__, *map(str, paths)]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as reader:
        assert reader.stdout
        try:
            for path in paths:
                line = reader.stdout.readline()
                found = json.loads(line) if line.endswith(b"\n") else _TOO_MUCH
                if isinstance(found, str):
                    raise UserError(f"{path} {found}")
                yield [Block(Role[role], text) for role, text in found]
        finally:
            reader.kill()


def _within_limit(size: int) -> int:
    if size > MOST_CHARACTERS:
        raise UserError(f"holds more than the limit of {MOST_CHARACTERS:,} characters.")
    return size


def _of_pdf(path: str) -> Iterator[Block]:
    from pypdf import PdfReader

    lines, size = [], 0
    for page in PdfReader(path).pages:
        for line in page.extract_text(extraction_mode="layout").splitlines():
            lines.append(" ".join(line.split()))
            size = _within_limit(size + len(lines[-1]))
    return of_lines(lines)


def _of_word(path: str) -> Iterator[Block]:
    import docx
    from docx.table import Table

    document = docx.Document(path)
    body = document.element.body
    if body.xpath("boolean(.//w:ins or .//w:del or .//w:moveTo or .//w:moveFrom)"):
        raise UserError("has tracked changes. Accept or reject them, and save it again.")
    for run in body.xpath(_UNSEEN):
        run.getparent().remove(run)
    for field in body.xpath(".//w:sdtContent"):  # A template's fill-in fields.
        for content in list(field):
            field.getparent().addprevious(content)
    styles = {style.style_id: style.name or "" for style in document.styles}
    for part in document.iter_inner_content():
        if isinstance(part, Table):
            yield from (of_row(cell.text for cell in row.cells) for row in part.rows)
            continue
        element = part.paragraph_format.element
        style = styles.get(element.style, "")
        if style.startswith(("Heading", "Title")):
            yield Block(Role.HEADING, part.text)
        elif style.startswith("List"):
            yield Block(Role.ITEM, part.text)
        else:
            yield from of_lines(part.text.splitlines())


def _read(path: str) -> list[tuple[str, str]] | str:
    """Its blocks, or what is wrong with it."""
    if Path(path).stat().st_size > LARGEST_BYTES:
        return f"is larger than the limit of {LARGEST_BYTES:,} bytes."
    found, size = [], 0
    try:
        for block in _of_pdf(path) if path.lower().endswith(".pdf") else _of_word(path):
            found.append((block.role.name, block.text))
            size = _within_limit(size + len(block.text))
    except UserError as error:
        return str(error)
    except MemoryError:
        return _TOO_MUCH
    except Exception as error:  # Each library has its own many ways to say "damaged".
        return f"cannot be read: it is damaged, locked or too complex ({error})."
    return found


def _cap(what: int, most: int) -> None:
    _, ceiling = resource.getrlimit(what)
    is_lower = ceiling == resource.RLIM_INFINITY or most < ceiling
    resource.setrlimit(what, (most if is_lower else ceiling, ceiling))


if __name__ == "__main__":
    logging.disable()
    _cap(resource.RLIMIT_CORE, 0)
    _cap(resource.RLIMIT_AS, MOST_MEMORY_BYTES)
    for name in sys.argv[1:]:
        _cap(resource.RLIMIT_CPU, round(time.process_time()) + MOST_CPU_S)
        print(json.dumps(_read(name)), flush=True)
        gc.collect()
