"""Runs an order scenario by text, or as a real call that the appliance places."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

from appliance.audit.entry import Entry, Kind
from appliance.call.text_order import TextOrder
from appliance.clinic.medicines import JobState
from appliance.evaluation.orders.scenario import SETTINGS, OrderScenario
from appliance.evaluation.text_rig import TextRig
from appliance.sandbox.demo_clinic import HOST
from appliance.sandbox.handset import Handset, callers_phone
from appliance.sandbox.line import hold_music
from appliance.sandbox.mouth import Mouths, open_mouths
from appliance.sandbox.rig import Rig, running_rig
from appliance.sandbox.surgery import HANG_UP, MUSIC, PERSON, Surgery
from appliance.store.jobs import Job
from appliance.store.store import Store
from appliance.telephony.leg import Leg
from appliance.telephony.phone import Phone

_MOST_STEPS, _MENU_WAITS_MS, _PERSON_WAITS_MS = 900, 4500, 14_000
_SPOKEN = {"*": "star", "#": "hash", "-": "dash"}


@dataclass
class OrderRun:
    job: Job
    entries: list[Entry]
    failures: Counter[str]
    replies_ms: list[int] = field(default_factory=list)


async def _submitted(store: Store, scenario: OrderScenario, now: datetime) -> Job:
    await store.database.execute("DELETE FROM orders")  # Or it would be the same job again.
    id, _ = await store.jobs.submit(scenario.order, now)
    await store.jobs.approve(id, "the evaluation", now)
    return await store.jobs.get(id)  # type: ignore[return-value]


async def _graded(store: Store, scenario: OrderScenario, id: int, surgery: Surgery) -> OrderRun:
    job = await store.jobs.get(id)
    assert job and job.call
    entries, listed = await store.log.entries(job.call), await store.worklist.of_call(job.call)
    return OrderRun(job, entries, scenario.grade(job, entries, surgery, bool(listed)))


async def by_text(rig: TextRig, scenario: OrderScenario, seed: int) -> OrderRun:
    box = await rig.box(rig.clinic().handle, changes={"orders": SETTINGS, "sip": {"pbx": HOST}})
    time, said = box.now(), list[Entry]()
    box.now = lambda: time
    box.watchers.append(lambda entry: said.append(entry) if entry.kind is Kind.SAID else None)
    job, surgery = await _submitted(box.store, scenario, time), scenario.surgery(seed)
    call, waiting = TextOrder(box, job), surgery.enter(surgery.at)
    await call.ordering.claim()
    for _ in range(_MOST_STEPS):
        if call.ordering.is_over or waiting[:1] == [HANG_UP]:
            break
        line = waiting.pop(0) if waiting else ""
        time += timedelta(seconds=4)
        await call.tell("" if line == MUSIC else line)
        if call.keys:
            waiting, call.keys = surgery.on_key(call.keys), ""
        elif said and not waiting:
            waiting, said[:] = surgery.on_lines([entry.body for entry in said]), []
        elif not line:
            waiting = surgery.on_silence()
    await call.ordering.close(hung_up=not call.ordering.is_over)
    return await _graded(box.store, scenario, job.id, surgery)


class Exchange:
    """Answers the calls that a rig places."""

    def __init__(self, rig: Rig, phone: Phone, mouths: Mouths, ringing: asyncio.Queue[Leg]) -> None:
        self.rig, self._phone, self._mouths, self._ringing = rig, phone, mouths, ringing
        self.show: Callable[[str, str], None] = lambda *_: None

    async def run(self, scenario: OrderScenario, seed: int) -> OrderRun:
        store, surgery, replies_ms = self.rig.store, scenario.surgery(seed), list[int]()
        id = (await _submitted(store, scenario, datetime.now(UTC))).id
        self.handset = handset = Handset(self._phone, await self._ringing.get(), -45, seed)
        self._seen, waiting = 0, surgery.enter(surgery.at)
        while not handset.leg.ended.is_set() and waiting[:1] != [HANG_UP]:
            if waiting:
                await self._speak(waiting.pop(0), seed + (surgery.at == PERSON))
            is_person = surgery.at == PERSON
            patience_ms = 400 if waiting else _PERSON_WAITS_MS if is_person else _MENU_WAITS_MS
            heard = await handset.listen(patience_ms, until_key=True)
            if handset.keys:
                self.show("Agent", f"(presses {handset.keys})")
                waiting, handset.keys = surgery.on_key(handset.keys[-1]), ""
            elif heard.wait_ms is not None:
                replies_ms += [heard.wait_ms] * is_person
                said = await self._said(id)
                waiting = waiting or (surgery.on_lines(said) if said else [])
            elif not waiting:
                waiting = surgery.on_silence()
        await handset.hang_up()
        while (job := await store.jobs.get(id)) and job.state is JobState.CALLING:
            await asyncio.sleep(0.2)
        await asyncio.sleep(0.3)
        run = await _graded(store, scenario, id, surgery)
        run.replies_ms = replies_ms
        return run

    async def _speak(self, line: str, voice: int) -> None:
        self.show("Surgery", line)
        spelled = re.sub(
            r"[*#A-Z-]*\d{4}", lambda m: ", ".join(_SPOKEN.get(c, c) for c in m[0]), line
        )
        spelled = re.sub(r"(?<=\d) ?mg\b", " milligrams", spelled)
        audio = hold_music(6) if line == MUSIC else await self._mouths.audio(spelled, voice)
        await self.handset.speak(audio)

    async def _said(self, id: int) -> list[dict[str, object]]:
        job = await self.rig.store.jobs.get(id)
        entries = await self.rig.store.log.entries(job.call or "") if job else []
        said = [entry.body for entry in entries[self._seen :] if entry.kind is Kind.SAID]
        self._seen = len(entries)
        self.show("Agent", " ".join(each["words"] for each in said))
        return said


@asynccontextmanager
async def open_exchange(
    folder: Path, profile: str = "demo", voices: int = 4
) -> AsyncIterator[Exchange]:
    ringing = asyncio.Queue[Leg]()
    async with callers_phone(ringing.put_nowait) as phone, open_mouths(voices) as mouths:
        orders = SETTINGS | {"longest_wait_minutes": 3}  # These calls pass in real time.
        changes = {"profile": profile, "orders": orders, "sip": {"pbx": f"{HOST}:{phone.port}"}}
        async with running_rig(folder, changes=changes | {"clinic": {"name": "Maple Care"}}) as rig:
            yield Exchange(rig, phone, mouths, ringing)
