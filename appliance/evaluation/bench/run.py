"""The benchmark's phases, in order."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import psutil

from appliance.evaluation.bench import cooperative, stored
from appliance.evaluation.bench.clarity import unclear_facts
from appliance.evaluation.bench.consoles import ten_consoles
from appliance.evaluation.bench.peer import time_peer
from appliance.evaluation.bench.probes import probe
from appliance.evaluation.bench.samples import REPLY, Samples, spread
from appliance.evaluation.report import explanation
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.evaluation.voice_rig import Callers, VoiceRun, open_callers, run_by_voice
from appliance.sandbox.rig import Rig, running_rig

PMS_DELAY_MS = 30
CAPACITY_P95_MS = 1000
_PEER_TURNS = 14


@dataclass(frozen=True)
class Plan:
    profile: str
    calls: int
    probes: int
    at_once: list[int]
    rounds: int
    peer: str | None
    stored: int = 0


class Bench:
    def __init__(self, rig: Rig, callers: Callers, tell: Callable[[str], None]) -> None:
        self._rig, self._callers, self._tell = rig, callers, tell
        self.dialler = callers.dialler(rig)
        self._numbers = count()
        self._appliance = psutil.Process(rig.appliance.pid)

    async def level(self, at_once: int, rounds: int, samples: Samples) -> list[VoiceRun]:
        numbers = [next(self._numbers) for _ in range(at_once * rounds)]
        for number in numbers:
            scenario = cooperative.booking(number)
            await self._rig.pms.post("Patient", json=cooperative.record_of(scenario.patient))
            await self._callers.rehearse(scenario.persona(number), number)
        self._tell(f"{len(numbers)} calls, {at_once} at a time")
        began, used, waiting = time.monotonic(), self._cpu_s(), iter(numbers)
        lines = await asyncio.gather(*(self._line(waiting, 1.7 * n) for n in range(at_once)))
        runs = [run for line in lines for run in line]
        for run in runs:
            samples.add_run(run)
        samples.counts["CPU, % of a core"] = round(
            100 * (self._cpu_s() - used) / (time.monotonic() - began)
        )
        samples.counts["memory, MB"] = sum(p.memory_info().rss for p in self._processes()) // 10**6
        return runs

    async def _line(self, waiting: Iterator[int], delay_s: float) -> list[VoiceRun]:
        await asyncio.sleep(delay_s)
        runs = []
        for number in waiting:
            runs.append(await run_by_voice(self.dialler, cooperative.booking(number), number))
            if runs[-1].graded.failures:
                self._tell(explanation(runs[-1].graded))
        return runs

    def _processes(self) -> list[psutil.Process]:
        return [self._appliance, *self._appliance.children()]

    def _cpu_s(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())


async def run_bench(plan: Plan, folder: Path, tell: Callable[[str], None]) -> dict[str, Any]:
    changes = {"profile": plan.profile, "sip": {"max_calls": max([2, *plan.at_once]) + 1}}
    levels = {at_once: Samples() for at_once in sorted({1, *plan.at_once})}
    result: dict[str, Any] = {"profile": plan.profile, "cores": psutil.cpu_count()}
    async with running_rig(folder, MONDAY_MORNING, PMS_DELAY_MS, changes):
        tell("The caches are warm")
    if plan.stored:
        tell(f"Storing {plan.stored:,} calls, and timing the commands")
        await stored.fill(folder, plan.stored)
        result["stored"] = {"calls": plan.stored} | await stored.time_commands(folder)
    async with open_callers() as callers:
        async with running_rig(folder, MONDAY_MORNING, PMS_DELAY_MS, changes) as rig:
            bench = Bench(rig, callers, tell)
            result["start to ready, s"] = round(rig.ready_after_s, 1)
            async with AsyncExitStack() as load:
                if plan.stored:
                    result["stored"] |= await load.enter_async_context(
                        ten_consoles(folder, rig.store)
                    )
                    await load.enter_async_context(stored.upkeep_running(folder))
                alone = await bench.level(1, plan.calls, levels[1])
            tell(f"{plan.probes} calls that interrupt, press a key and ask for a person")
            for number in range(plan.probes):
                if failure := await probe(callers, bench.dialler, number, levels[1]):
                    tell(failure)
            for at_once in list(levels)[1:]:
                await bench.level(at_once, plan.rounds, levels[at_once])
        if plan.peer:
            tell("The peer, on the same sentences")
            said = [(e.said, voice) for voice, run in enumerate(alone) for e in run.exchanges[1:]]
            result["peer"] = (await time_peer(plan.peer, callers, said[:_PEER_TURNS])).summary()
    result["facts said"], result["facts unclear"] = await unclear_facts(
        [exchange for run in alone for exchange in run.exchanges if not exchange.was_cut_off]
    )
    result["capacity"] = 0
    for at_once, samples in levels.items():
        if spread(samples.ms[REPLY])["p95"] > CAPACITY_P95_MS or samples.counts["stalls"]:
            break
        result["capacity"] = at_once
    return result | {"calls at once": {n: samples.summary() for n, samples in levels.items()}}
