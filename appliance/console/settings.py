"""What a manager changes without IT. The service picks each change up within a second or so."""

import re
from dataclasses import replace
from datetime import date

from starlette.responses import Response

from appliance.clinic.desk import Choices, Mode
from appliance.console.site import MANAGER, STAFF, Visit, go, guarded
from appliance.errors import UserError
from appliance.language.pack import load_pack
from appliance.store.choices import read_choices, write_choices

LONGEST_GREETING, LONGEST_ANSWER, MOST_ENTRIES = 200, 400, 300


async def _page(visit: Visit) -> Response:
    config, choices = visit.site.config, await read_choices(visit.site.store.database)
    facts = {"paused": config.sip.pause_file.exists(), "has_on_call": bool(config.handoff.on_call)}
    return visit.page("settings", choices=choices, **facts)


def _closure(visit: Visit) -> tuple[date, date]:
    try:
        first = date.fromisoformat(visit.typed("first"))
        last = date.fromisoformat(visit.typed("last") or visit.typed("first"))
    except ValueError as error:
        raise UserError("Write dates year first, like 2027-12-24.") from error
    if last < first:
        raise UserError("The last day comes before the first.")
    return first, last


def _answer(visit: Visit) -> tuple[str, str]:
    question, answer = visit.typed("question"), visit.typed("answer")
    if not (0 < len(question) <= LONGEST_ANSWER and 0 < len(answer) <= LONGEST_ANSWER):
        raise UserError(
            f"Give a question and an answer, each of up to {LONGEST_ANSWER} characters."
        )
    # The documents' own test, which would otherwise drop the answer without a word.
    if re.search(load_pack(visit.site.config.clinic.locale).documents["forms"]["money"], answer):
        raise UserError("An answer cannot hold a price. Prices come only from the practice system.")
    return question, answer


def _changed(visit: Visit, choices: Choices) -> Choices:
    match visit.typed("change"), visit.typed("value"):
        case "mode", mode if mode in set(Mode):
            return replace(choices, mode=Mode(mode))
        case "greeting", text if len(text) > LONGEST_GREETING or re.search(r"[\d$£€]", text):
            raise UserError(f"A greeting has up to {LONGEST_GREETING} characters, and no digits.")
        case "greeting", text:
            return replace(choices, greeting=text)
        case "close", _:
            return replace(choices, closures=tuple(sorted({*choices.closures, _closure(visit)})))
        case "reopen", _:
            return replace(choices, closures=tuple(sorted({*choices.closures} - {_closure(visit)})))
        case "answer", _:
            return replace(choices, answers=tuple(dict([*choices.answers, _answer(visit)]).items()))
        case "forget", question:
            return replace(choices, answers=tuple(a for a in choices.answers if a[0] != question))
    raise UserError("There is no such setting.")


async def _save(visit: Visit) -> Response:
    database = visit.site.store.database
    choices = _changed(visit, await read_choices(database))
    if max(len(choices.answers), len(choices.closures)) > MOST_ENTRIES:
        raise UserError(f"There can be {MOST_ENTRIES} of those at most. Remove some first.")
    await visit.audit("change a setting", setting=visit.typed("change"))
    await write_choices(database, choices)
    visit.login.notice = "Saved."
    return go("/settings")


async def _pause(visit: Visit) -> Response:
    path, is_paused = visit.site.config.sip.pause_file, visit.typed("value") == "pause"
    await visit.audit("pause" if is_paused else "resume")
    path.touch() if is_paused else path.unlink(missing_ok=True)
    return go("/settings" if visit.typed("back") == "settings" else "/worklist")


ROUTES = [
    guarded("/settings", MANAGER, _page),
    guarded("/settings/save", MANAGER, _save, "POST"),
    guarded("/pause", STAFF, _pause, "POST"),
]
