"""Finds entries that were edited, removed or added after the fact (R10)."""

from collections.abc import Iterator

from appliance.audit.entry import Row, Violation, digest_of, link_of


class ChainCheck:
    def __init__(self, seq: int = 0, link: bytes = b"") -> None:
        self._seq, self._link = seq, link

    def follow(self, row: Row) -> Iterator[Violation]:
        if row.seq != self._seq + 1:
            yield Violation(row.call, "R10", f"entry {self._seq + 1} was removed")
        elif row.link != link_of(self._link, row.seq, row.call, row.at, row.kind, row.digest):
            yield Violation(row.call, "R10", f"the link of entry {row.seq} is broken")
        if row.salt is None or row.body is None:
            if not row.is_erased:
                yield Violation(row.call, "R10", f"the payload of entry {row.seq} was removed")
        elif row.digest != digest_of(row.salt, row.body):
            yield Violation(row.call, "R10", f"entry {row.seq} was edited")
        self._seq, self._link = row.seq, row.link

    def end(self, seq: int, link: bytes) -> Iterator[Violation]:
        if (seq, link) != (self._seq, self._link):
            yield Violation("-", "R10", f"the log ends at entry {self._seq}, and its head at {seq}")
