"""The voices of scripted callers. None of them is the agent's."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from appliance.audio import Pcm
from appliance.call.models import start, synthesiser_for
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.profiles import installed_profile
from appliance.speech.synthesis import Speak, Synthesiser
from appliance.workers.worker import Worker

_SPELLED = re.compile(r"\b[A-Z](?:-[A-Z])+\b")
_CAREFUL_PACE = 1.2
_ESPEAK_VARIANT = "m7"  # The one that Whisper follows best.


def _speech(text: str, pace: float = 1.0) -> Speak:
    text = re.sub(r"\b19(\d\d)\b", r"19 \1", re.sub(r"\b190(\d)\b", r"19 oh \1", text))
    text = re.sub(r"(\d):(\d\d)", r"\1 \2", text.replace(":00", "")).replace("Dr.", "Doctor")
    text = _SPELLED.sub(_with_pauses, text)
    return Speak(text, pace, longest_pause_ms=1000)


def _espeak(text: str, language: str, again: bool) -> Pcm:
    voice, text = f"{language}+{_ESPEAK_VARIANT}", _SPELLED.sub(_with_pauses, text)
    return Synthesiser({voice: None}, 1)(Speak(text, _CAREFUL_PACE if again else 1.1, 1000, voice))


def _with_pauses(letters: re.Match[str]) -> str:
    return letters[0].replace("-", ", ")


class Mouths:
    def __init__(self, synthesisers: list[Worker[Speak, Pcm]]) -> None:
        self._synthesisers = synthesisers
        self._said: dict[tuple[int, str], Pcm] = {}

    async def audio(
        self, text: str, voice: int, *, again: bool = False, language: str = HOME_LANGUAGE
    ) -> Pcm:
        """A line that is said again, or spelled, is said afresh and more slowly."""
        if language != HOME_LANGUAGE:
            return await asyncio.to_thread(_espeak, text, language, again)
        voice %= len(self._synthesisers)
        if again or _SPELLED.search(text):
            return await self._synthesisers[voice].ask(_speech(text, _CAREFUL_PACE))
        if (voice, text) not in self._said:
            self._said[voice, text] = await self._synthesisers[voice].ask(_speech(text))
        return self._said[voice, text]


@asynccontextmanager
async def open_mouths(voices: int = 4) -> AsyncIterator[Mouths]:
    synthesisers = [
        synthesiser_for({HOME_LANGUAGE: voice})
        for voice in installed_profile("demo").callers[:voices]
    ]
    async with AsyncExitStack() as stack:
        await start(stack, *synthesisers)
        yield Mouths(synthesisers)
