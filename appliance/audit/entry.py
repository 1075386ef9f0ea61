"""One entry of the evidence log, and how it is chained to the one before."""

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import Any


class Kind(StrEnum):
    STARTED = auto()
    HEARD = auto()
    SAID = auto()
    READ = auto()
    IDENTIFIED = auto()
    WRITE = auto()
    WRITTEN = auto()
    HANDOFF = auto()
    NOTED = auto()
    FAULT = auto()
    HUNG_UP = auto()
    KEYED = auto()
    JOURNALLED = auto()
    RESULT = auto()
    RECOVERED = auto()  # The result of an order call that a crash cut short.
    MEDIA = auto()
    ENDED = auto()
    ERASED = auto()  # The call's earlier payloads were removed on purpose.
    ACCESS = auto()  # Someone looked at, exported or changed stored data.


NO_CALL = "-"


@dataclass(frozen=True)
class Entry:
    call: str
    at: datetime
    kind: Kind
    body: dict[str, Any]


@dataclass(frozen=True)
class Row:
    """An entry as stored. `salt` and `body` are None if its payload is gone."""

    seq: int
    call: str
    at: str
    kind: str
    digest: bytes
    link: bytes
    salt: bytes | None
    body: str | None
    is_erased: bool  # Whether a later entry of its call says so.

    def entry(self) -> Entry:
        at = datetime.fromisoformat(self.at)
        return Entry(self.call, at, Kind(self.kind), json.loads(self.body or ""))


@dataclass(frozen=True)
class Violation:
    call: str
    rule: str
    detail: str


def digest_of(salt: bytes, body: str) -> bytes:
    return hashlib.sha256(salt + body.encode()).digest()


def link_of(previous: bytes, seq: int, call: str, at: str, kind: str, digest: bytes) -> bytes:
    return hashlib.sha256(previous + json.dumps([seq, call, at, kind]).encode() + digest).digest()
