"""Turn ends, in frames rather than real time."""

import asyncio
from datetime import date

import pytest

from appliance.audio import FRAME_MS, silence
from appliance.clinic.patients import HeardName
from appliance.speech.listener import LONGEST_TURN_MS, Listener
from appliance.speech.turn_end import quiet_needed_ms
from appliance.talk.acts import Act, Answer, Intent
from appliance.talk.expectation import Ask, Expectation

BOOK = Act("a cleaning", intent=Intent.BOOK)


class Script:
    """Hears the given acts in turn, and notes after how much quiet each turn ended."""

    def __init__(self, asked, *acts):
        self.asked, self.acts, self.turns = asked, list(acts), []
        self.listener = Listener(self)

    def expectation(self, *, rejoining):
        return self.asked

    async def recognise(self, audio, utterance):
        return self.acts.pop(0)

    def on_speech(self):
        pass

    def on_turn(self, utterance, act):
        self.turns.append((act, utterance))
        return True

    async def play(self, *spells_ms):
        """Speech and quiet by turns."""
        for index, ms in enumerate(spells_ms):
            for _ in range(ms // FRAME_MS):
                self.listener.hear(silence(FRAME_MS), index % 2 == 0)
                await asyncio.sleep(0)
        return self.turns


@pytest.mark.parametrize(
    ("asked", "act", "least_ms", "most_ms"),
    [
        (Expectation(Ask.YES_NO), Act("no", answer=Answer.NO), 160, 260),
        (Expectation(Ask.YES_NO, consent=True), Act("yes", answer=Answer.YES), 500, 540),
        (Expectation(Ask.BIRTH_DATE), Act("4 5 62", birth_date=date(1962, 4, 5)), 200, 360),
        (Expectation(Ask.BIRTH_DATE), Act("the twelfth of", unfinished=True), 1600, 2200),
        (Expectation(Ask.PHONE), Act("555", digits="555", unfinished=True), 1600, 2200),
    ],
)
async def test_the_wait_depends_on_the_question_and_the_words(asked, act, least_ms, most_ms):
    ((_, utterance),) = await Script(asked, act).play(400, 3000)
    assert least_ms <= utterance.quiet_ms <= most_ms


async def test_resumed_speech_discards_the_guess():
    turns = await Script(Expectation(Ask.INTENT), Act("I'd like", unfinished=True), BOOK).play(
        400, 700, 400, 600
    )
    assert [act for act, _ in turns] == [BOOK]


async def test_a_caller_who_is_cut_off_is_rejoined_and_then_given_longer():
    first, joined, later = await Script(Expectation(Ask.WHEN), BOOK, BOOK, BOOK).play(
        400, 600, 400, 3000, 400, 3000
    )
    assert joined[1].earlier is BOOK
    assert len(joined[1].frames) * FRAME_MS > 1200
    assert later[1].earlier is None
    assert later[1].quiet_ms > first[1].quiet_ms


async def test_unbroken_sound_cannot_hang_a_turn():
    assert len(await Script(Expectation(Ask.INTENT), Act()).play(LONGEST_TURN_MS + 200)) == 1


def test_a_spelling_is_waited_for_until_it_is_as_long_as_the_name():
    asked = Expectation(Ask.SPELLING, letters=len("janemiller"))
    half, whole = (Act("x", name=HeardName((), (run,))) for run in ("janemi", "janemiller"))
    assert quiet_needed_ms(half, asked) > 1500 > quiet_needed_ms(whole, asked)
