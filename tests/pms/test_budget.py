import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.evaluation.pms.trial import Clock
from appliance.pms.budget import Budget, Rate, writing
from appliance.pms.context import Context
from appliance.pms.errors import Throttled
from appliance.sandbox.practice import ZONE


def budget_of(rate, share=1):
    clock = Clock()
    return Budget(rate, share, Context(ZONE, "US", clock.now, clock.sleep)), clock


async def taken(budget, *, write=False):
    token = writing.set(write)
    try:
        await budget.take()
    except Throttled:
        return False
    finally:
        writing.reset(token)
    return True


@pytest.mark.parametrize(("share", "reads", "writes"), [(1, 16, 4), (0.5, 8, 2)])
async def test_reads_leave_a_reserve_for_writes(share, reads, writes):
    budget, _ = budget_of(Rate(20, 60), share)
    assert sum([await taken(budget) for _ in range(30)]) == reads
    assert not budget.has_room
    assert sum([await taken(budget, write=True) for _ in range(30)]) == writes


async def test_half_of_one_request_a_second_is_one_in_two_seconds():
    budget, clock = budget_of(Rate(1, 1), 0.5)
    began = clock.now()
    assert all([await taken(budget) for _ in range(3)])
    assert (clock.now() - began).seconds == 4


async def test_a_refusal_by_the_server_is_respected():
    budget, clock = budget_of(Rate(20, 60))
    budget.block(30)
    assert not await taken(budget, write=True)
    await clock.sleep(30)
    assert await taken(budget)


@given(st.lists(st.tuples(st.floats(0, 4), st.booleans()), max_size=80))
async def test_no_window_holds_more_than_the_limit(requests):
    (budget, clock), sent = budget_of(Rate(5, 10)), []
    for pause_s, write in requests:
        await clock.sleep(pause_s)
        if await taken(budget, write=write):
            sent.append(clock.now())
    assert all((b - a).total_seconds() >= 10 for a, b in zip(sent, sent[5:], strict=False))


async def test_a_later_refusal_does_not_shorten_the_wait():
    budget, _ = budget_of(Rate(20, 60))
    budget.block(30)
    budget.block(0)
    assert not await taken(budget)


async def test_setting_the_clock_back_neither_stops_reads_nor_resets_the_count():
    budget, clock = budget_of(Rate(20, 60))
    assert await taken(budget)
    await clock.sleep(-3600)
    assert sum([await taken(budget) for _ in range(30)]) == 15
    await clock.sleep(61)
    assert await taken(budget)
