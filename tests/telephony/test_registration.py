import pytest

from appliance.telephony.registration import Registration


def asked_at(registration, status, seconds):
    times = []
    for now in seconds:
        if registration.should_ask(True, now):
            times.append(now)
            registration.on_reply(status, 60)
    return times


@pytest.mark.parametrize(
    ("status", "times"),
    [(200, [0]), (503, list(range(0, 1000, 20))), (401, [0, 20, 60, 140, 300, 600, 900])],
)
def test_only_a_refusal_slows_the_retries(status, times):
    assert asked_at(Registration(), status, range(1000)) == times


def test_a_pause_and_its_end_wait_for_no_earlier_refusal():
    registration = Registration()
    asked_at(registration, 403, range(100))
    assert asked_at(registration, 200, range(100, 150)) == [140]
    assert registration.should_ask(False, 150)
    registration.on_reply(200, 0)
    assert not registration.should_ask(False, 151)
    assert registration.should_ask(True, 152)
