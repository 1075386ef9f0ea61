"""`clinicline eval`."""

import json
import logging
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console

from appliance.errors import UserError
from appliance.evaluation.grading import Graded
from appliance.evaluation.report import comparison, explanation, summary
from appliance.evaluation.scenario import SHIPPED, Scenario, load_scenarios
from appliance.evaluation.simulation import WorstLlm, simulate
from appliance.evaluation.text_rig import Oracle, open_text_rig
from appliance.language.pack import pack_code

STAND_INS = ("none", "oracle")


async def evaluate(
    paths: Sequence[Path],
    only: str,
    language: str,
    models: Sequence[str],
    seeds: range,
    *,
    audio: bool,
    simulated: bool,
    as_json: bool,
) -> bool:
    scenarios = [
        each.translated(pack_code(language))
        for each in load_scenarios(paths or [SHIPPED])
        if only in each.name
    ]
    if not scenarios:
        raise UserError("There is no scenario to run.")
    if audio and (simulated or set(models) & set(STAND_INS)):
        raise UserError("--audio runs a profile's real models, and cannot simulate.")
    logging.getLogger("appliance").setLevel(logging.ERROR)
    summaries, notes = {}, Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    for model in models:
        runs = []
        with TemporaryDirectory() as folder:
            calls = _simulated if simulated else _by_voice if audio else _by_text
            async for run in calls(Path(folder), model, scenarios, seeds):
                if run.failures:
                    notes.print(f"[{model}] {explanation(run)}")
                runs.append(summary([run]))
        summaries[model] = {row: sum(each[row] for each in runs) for row in summary([])}
    if as_json:
        print(json.dumps(summaries))
    else:
        Console().print(comparison(summaries))
    return all(each["passed"] == each["calls"] for each in summaries.values())


async def _by_text(
    folder: Path, model: str, scenarios: list[Scenario], seeds: range
) -> AsyncIterator[Graded]:
    async with open_text_rig(folder, "demo" if model in STAND_INS else model) as rig:
        for scenario in scenarios:
            if model in STAND_INS:
                rig.use_llm(Oracle(scenario.means) if model == "oracle" else None)
            for seed in seeds:
                yield await rig.run(scenario, seed)


async def _simulated(
    folder: Path, model: str, scenarios: list[Scenario], seeds: range
) -> AsyncIterator[Graded]:
    async with open_text_rig(folder, "demo" if model in STAND_INS else model) as rig:
        rig.use_llm(WorstLlm())
        for seed in seeds:
            yield await simulate(rig, scenarios, seed)


async def _by_voice(
    folder: Path, model: str, scenarios: list[Scenario], seeds: range
) -> AsyncIterator[Graded]:
    from appliance.evaluation.voice_rig import open_callers, run_by_voice
    from appliance.sandbox.rig import running_rig
    from appliance.sandbox.staff import Manner

    async with open_callers() as callers:
        for scenario in scenarios:
            callers.staff.manner = Manner.ACCEPTS if scenario.staff_answer else Manner.DECLINES
            changes = {"profile": model} | scenario.config
            for seed in seeds:
                async with running_rig(folder, scenario.now, changes=changes) as rig:
                    yield (await run_by_voice(callers.dialler(rig), scenario, seed)).graded
