"""The voices of scripted callers. None of them is the agent's."""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from appliance.audio import Pcm
from appliance.call.models import start, synthesiser_for
from appliance.profiles import installed_profile
from appliance.speech.piper import Speak
from appliance.workers.worker import Worker

_SPELLED = re.compile(r"\b[A-Z](?:-[A-Z])+\b")
_CAREFUL_PACE = 1.2


def _speech(text: str, pace: float = 1.0) -> Speak:
    text = re.sub(r"\b19(\d\d)\b", r"19 \1", re.sub(r"\b190(\d)\b", r"19 oh \1", text))
    text = re.sub(r"(\d):(\d\d)", r"\1 \2", text.replace(":00", "")).replace("Dr.", "Doctor")
    text = _SPELLED.sub(lambda run: run[0].replace("-", ", "), text)
    return Speak(text, pace, longest_pause_ms=1000)


class Mouths:
    def __init__(self, synthesisers: list[Worker[Speak, Pcm]]) -> None:
        self._synthesisers = synthesisers
        self._said: dict[tuple[int, str], Pcm] = {}

    async def audio(self, text: str, voice: int, *, again: bool = False) -> Pcm:
        """A line that is said again, or spelled, is said afresh and more slowly."""
        voice %= len(self._synthesisers)
        if again or _SPELLED.search(text):
            return await self._synthesisers[voice].ask(_speech(text, _CAREFUL_PACE))
        if (voice, text) not in self._said:
            self._said[voice, text] = await self._synthesisers[voice].ask(_speech(text))
        return self._said[voice, text]


@asynccontextmanager
async def open_mouths(voices: int = 4) -> AsyncIterator[Mouths]:
    synthesisers = [synthesiser_for(voice) for voice in installed_profile("demo").callers[:voices]]
    async with AsyncExitStack() as stack:
        await start(stack, *synthesisers)
        yield Mouths(synthesisers)
