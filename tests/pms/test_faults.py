import httpx
import pytest

from appliance.evaluation.pms import day, faults, speed
from appliance.pms.attempt import Attempt
from appliance.sandbox.stand_ins.systems import SYSTEMS


def breaches(counts):
    return {name: counts[name] for name in faults.BREACHES if counts[name]}


@pytest.mark.parametrize("system", SYSTEMS)
async def test_writes_through_a_failing_network(system, store, tmp_path):
    counts = await faults.faulty_writes(SYSTEMS[system], store, tmp_path, range(60))
    assert breaches(counts) == {}
    assert all(counts[outcome] for outcome in ("done", "taken", "not_written", "unknown"))


@pytest.mark.parametrize("system", ["FHIR, stored slots", "Cliniko"])
async def test_a_move_killed_at_each_step(system, tmp_path):
    counts = await faults.killed_writes(SYSTEMS[system], tmp_path, ("move",))
    assert breaches(counts) == {}
    assert counts["kills"] >= 10


async def test_the_trial_catches_a_writer_that_never_checks(store, tmp_path, monkeypatch):
    async def nothing(*_):
        return None

    monkeypatch.setattr(Attempt, "_clash", nothing)
    counts = await faults.faulty_writes(SYSTEMS["Cliniko"], store, tmp_path, range(40))
    assert counts[faults.UNTOLD]


async def test_the_trial_catches_a_writer_that_sends_again(store, tmp_path, monkeypatch):
    async def send_twice(self, request, **options):
        try:
            return await send(self, request, **options)
        except httpx.ReadTimeout:
            return await send(self, request, **options)

    send = httpx.AsyncClient.send
    monkeypatch.setattr(httpx.AsyncClient, "send", send_twice)
    counts = await faults.faulty_writes(SYSTEMS["Cliniko"], store, tmp_path, range(200))
    assert counts[faults.DUPLICATE]


async def test_a_busy_day_on_the_tightest_budget(text_rig):
    counts = await day.simulate_day(SYSTEMS["Dentally, unnamed rows"], text_rig)
    assert counts["over the limit"] == 0
    assert counts["peak offered"] >= 0.9 * day.IN_THE_PEAK


async def test_a_large_diary_costs_only_the_pages_needed(store, tmp_path):
    counts = await speed.requests_at_scale(SYSTEMS["Cliniko"], store, tmp_path)
    assert (counts["one clinician"], counts["a patient"]) == (2, 1)
    assert counts["anyone"] <= 41
