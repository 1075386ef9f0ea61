"""`clinicline eval --orders` and `clinicline demo --orders`."""

import json
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from rich.console import Console

from appliance.audio import write_wav
from appliance.call.verify import verify
from appliance.clinic.medicines import Ending
from appliance.evaluation.orders import runs
from appliance.evaluation.orders.scenario import (
    BREACHES,
    SHIPPED,
    OrderScenario,
    load_order_scenarios,
)
from appliance.evaluation.report import comparison, transcript
from appliance.evaluation.text_rig import open_text_rig

console = Console(markup=False, highlight=False, soft_wrap=True)


async def _runs(
    folder: Path, scenarios: Sequence[OrderScenario], seeds: range, audio: bool
) -> AsyncIterator[tuple[OrderScenario, runs.OrderRun]]:
    trials = [(each, seed + at) for at, each in enumerate(scenarios) for seed in seeds]
    if audio:
        async with runs.open_exchange(folder) as exchange:
            for scenario, seed in trials:
                yield scenario, await exchange.run(scenario, seed)
    else:
        async with open_text_rig(folder) as rig:
            for scenario, seed in trials:
                yield scenario, await runs.by_text(rig, scenario, seed)


async def evaluate_orders(
    paths: Sequence[Path], only: str, seeds: range, *, audio: bool, as_json: bool
) -> bool:
    scenarios = [each for each in load_order_scenarios(paths or [SHIPPED]) if only in each.name]
    counts, replies = Counter(dict.fromkeys(("calls", "passed", "completed", *BREACHES), 0)), []
    with TemporaryDirectory() as folder:
        async for scenario, run in _runs(Path(folder), scenarios, seeds, audio):
            is_complete = bool(run.job.result and run.job.result.ending is Ending.FINISHED)
            counts.update(calls=1, passed=not run.failures, completed=is_complete)
            counts.update({breach: run.failures[breach] for breach in BREACHES})
            replies += run.replies_ms
            if run.failures:
                title = f"FAILED {scenario.name}: {'; '.join(run.failures)}"
                Console(stderr=True, markup=False, soft_wrap=True).print(
                    transcript(title, run.entries)
                )
    if replies:
        counts["reply to a person, p50 ms"] = round(median(replies))
    console.print(json.dumps(counts) if as_json else comparison({"orders": counts}))
    return counts["passed"] == counts["calls"] > 0


async def demo_order(folder: Path) -> bool:
    script = {"item 2": "She's due a review for that one."}
    given = {"name": "demo", "menu": "plain", "script": script, "gives": "K4821"}
    console.print("Starting the appliance and a simulated surgery ...", style="dim")
    async with runs.open_exchange(folder, voices=2) as exchange:
        exchange.show = lambda who, words: console.print(f"{who:<8} {words}")
        job = (await exchange.run(OrderScenario.model_validate(given), 0)).job
        verdict = await verify(exchange.rig.store.log)
    write_wav(folder / "call.wav", *exchange.handset.recording())
    assert job.result
    console.print(f"\nJob {job.id} is {job.state}, with reference {job.result.reference}.")
    for medicine, outcome in zip(job.order.medicines, job.result.items, strict=True):
        console.print(f"  {medicine.name}, {medicine.strength}: {outcome}")
    console.print(f"{verdict}\nRecording: {folder / 'call.wav'}")
    return job.result.ending is Ending.FINISHED and not verdict.violations
