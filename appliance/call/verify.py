"""Checks the chain, then replays every stored call."""

from dataclasses import dataclass

from appliance.audit.chain import ChainCheck
from appliance.audit.entry import Row, Violation
from appliance.audit.rules import check_call
from appliance.store.evidence import EvidenceLog


@dataclass(frozen=True)
class Verdict:
    calls: int
    violations: list[Violation]

    def __str__(self) -> str:
        found = [f"call {each.call}: {each.rule}: {each.detail}" for each in self.violations]
        return "\n".join([*found, f"verify: {self.calls} calls, {len(found)} violations"])


async def verify(log: EvidenceLog) -> Verdict:
    chain, violations = ChainCheck(), list[Violation]()
    async for row in log.rows():
        violations += chain.follow(row) if isinstance(row, Row) else chain.end(*row)
    calls = await log.calls()
    for call in calls:
        try:
            violations += check_call(await log.entries(call))
        except (KeyError, TypeError, ValueError, AttributeError):
            violations.append(Violation(call, "R10", "its entries cannot be read"))
    return Verdict(len(calls), violations)
