"""Starts a profile's models, each in its worker."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import numpy as np

from appliance.audio import Pcm
from appliance.language.examples import Vectors
from appliance.llm.chooser import Choose, Chooser
from appliance.llm.embedder import Embedder
from appliance.profiles import Model, Profile, cache_dir, fingerprint, phrases_dir, write_whole
from appliance.speech.ear import Detector
from appliance.speech.piper import Piper, Speak
from appliance.speech.silero import Silero
from appliance.speech.voice import Voice
from appliance.speech.whisper import Listen, Whisper
from appliance.workers.worker import Worker

_BATCH = 200
THREADS = min(4, len(os.sched_getaffinity(0)))


def synthesiser_for(voice: Model) -> Worker[Speak, Pcm]:
    return Worker("synthesiser", partial(Piper, voice.file("*.onnx"), THREADS), niceness=6)


class Models:
    """Niceness orders them on a busy CPU: the audio clock first, and the LLM last."""

    def __init__(self, profile: Profile) -> None:
        whisper = partial(Whisper, profile.recogniser.folder, profile.device, THREADS)
        # Spinning threads would stall each other while the recogniser has the cores.
        llm = partial(Chooser, profile.llm.file("*.gguf"), profile.device, max(1, THREADS // 2))
        self.detector: Detector = Worker("voice detector", Silero, niceness=0)
        self.embedder: Worker[Sequence[str], Vectors] = Worker(
            "embedder", partial(Embedder, profile.embedder.folder), niceness=0
        )
        self._embedder_name = profile.embedder.folder.name
        self.recogniser: Worker[Listen, str] = Worker("recogniser", whisper, niceness=3)
        self.synthesiser = synthesiser_for(profile.voice)
        self.llm: Worker[Choose, str | None] = Worker("LLM", llm, niceness=12)
        self.voice = Voice(self.synthesiser, phrases_dir(profile.voice))
        self.for_text: tuple[Worker[Any, Any], ...] = (self.embedder, self.llm)
        self.for_speech: tuple[Worker[Any, Any], ...] = (
            self.detector,
            self.recogniser,
            self.synthesiser,
        )

    async def kept_vectors(self, texts: Sequence[str]) -> Vectors:
        """Kept on disk for the next start, so never for anything that a caller said."""
        path = cache_dir() / "vectors" / f"{fingerprint(self._embedder_name, texts)}.f32"
        if not path.exists():
            batches = (texts[at : at + _BATCH] for at in range(0, len(texts), _BATCH))
            vectors = np.concatenate([await self.embedder.ask(batch) for batch in batches])
            write_whole(path, vectors.tobytes())
        return np.fromfile(path, np.float32).reshape(len(texts), -1)


async def start(stack: AsyncExitStack, *workers: Worker[Any, Any]) -> None:
    starts = (stack.enter_async_context(worker.running()) for worker in workers)
    for result in await asyncio.gather(*starts, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
