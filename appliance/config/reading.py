"""Reads the TOML file, and gives its mistakes as messages that name the key and the fix."""

import difflib
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from appliance.config.pms import Pms
from appliance.config.values import Section
from appliance.errors import UserError
from appliance.files import read_typed

LARGEST_FILE_BYTES, MOST_MISTAKES_SHOWN = 1_000_000, 20
# tomllib's time and memory grow with the square of a dotted key's length.
_DEEP_KEY = re.compile(r"""(?:\. *+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+') *+){20}""")
_T = TypeVar("_T", bound=Section)


def read_toml(path: Path, model: type[_T], **context: object) -> _T:
    table = _table_in(path)
    try:
        return model.model_validate(table, context={"folder": path.absolute().parent, **context})
    except ValidationError as error:
        mistakes = map(_explain, error.errors()[:MOST_MISTAKES_SHOWN])
        raise UserError("\n  ".join([f"{path} has mistakes:", *mistakes])) from error


def _table_in(path: Path) -> dict[str, Any]:
    text = read_typed(path, LARGEST_FILE_BYTES)
    if _DEEP_KEY.search(text.replace("\t", " ")):
        raise UserError(f"{path} has a key with more than the limit of 20 parts.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        hint = 'Give each key once, as in: name = "text in straight quotes".'
        raise UserError(f"{path} is not valid TOML: {error}. {hint}") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{path} has a value that is too long, or nested too deeply.") from error


def _explain(mistake: ErrorDetails) -> str:
    key = ".".join(map(str, mistake["loc"]))
    match mistake["type"]:
        case "missing":
            return f"{key}: add this required key (see docs/configuration.md)"
        case "extra_forbidden":
            return f"{key}: there is no such key{_suggestion(str(mistake['loc'][-1]))}"
        case "string_pattern_mismatch" if "age1" in mistake["msg"]:
            return f"{key}: give a public key starting age1, from: clinicline keys pair"
        case "string_type":
            return f"{key}: give text, in quotes"
        case "model_type" | "dict_type":
            return f"{key}: this is a section: write [{key}], with its keys on the lines below"
        case "zoneinfo_str":
            return f'{key}: give an IANA time zone, like "America/New_York"'
        case kind if kind.startswith("date"):
            return f"{key}: write dates year first, like 2027-12-24"
        case _:
            return f"{key}: {mistake['msg'].removeprefix('Value error, ')}".removeprefix(": ")


def _suggestion(unknown: str) -> str:
    sections = (*Section.__subclasses__(), *Pms.__subclasses__())
    keys = {key for section in sections for key in section.model_fields}
    if unknown in keys:
        return " in this section; move it"
    close = difflib.get_close_matches(unknown, keys, n=1)
    return f"; did you mean {close[0]}?" if close else "; remove it"
