import asyncio
import os
import signal
from functools import partial
from operator import attrgetter

import pytest

from appliance.errors import UserError
from appliance.llm.chooser import Chooser
from appliance.profiles import installed_profile
from appliance.workers.worker import Priority, Ticket, Worker, WorkerDown

REAL_PART = partial(attrgetter, "real")


async def test_a_finished_turn_goes_first_and_a_dropped_guess_not_at_all():
    async def ask(number, ticket):
        answered.append(await worker.ask(number, ticket))

    answered, promoted = [], Ticket(Priority.SPECULATION)
    tickets = [Ticket(Priority.BACKGROUND), Ticket(Priority.SPECULATION), promoted, Ticket()]
    async with Worker("test", REAL_PART, 0).running() as worker:
        await asyncio.sleep(0.05)
        asking = [asyncio.create_task(ask(*each)) for each in enumerate(tickets)]
        await asyncio.sleep(0)
        promoted.priority = Priority.REPLY
        asking.pop().cancel()
        await asyncio.gather(*asking)
    assert answered == [2, 1, 0]


async def test_a_killed_worker_fails_its_requests_and_comes_back():
    async with Worker("test", REAL_PART, 0).running() as worker:
        os.kill(worker.pid, signal.SIGKILL)
        with pytest.raises(WorkerDown):
            await worker.ask(1)
        while not worker.is_up:
            await asyncio.sleep(0.05)
        assert await worker.ask(2) == 2


async def test_a_frozen_worker_is_replaced_before_anyone_asks(monkeypatch):
    monkeypatch.setattr("appliance.workers.worker.PING_AFTER_S", 0.1)
    monkeypatch.setattr("appliance.workers.worker.HUNG_AFTER_S", 0.2)
    async with Worker("test", REAL_PART, 0).running() as worker:
        os.kill(frozen := worker.pid, signal.SIGSTOP)
        while worker.pid == frozen or not worker.is_up:
            await asyncio.sleep(0.05)
        assert await worker.ask(2) == 2


async def test_a_gpu_profile_on_the_cpu_says_so():
    build = partial(Chooser, installed_profile("demo").llm.file("*.gguf"), "cuda", 1)
    with pytest.raises(UserError, match="on the CPU"):
        async with Worker("LLM", build, 0).running():
            pass
