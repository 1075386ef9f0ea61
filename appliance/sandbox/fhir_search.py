"""The search parameters that the demo clinic's server knows. Like most, it ignores the rest."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta

from appliance.pms.fhir.rest import Resource
from appliance.sandbox.practice import ZONE

Test = Callable[[Resource], bool]

_COMPARE = {"ge": operator.ge, "gt": operator.gt, "le": operator.le, "lt": operator.lt}


def _actors(row: Resource) -> list[str]:
    return [each.get("actor", {}).get("reference", "") for each in row.get("participant", ())]


def _names(row: Resource, *parts: str) -> list[str]:
    values = (name.get(part, []) for name in row.get("name", ()) for part in parts)
    return [word for value in values for word in ([value] if isinstance(value, str) else value)]


_EXACT: dict[str, Callable[[Resource], Iterable[str]]] = {
    "_id": lambda row: [row["id"]],
    "status": lambda row: [row.get("status", "")],
    "birthdate": lambda row: [row.get("birthDate", "")],
    "schedule": lambda row: [row.get("schedule", {}).get("reference", "")],
    "beneficiary": lambda row: [row.get("beneficiary", {}).get("reference", "")],
    "slot": lambda row: [each["reference"] for each in row.get("slot", ())],
    "phone": lambda row: [each.get("value", "") for each in row.get("telecom", ())],
    "identifier": lambda row: [
        f"{i.get('system')}|{i.get('value')}" for i in row.get("identifier", ())
    ],
    **dict.fromkeys(("patient", "practitioner", "actor"), _actors),
}
_NAME_PARTS = {"family": ("family",), "given": ("given",), "name": ("family", "given")}


def matching(rows: Iterable[Resource], criteria: Sequence[tuple[str, str]]) -> list[Resource]:
    found = list(rows)
    for name, value in criteria:
        found = list(filter(_test(name, value), found))
    return sorted(found, key=lambda row: row.get("start", ""))


def _test(name: str, value: str) -> Test:
    wanted = {re.sub(r"\\(.)", r"\1", each) for each in re.split(r"(?<!\\),", value)}
    if name in _EXACT:
        values = _EXACT[name]
        # An id or a code may be given without its type or system.
        endings = tuple(f"{mark}{each}" for each in wanted for mark in "/|")
        return lambda row: any(each in wanted or each.endswith(endings) for each in values(row))
    if name in _NAME_PARTS:
        starts = tuple(each.lower() for each in wanted)
        return lambda row: any(
            n.lower().startswith(starts) for n in _names(row, *_NAME_PARTS[name])
        )
    if name in ("start", "date"):
        return _starts(value)
    return lambda _: True


def _starts(value: str) -> Test:
    prefix, written = (value[:2], value[2:]) if value[:2].isalpha() else ("eq", value)
    first = datetime.fromisoformat(written.replace(" ", "+"))
    first = first.replace(tzinfo=first.tzinfo or ZONE)
    last = first if "T" in written else first + timedelta(days=1, microseconds=-1)

    def test(row: Resource) -> bool:
        start = datetime.fromisoformat(row["start"])
        if prefix in _COMPARE:
            return bool(_COMPARE[prefix](start, first if prefix in ("ge", "lt") else last))
        return first <= start <= last

    return test
