"""Follows the chain and replays every stored call, in one pass and constant memory."""

from dataclasses import dataclass, field

from appliance.audit.chain import ChainCheck
from appliance.audit.entry import NO_CALL, Kind, Row, Violation
from appliance.audit.rules import check_call
from appliance.store.cipher import Progress
from appliance.store.evidence import EvidenceLog

MOST_SHOWN = 1000
_MOST_OPEN_CALLS = 500  # Beyond any box's live calls: the oldest was ended by a crash.


@dataclass
class Verdict:
    calls: int = 0
    violations: list[Violation] = field(default_factory=list)
    unshown: int = 0

    def add(self, found: list[Violation]) -> None:
        room = MOST_SHOWN - len(self.violations)
        self.violations += found[:room]
        self.unshown += len(found[room:])

    def __str__(self) -> str:
        found = [f"call {each.call}: {each.rule}: {each.detail}" for each in self.violations]
        total = len(found) + self.unshown
        return "\n".join([*found, f"verify: {self.calls} calls, {total} violations"])


def replay(rows: list[Row]) -> list[Violation]:
    try:
        return check_call([row.entry() for row in rows if row.body is not None])
    except (KeyError, TypeError, ValueError, AttributeError):
        return [Violation(rows[0].call, "R10", "its entries cannot be read")]


async def verify_call(log: EvidenceLog, call: str) -> list[Violation]:
    rows, links = await log.rows_of(call), await log.links_before(call)
    broken = [
        v for row in rows for v in ChainCheck(row.seq - 1, links.get(row.seq, b"")).follow(row)
    ]
    return broken + replay(rows)


async def verify(log: EvidenceLog, progress: Progress | None = None) -> Verdict:
    chain, verdict, (total, _) = ChainCheck(), Verdict(), await log.head()
    open_calls: dict[str, list[Row]] = {}
    async for row in log.rows():
        if not isinstance(row, Row):
            verdict.add(list(chain.end(*row)))
            continue
        verdict.add(list(chain.follow(row)))
        verdict.calls += row.kind == Kind.STARTED
        if row.call != NO_CALL and row.kind not in (Kind.ERASED, Kind.RECOVERED):
            open_calls.setdefault(row.call, []).append(row)
        if row.kind == Kind.ENDED or len(open_calls) > _MOST_OPEN_CALLS:
            call = row.call if row.kind == Kind.ENDED else next(iter(open_calls))
            verdict.add(replay(open_calls.pop(call, [row])))
        if progress and row.seq % 1000 == 0:
            progress(row.seq, total)
    for rows in open_calls.values():
        verdict.add(replay(rows))
    return verdict
