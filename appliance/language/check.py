"""Finds what a pack lacks, by comparing it with the home language's and by trying it."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime
from string import Formatter
from typing import Any, get_args

from babel import UnknownLocaleError

from appliance.clinic.diary import Catalogue
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.errors import UserError
from appliance.language.pack import Pack, load_pack
from appliance.language.reader import Reader
from appliance.language.render import Renderer
from appliance.talk.acts import Urgency
from appliance.talk.expectation import Ask, Expectation
from appliance.talk.order_lines import OrderLine, OrderPhrase

_FILES = ("words", "when", "phrases", "urgency", "lines", "documents")
# Tables whose keys are the language's own words.
_FREE_TABLES = {
    *("macros", "fixed_days", "repeats", "number_homophones", "same_relative", "ordinals"),
    *("service_names", "other_language_names", "country_lines"),
}
# Staff, surgeries and the LLM are spoken to only in the home language.
_HOME_ONLY = {
    *("reasons", "llm_trial", Ask.MENU, Ask.SURGERY, Ask.ITEM, Ask.REFERENCE, *OrderPhrase),
    *(line.__name__ for line in get_args(OrderLine)),
}
_KINDS: dict[type, str] = {dict: "a table", list: "a list"}
_NEVER_EMPTY = ("urgency.emergency", "urgency.self_harm", "phrases.routes", "phrases.answers")


def faults_in(pack: Pack) -> list[str]:
    home = load_pack(HOME_LANGUAGE)
    try:
        lacking = [
            fault
            for name in _FILES
            for fault in _compared(getattr(pack, name), getattr(home, name), name)
        ]
        return lacking or list(_tried(pack))
    except UserError as error:
        return [str(error)]
    except re.error as error:
        return [f"a pattern is not valid ({error.msg}): ...{_around(error)}..."]
    except KeyError as error:
        return [f"a pattern or line refers to {error}, which is not defined"]
    except (ValueError, UnknownLocaleError) as error:
        return [f"the pack cannot be used: {error}"]


def _around(error: re.error) -> str:
    return str(error.pattern)[max(0, (error.pos or 0) - 30) :][:60]


def _compared(given: Any, model: Any, path: str) -> Iterator[str]:
    if type(given) is not type(model):
        kind = _KINDS.get(type(model), "text")
        yield f"{path} is missing" if given is None else f"{path} should be {kind}"
    elif isinstance(model, dict) and path.rpartition(".")[2] not in _FREE_TABLES:
        for key in model:
            if key not in _HOME_ONLY and not key.lower().startswith("staff"):
                yield from _compared(given.get(key), model[key], f"{path}.{key}")
        yield from (f"{path}.{key} is not known" for key in given if key not in model)
    elif not given and path.startswith((*_NEVER_EMPTY, "lines.lines")):
        yield f"{path} is empty"
    elif path.startswith(("lines.lines", "lines.formats")) and isinstance(model, str):
        try:
            holes, wanted = _holes(given), _holes(model)
        except ValueError as error:
            yield f"{path} has a broken hole: {error}"
            return
        yield from (f"{path} lacks the hole {{{hole}}}" for hole in sorted(wanted - holes))
        yield from (f"{path} has the unknown hole {{{hole}}}" for hole in sorted(holes - wanted))
    elif path in ("words.months", "words.weekdays") and len(given) != len(model):
        yield f"{path} should have {len(model)} entries"


def _holes(template: str) -> set[str]:
    return {hole for _, hole, _, _ in Formatter().parse(template) if hole is not None}


def _tried(pack: Pack) -> Iterator[str]:
    reader, renderer = Reader(pack, Catalogue(), {}), Renderer(pack, Catalogue())
    for clause in renderer.clauses_ahead(date(2027, 3, 1)):
        renderer.pronounced(clause)
    for kind, sample in pack.urgency["samples"].items():
        wanted = Urgency.SELF_HARM if kind == Urgency.SELF_HARM else Urgency.EMERGENCY
        act = reader.read(sample, Expectation(Ask.INTENT), datetime.now(UTC)).act
        if act.urgency is not wanted:
            yield f"urgency.samples.{kind} is not taken as {wanted}: {sample}"
