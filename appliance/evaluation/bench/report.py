"""The benchmark's result as tables and a chart."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rich.table import Table

from appliance.evaluation.bench.run import CAPACITY_P95_MS
from appliance.evaluation.bench.samples import FIRST_OFFER, REPLY

_COLUMNS = ("n", "p50", "p95", "worst")


def _rows(result: dict[str, Any]) -> dict[str, dict[str, int]]:
    rows = dict(sorted(result["calls at once"][1]["ms"].items(), key=lambda row: "stage" in row[0]))
    return rows | (
        {"peer, all spoken answers": result["peer"]["ms"][REPLY]} if "peer" in result else {}
    )


def tables(result: dict[str, Any]) -> Iterator[Table | str]:
    alone = Table("One call at a time, ms", *_COLUMNS, box=None)
    for name, row in _rows(result).items():
        alone.add_row(name, *(str(row[column]) for column in _COLUMNS))
    yield alone
    levels = result["calls at once"]
    ramp = Table("Calls at once", *map(str, levels), box=None)
    for column in _COLUMNS[1:]:
        ramp.add_row(
            f"reply {column}, ms", *(str(each["ms"][REPLY][column]) for each in levels.values())
        )
    for name in dict.fromkeys(name for each in levels.values() for name in each if name != "ms"):
        ramp.add_row(name, *(str(int(each.get(name, 0))) for each in levels.values()))
    yield ramp
    if "stored" in result:
        yield "Stored: " + "; ".join(f"{name} {n:,}" for name, n in result["stored"].items())
    clear = result["facts said"] - len(result["facts unclear"])
    yield f"Dates, times and prices heard correctly at the far end: {clear}/{result['facts said']}"
    yield f"Start to ready: {result['start to ready, s']} s"
    bar = f"p95 within {CAPACITY_P95_MS} ms and no stall"
    if capacity := result["capacity"]:
        yield f"Capacity: {capacity} at once, the most tried with {bar}. Set sip.max_calls to that."
    else:
        yield f"Capacity: not even one call had {bar}. Stop other work, or try a smaller profile."


def draw(result: dict[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 4), layout="constrained")
    kinds, ramp = figure.subplots(1, 2, width_ratios=(3, 2))
    rows = {n: row for n, row in _rows(result).items() if "stage" not in n and n != FIRST_OFFER}
    levels = result["calls at once"]
    for column, colour in (("p95", "#a9c6e8"), ("p50", "#1f5fa8")):
        bars = kinds.barh(
            list(rows), [row[column] for row in rows.values()], color=colour, label=column
        )
        replies = [each["ms"][REPLY][column] for each in levels.values()]
        ramp.plot(list(levels), replies, "o-", color=colour, label=column)
        if column == "p95":
            kinds.bar_label(bars, [f" {row['p50']} / {row['p95']}" for row in rows.values()])
    kinds.set(title="One call at a time", xlabel="ms, p50 / p95", xmargin=0.25)
    kinds.invert_yaxis()
    kinds.autoscale_view()
    ramp.axhline(CAPACITY_P95_MS, color="grey", linestyle=":")
    ramp.set(
        title="Reply time under load", xlabel="calls at once", ylabel="ms", xticks=list(levels)
    )
    ramp.set_ylim(bottom=0)
    ramp.legend()
    figure.savefig(path)
