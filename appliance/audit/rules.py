"""Replays one call's entries against the rules. It trusts nothing that the dialogue decided."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from appliance.audit.entry import Entry, Kind, Violation
from appliance.audit.orders import OrderReplay

Body = dict[str, Any]
Findings = Iterator[tuple[str, str]]

FRESH_FOR = timedelta(seconds=30)
_READ_BACKS = {"ReadBack": "Book", "ReadBackMove": "Move", "ReadBackCancel": "Cancel"}
_CONFIRMATIONS = {"Booked": "Book", "Moved": "Move", "Cancelled": "Cancel"}
_CLAIMS_FULL = ("NothingOn", "nothing_then", "nothing_near", "no_openings", "time_not_free")
_KEEPS_READ_BACK = ("ask_consent", "ask_clear_answer", "missed", "still_there", "take_your_time")
_WARNINGS = {"emergency": "Emergency", "self_harm": "Crisis"}
# On either clock. One that was cut off ("3:00...") may have had its PM still to come.
_CLOCK_TIME = re.compile(r"(\d\d?)(?::(\d\d))?\s?([AP])\.?M\b|(\d\d?):(\d\d)(?!\.\.\.)")
_AMOUNT = r"(\d+(?:[,.\s]\d{3})*)(?:[.,](\d\d))?"
_MONEY = re.compile(rf"[$£€]\s?{_AMOUNT}|{_AMOUNT}\s?(?:[A-Z]*[$£€]|(?:USD|CAD|GBP|EUR|AUD|NZD)\b)")


def check_call(entries: Sequence[Entry]) -> list[Violation]:
    is_order = bool(entries) and "order" in entries[0].body
    replay = OrderReplay(entries[0].body) if is_order else _Replay()
    return [
        Violation(entry.call, rule, detail)
        for entry in entries
        for rule, detail in replay.follow(entry)
    ]


def evidence_in(value: object) -> Iterator[Body]:
    if isinstance(value, dict) and value.keys() == {"value", "read", "at"}:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from evidence_in(each)


def _values(holes: Body) -> Body:
    """What a read-back or a write is about, whichever read it came from."""
    parts = {name: holes.get(name) for name in ("slot", "appointment")}
    return {name: part and part["value"] for name, part in parts.items()} | {
        "patient": holes["patient"]
    }


class _Replay:
    def __init__(self) -> None:
        self._reads: dict[int, Body] = {}
        self._has_whole_read = self._is_handing_off = False
        self._read_since_said = False  # A read may come before the turn that it guessed at.
        self._patients: set[str] = set()
        self._writes: dict[str, Body] = {}
        self._receipts: dict[str, Body] = {}
        self._read_back: tuple[str, Body] | None = None
        self._awaits_registration = self._has_consent = False
        self._owed: dict[str, str] = {}  # What must still happen, and the rule that says so.
        self._was_translated = False
        self._is_urgent = self._just_missed = self._missed_before = False

    def follow(self, entry: Entry) -> Findings:
        body = entry.body
        match entry.kind:
            case Kind.READ:
                self._on_read(body)
            case Kind.HEARD:
                self._on_heard(body)
            case Kind.SAID:
                yield from self._check_evidence(body)
                yield from self._check_claims(body)
                self._on_said(body)
            case Kind.WRITE:
                yield from self._check_write(body)
            case Kind.WRITTEN:
                yield from self._on_written(body)
            case Kind.HANDOFF | Kind.NOTED:
                self._owed.pop("a person", None)
            case Kind.HUNG_UP:
                self._owed = {what: rule for what, rule in self._owed.items() if what == "a person"}
            case Kind.ENDED:
                yield from (
                    (rule, f"the call ended without {what}") for what, rule in self._owed.items()
                )
                if unfinished := self._writes.keys() - self._receipts.keys():
                    yield "R4", f"{len(unfinished)} writes have no outcome"

    def _on_read(self, body: Body) -> None:
        self._reads[body["number"]] = body
        found = body["found"] or {}
        self._patients.update(found.get("patients", ()))
        if body["what"] == "ReadSlots":
            self._read_since_said |= not found.get("partial", True)
            self._has_whole_read |= self._read_since_said

    def _on_heard(self, body: Body) -> None:
        is_ignored = body.get("ignored", False)
        self._was_translated |= body.get("translated", False)
        self._has_whole_read = self._read_since_said
        if body["urgency"] in _WARNINGS:
            self._owed[f"the {_WARNINGS[body['urgency']]} warning"] = "R8"
            if not self._is_urgent and not self._is_handing_off:
                self._owed["a person"] = "R8"
            self._is_urgent = True
        elif body["route"] == "person" and not self._is_handing_off:
            self._owed["a person"] = "R8"
        if not is_ignored:
            is_yes = body["answer"] in ("yes", "yes_to_details") and body["tier"] != "llm"
            self._has_consent = is_yes and bool(self._read_back) and not self._awaits_registration
            self._missed_before = self._just_missed and not body.get("rejoining")
            self._just_missed = False

    def _on_said(self, body: Body) -> None:
        line, holes = body["line"], body["holes"]
        self._owed.pop(f"the {line} warning", None)
        self._read_since_said &= line == "holding" or not body["whole"]
        if line != "holding":
            self._is_handing_off = line in ("transferring", "goodbye", *_WARNINGS.values())
        self._just_missed |= line == "missed"
        if line in _READ_BACKS:
            self._read_back = (_READ_BACKS[line], _values(holes)) if body["whole"] else None
            self._awaits_registration = "id" not in holes["patient"]
            self._has_consent = False
        elif line == "Registration":
            self._awaits_registration = not body["whole"]
        elif line not in (*_KEEPS_READ_BACK, "holding", "recorded", "notice") and body["whole"]:
            self._read_back = None

    def _check_evidence(self, body: Body) -> Findings:
        holes, words = body["holes"], body["words"]
        evidence = list(evidence_in(holes))
        for each in evidence:
            if problem := self._unsupported(each, datetime.fromisoformat(body["began"])):
                yield "R1", f"{body['line']} spoke {problem}"
        values = [each["value"] for each in evidence]
        values += [holes["receipt"]["appointment"]] if "receipt" in holes else []
        starts = (datetime.fromisoformat(value["start"]) for value in values if "start" in value)
        times = {(start.hour, start.minute) for start in starts}
        times |= {time for value in values for time in _times_in(value.get("text", ""))}
        if set(_times_in(words)) - times:
            yield "R1", f"{body['line']} spoke a time with no evidence"
        prices = {Decimal(value["amount"]) for value in values if "amount" in value}
        if set(_sums_in(words)) - prices:
            yield "R1", f"{body['line']} spoke a price with no evidence"

    def _unsupported(self, evidence: Body, spoken_at: datetime | None) -> str | None:
        value, read = evidence["value"], self._reads.get(evidence["read"])
        if any(isinstance(r, dict) and r["appointment"] == value for r in self._receipts.values()):
            return None
        found = (read and read["found"]) or {}
        if "end" in value:
            site = value["site"] and value["site"]["id"]
            row = [value["id"], value["clinician"]["id"], site, value["start"], value["end"]]
            is_there = row in found.get("slots", ()) and found["service"] == value["service"]
        elif "amount" in value:
            is_there = found.get("terms", {}).get("price") == value
        else:
            is_there = value in found.get("values", ())
        if not read or not is_there:
            return "something that no read found"
        must_be_fresh = spoken_at and read["what"] in ("ReadSlots", "ReadTerms", "ReadCover")
        if (
            must_be_fresh
            and spoken_at
            and spoken_at - datetime.fromisoformat(read["began"]) > FRESH_FOR
        ):
            return "evidence over 30 s old"
        return None

    def _check_claims(self, body: Body) -> Findings:
        line, holes = body["line"], body["holes"]
        if line in _CONFIRMATIONS:
            receipt = holes["receipt"]
            write = self._writes.get(receipt["key"], {})
            if (
                self._receipts.get(receipt["key"]) != receipt
                or write["what"] != _CONFIRMATIONS[line]
            ):
                yield "R3", f"{line} was said before its receipt"
        if line in _CLAIMS_FULL and not self._has_whole_read:
            yield "R6", "the diary was called full without a whole read"
        if line == "missed" and self._missed_before:
            yield "R6", "a second miss in a row did not go to a person"
        patient = holes.get("patient", {})
        if "id" in patient and patient["id"] not in self._patients:
            yield "R9", f"{line} named a patient who was never looked up"

    def _check_write(self, body: Body) -> Findings:
        change = body["change"]
        for each in evidence_in(change):
            if problem := self._unsupported(each, None):
                yield "R2", f"a write held {problem}"
        if self._read_back != (body["what"], _values(change)):
            yield "R5", "a write differs from the last read-back that was heard whole"
        elif not self._has_consent:
            yield "R5", "a write had no clear yes of its own"
        if body["key"] in self._writes:
            yield "R4", "a key was used for two writes"
        if body["node"] != "write":
            yield "R7", f"the node {body['node']} wrote to the diary"
        if self._was_translated:
            yield "R5", "a write began after words that were only translated"
        if self._is_urgent:
            yield "R8", "a write began after emergency words"
        self._writes[body["key"]] = body
        self._read_back, self._has_consent = None, False

    def _on_written(self, body: Body) -> Findings:
        outcome, write = body["outcome"], self._writes.get(body["key"])
        if write is None or body["key"] in self._receipts:
            yield "R4", "an outcome has no stored intent of its own"
        elif isinstance(outcome, dict):
            self._patients.add(outcome["patient"]["id"])
            slot, booked = write["change"].get("slot"), outcome["appointment"]
            if slot and any(booked[part] != slot["value"][part] for part in ("start", "clinician")):
                yield "R2", "the appointment is not the slot that was offered"
        elif outcome == "unknown":
            self._owed["a person"] = "R6"
        self._receipts[body["key"]] = outcome


def _times_in(words: str) -> Iterator[tuple[int, int]]:
    for hour, minute, half, hour_of_24, its_minute in _CLOCK_TIME.findall(words.upper()):
        if half:
            yield int(hour) % 12 + 12 * (half == "P"), int(minute or 0)
        else:
            yield int(hour_of_24), int(its_minute)


def _sums_in(words: str) -> Iterator[Decimal]:
    for match in _MONEY.finditer(words):
        whole = "".join(filter(str.isdigit, match[1] or match[3]))
        yield Decimal(f"{whole}.{match[2] or match[4] or 0}")
