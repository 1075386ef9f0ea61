"""`clinicline bench`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console

from appliance.evaluation.bench.report import draw, tables
from appliance.evaluation.bench.run import Plan, run_bench


async def benchmark(plan: Plan, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    notes = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    with TemporaryDirectory() as folder:
        result = await run_bench(plan, Path(folder), notes.print)
    (out / "bench.json").write_text(json.dumps(result, indent=2))
    draw(result, out / "bench.png")
    for part in (*tables(result), f"Saved bench.json and bench.png in {out}"):
        Console(highlight=False).print(part, "")
