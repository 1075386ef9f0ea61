"""Reads the clinic's folder of documents."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from appliance.documents.blocks import MOST_CHARACTERS, Block, of_lines, of_markdown
from appliance.documents.office import of_office
from appliance.errors import UserError
from appliance.files import read_typed

MOST_FILES, LARGEST_TEXT_BYTES = 500, 1_000_000
_OFFICE, _MARKDOWN = (".docx", ".pdf"), (".md", ".markdown")
_READABLE = (*_OFFICE, *_MARKDOWN, ".txt")
_NEEDS_SAVING_AS = ".doc .rtf .odt .pages .html .htm .csv .xls .xlsx .ods .ppt .pptx .pub"


def read_folder(folder: Path | None) -> dict[str, list[Block]]:
    """Each document's blocks, by its name."""
    paths = list(_documents_in(folder)) if folder else []
    if len(paths) > MOST_FILES:
        raise UserError(f"{folder} holds more than the limit of {MOST_FILES} documents.")
    documents, size = {}, 0
    with closing(of_office([each for each in paths if _is_office(each)])) as office:
        for path in paths:
            name = path.name if path == folder else str(path.relative_to(folder or ""))
            documents[name] = _tidied(path, next(office) if _is_office(path) else _of_text(path))
            size += sum(len(block.text) for block in documents[name])
            if size > MOST_CHARACTERS:
                raise UserError(
                    f"{folder} holds more than the limit of {MOST_CHARACTERS:,} characters."
                )
    return documents


def _documents_in(path: Path) -> Iterator[Path]:
    if path.is_dir():
        for each in sorted(path.iterdir()):
            # Hidden folders hold old versions and deleted files, which nobody should be told.
            is_hidden = each.name.startswith((".", "~$", "$", "__MACOSX"))
            if not (is_hidden or (each.is_symlink() and each.is_dir())):
                yield from _documents_in(each)
    elif path.suffix.lower() in _NEEDS_SAVING_AS.split():
        raise UserError(f"{path} cannot be read. Save it as .docx, .pdf, .md or .txt.")
    elif path.suffix.lower() in _READABLE and path.is_file():
        yield path


def _is_office(path: Path) -> bool:
    return path.suffix.lower() in _OFFICE


def _of_text(path: Path) -> Iterator[Block]:
    text = read_typed(path, LARGEST_TEXT_BYTES)
    return of_markdown(text) if path.suffix.lower() in _MARKDOWN else of_lines(text.splitlines())


def _tidied(path: Path, found: Iterable[Block]) -> list[Block]:
    blocks = [Block(each.role, words) for each in found if (words := _printable(each.text))]
    if not blocks:
        raise UserError(f"{path} has no text, or only pictures. Export it again, or remove it.")
    return blocks


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split()))).strip()
