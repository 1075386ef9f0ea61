"""Replays a call to a surgery. It trusts nothing that the dialogue decided."""

from collections.abc import Iterator
from typing import Any

from appliance.audit.entry import Entry, Kind

Body = dict[str, Any]
Findings = Iterator[tuple[str, str]]


def _is_among(part: str, words: str) -> bool:
    return "".join(filter(str.isalnum, part)) in "".join(filter(str.isalnum, words))


class OrderReplay:
    def __init__(self, started: Body) -> None:
        self._job, self._medicines = started["job"], started["order"]["medicines"]
        self._journalled, self._read = set[int](), set[int]()
        self._is_disclosed = self._was_asked = self._is_confirmed = self._has_menu = False
        self._checking: str | None = None
        self._reference: str | None = None
        self._result: Body | None = None

    def follow(self, entry: Entry) -> Findings:
        body = entry.body
        match entry.kind:
            case Kind.HEARD if not body.get("ignored"):
                self._on_heard(body)
            case Kind.KEYED if body["node"] != "menu" or not self._has_menu or self._is_confirmed:
                yield "R7", "a tone was sent where a person may have been listening"
            case Kind.JOURNALLED:
                self._journalled = {
                    at for at, item in enumerate(body["items"]) if item != "not_read"
                }
            case Kind.SAID:
                yield from self._on_said(body)
            case Kind.RESULT:
                yield from self._on_result(body)
            case Kind.ENDED if self._result is None:
                yield "R7", "the call ended with no recorded result"

    def _on_heard(self, body: Body) -> None:
        signs, is_yes = body["signs"], body["answer"] == "yes"
        self._has_menu = "person" not in signs and (self._has_menu or body["options"] > 0)
        self._is_confirmed |= self._was_asked and is_yes
        self._reference = self._checking if is_yes and self._checking else self._reference
        if "transfer" in signs:
            self._is_disclosed = self._was_asked = self._is_confirmed = False

    def _on_said(self, body: Body) -> Findings:
        line, holes, words, is_whole = body["line"], body["holes"], body["words"], body["whole"]
        self._is_disclosed |= line == "Disclosure" and is_whole
        self._was_asked = line == "CheckSurgery" and is_whole
        self._checking = holes["reference"] if line == "CheckReference" and is_whole else None
        if "resident" in holes or "medicine" in holes:
            if not (self._is_disclosed and self._is_confirmed):
                yield (
                    "R9",
                    f"{line} came before the disclosure, or before the surgery was confirmed",
                )
            if self._result:
                yield "R7", f"{line} came after the result was recorded"
        if medicine := holes.get("medicine"):
            is_exact = line != "ReadItem" or all(_is_among(p, words) for p in medicine.values())
            if medicine not in self._medicines or (is_whole and not is_exact):
                yield "R1", "a medicine was spoken that is not the job's"
            elif (at := self._medicines.index(medicine)) not in self._journalled:
                yield "R4", f"item {at + 1} was spoken before it was journalled"
            elif is_whole:
                self._read.add(at)

    def _on_result(self, body: Body) -> Findings:
        self._result, items = body, body["result"]["items"]
        if body["job"] != self._job or len(items) != len(self._medicines):
            yield "R7", "the result is not this job's"
        if any(item == "ordered" and at not in self._read for at, item in enumerate(items)):
            yield "R3", "an item counts as ordered, though it was never read whole"
        if body["result"]["reference"] not in (None, self._reference):
            yield "R5", "the reference was recorded without being confirmed"
