from datetime import datetime, time, timedelta

from hypothesis import given
from hypothesis import strategies as st

from appliance.clinic.shortlist import Fit, shortlist
from appliance.clinic.when import ClockTime, When

MORNING = datetime.fromisoformat("2027-03-04T08:00-05:00")
STARTS = [MORNING + timedelta(minutes=15 * n) for n in range(40)]
FREE = st.lists(st.sampled_from(STARTS), min_size=1)


@given(FREE)
def test_browsing_offers_up_to_three_free_times_across_the_day(free):
    def parts(starts):
        return {(start.hour >= 12) + (start.hour >= 16) for start in starts}

    starts = shortlist(free, When()).starts
    assert len(set(starts) & set(free)) == len(starts) == min(3, len(set(free)))
    assert parts(starts) == parts(free)


@given(FREE, st.sampled_from(STARTS))
def test_a_named_time_gets_itself_or_the_five_nearest_within_ninety_minutes(free, wanted):
    choice = shortlist(free, When(days=(wanted.date(),), at=ClockTime(wanted.time())))
    gaps = sorted(
        gap for start in set(free) if (gap := abs(start - wanted)) <= timedelta(minutes=90)
    )
    if wanted in free:
        assert (choice.fit, choice.starts) == (Fit.EXACT, (wanted,))
    else:
        assert [abs(start - wanted) for start in (choice.starts if choice else ())] == gaps[:5]


def test_a_bare_hour_goes_to_the_half_of_the_day_with_openings():
    evening = MORNING.replace(hour=19)
    assert shortlist([evening], When(at=ClockTime(time(7), either_half=True))).starts == (evening,)
