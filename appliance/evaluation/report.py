"""Sums graded calls up by kind of failure, and by the tier that understood each turn."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rich.table import Table

from appliance.audit.entry import Entry, Kind
from appliance.evaluation.grading import Failure, Graded

_TIERS = ("phrases", "embedding", "llm", "keypad", "none")


def summary(runs: Sequence[Graded]) -> dict[str, int]:
    failures = Counter(kind for run in runs for kind in {kind for kind, _ in run.failures})
    heard = (entry.body for run in runs for entry in run.entries if entry.kind is Kind.HEARD)
    tiers = Counter(body["tier"] or "none" for body in heard if not body.get("ignored"))
    return {
        "calls": len(runs),
        "passed": sum(not run.failures for run in runs),
        **{kind.value: failures[kind] for kind in Failure},
        **{f"turns_understood_by_{tier}": tiers[tier] for tier in _TIERS},
    }


def comparison(summaries: Mapping[str, Mapping[str, int]]) -> Table:
    table = Table("", *summaries, box=None)
    for row in next(iter(summaries.values())):
        table.add_row(row.replace("_", " "), *(str(each[row]) for each in summaries.values()))
    return table


def explanation(run: Graded) -> str:
    failures = "; ".join(f"{kind}: {detail}" for kind, detail in run.failures)
    return transcript(f"FAILED {run.scenario.name}: {failures}", run.entries)


def transcript(title: str, entries: Sequence[Entry]) -> str:
    lines = [title]
    for entry in entries:
        if entry.kind is Kind.HEARD:
            lines.append(f"  > {entry.body['text']}")
        elif entry.kind is Kind.SAID and len(lines) > 1:
            lines[-1] += f"{' ' if ' < ' in lines[-1] else '  < '}{entry.body['words']}"
    return "\n".join(lines)
