"""Reads the clinic's folder of documents."""

import zipfile
from pathlib import Path

from appliance.documents import blocks
from appliance.documents.blocks import Block
from appliance.errors import UserError

LARGEST_FILE_BYTES = 20_000_000
MOST_CHARACTERS = 500_000
_READERS = {
    ".md": blocks.of_markdown,
    ".markdown": blocks.of_markdown,
    ".txt": blocks.of_text,
    ".docx": blocks.of_word,
    ".pdf": blocks.of_pdf,
}
_NEEDS_SAVING_AS = (".doc", ".rtf", ".odt", ".pages", ".html", ".htm")


def read_folder(folder: Path | None) -> dict[str, list[Block]]:
    """Each document's blocks, by its name."""
    documents, size = {}, 0
    for path in (
        [] if folder is None else [folder] if folder.is_file() else sorted(folder.rglob("*"))
    ):
        if path.name.startswith((".", "~$")) or not path.is_file():
            continue
        if path.suffix.lower() in _NEEDS_SAVING_AS:
            raise UserError(f"{path} cannot be read. Save it as .docx, .pdf, .md or .txt.")
        if path.suffix.lower() in _READERS:
            name = path.name if path == folder else str(path.relative_to(folder or ""))
            documents[name] = _read(path)
            size += sum(len(block.text) for block in documents[name])
        if size > MOST_CHARACTERS:
            raise UserError(
                f"{folder} holds more than the limit of {MOST_CHARACTERS:,} characters."
            )
    return documents


def _read(path: Path) -> list[Block]:
    if _unpacked_size(path) > LARGEST_FILE_BYTES:
        raise UserError(f"{path} is larger than the limit of {LARGEST_FILE_BYTES:,} bytes.")
    try:
        found = list(_READERS[path.suffix.lower()](path))
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except Exception as error:  # Each library has its own many ways to say "damaged".
        raise UserError(f"{path} cannot be read: it is damaged or locked ({error}).") from error
    if path.suffix.lower() == ".pdf" and not found:
        raise UserError(f"{path} has no text, only pictures. Export it from its source again.")
    return [
        Block(block.role, " ".join(block.text.split())) for block in found if block.text.strip()
    ]


def _unpacked_size(path: Path) -> int:
    size = path.stat().st_size
    if path.suffix.lower() == ".docx" and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return max(size, sum(member.file_size for member in archive.infolist()))
    return size
