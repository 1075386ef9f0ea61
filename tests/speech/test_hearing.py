"""The real models, on synthetic callers and synthetic noise."""

from contextlib import AsyncExitStack

import numpy as np
import pytest

from appliance.audio import RATE, frames_of, silence, to_pcm
from appliance.call.models import start
from appliance.call.recognition import Recognition
from appliance.evaluation.scenario import MONDAY_MORNING as NOW
from appliance.sandbox.line import line_noise, mixed, through_g711
from appliance.speech.ear import Ear, speech_in
from appliance.speech.voice import Voice
from appliance.talk.expectation import Ask, Expectation

CHANCE = np.random.default_rng(0)
SECONDS = np.arange(3 * RATE) / RATE
CHORDS = sum(
    np.sin(2 * np.pi * hz * (1 + np.floor(SECONDS * 3) % 4 / 8) * SECONDS) for hz in (262, 330, 392)
)


@pytest.fixture(scope="module")
async def models(shared_text_rig):
    async with AsyncExitStack() as stack:
        await start(stack, *shared_text_rig.models.for_speech)
        yield shared_text_rig.models


@pytest.fixture
def words(models, text_rig):
    async def heard(audio, asks=Ask.YES_NO, *, detected=True):
        speech = await speech_in(through_g711(audio), models.detector) if detected else audio
        if not len(speech):
            return ""
        act, _ = await Recognition(text_rig.base.understanding, models).hear(
            speech, Expectation(asks), NOW
        )
        return act.text.lower()

    return heard


@pytest.mark.parametrize(
    "sound",
    [
        silence(2000),
        line_noise(3 * RATE, -25, CHANCE),
        line_noise(RATE // 5, -12, CHANCE),
        to_pcm(4000 * CHORDS),
        to_pcm(8000 * np.sin(2 * np.pi * 440 * SECONDS)),
    ],
    ids=["silence", "hiss", "a burst", "music", "a tone"],
)
async def test_noise_never_becomes_words(words, sound):
    assert await words(sound) == ""
    assert await words(sound, detected=False) == ""


async def test_a_quiet_yes_is_heard(words, callers):
    assert "yes" in await words(to_pcm(await callers.mouths.audio("Yes.", 1) / 12))


async def test_the_end_of_a_long_turn_is_heard(words, callers):
    story = (
        "I was telling my neighbour about the garden. Then we walked down to the market for bread."
        " The weather has been very mild for the season. Our grandson starts college in the autumn."
        " He wants to be an engineer like his mother, though he has never liked mathematics."
    )
    parts = [await callers.mouths.audio(story, voice) for voice in (0, 1)]
    audio = np.concatenate(
        [*parts, silence(200), await callers.mouths.audio("And now he is not breathing.", 1)]
    )
    assert len(audio) > 25 * RATE
    assert "not breathing" in await words(audio, Ask.MESSAGE)


@pytest.mark.parametrize(("delay_ms", "gain"), [(30, 0.3), (250, 0.1), (500, 0.5)])
async def test_echo_is_not_the_caller_but_a_caller_over_it_is(models, callers, delay_ms, gain):
    async def speech_ms(heard):
        ear = Ear(models.detector)
        pairs = zip(frames_of(through_g711(heard)), frames_of(played), strict=True)
        return 20 * sum([await ear.is_speech(*pair) for pair in pairs])

    played = await models.voice.render(
        "On Thursday I have an opening at nine, or at half past three."
    )
    echo = to_pcm(np.concatenate([silence(delay_ms), played])[: len(played)] * gain)
    echo = mixed(echo, line_noise(len(echo), -55, CHANCE))
    caller = np.concatenate(
        [silence(1000), await callers.mouths.audio("No, make it Friday.", 0), played * 0]
    )
    assert await speech_ms(echo) == 0
    assert await speech_ms(mixed(echo, caller[: len(echo)])) > 300


async def test_a_clause_with_a_name_is_never_kept_on_disk(models, tmp_path):
    voice = Voice(models.synthesiser, "en", tmp_path)
    await voice.render_ahead(["How can I help?"])
    assert len(await voice.render("For Jane Miller.")) > RATE // 2
    assert len(list(tmp_path.iterdir())) == 1
