"""Starts a profile's models, each in its worker."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import numpy as np

from appliance.audio import Pcm
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.language.examples import Vectors
from appliance.llm.chooser import Choose, Chooser
from appliance.llm.embedder import HomeEmbedder, PolyglotEmbedder
from appliance.profiles import Model, Profile, cache_dir, fingerprint, write_whole
from appliance.speech.ear import Detector
from appliance.speech.silero import Silero
from appliance.speech.synthesis import Speak, Synthesiser
from appliance.speech.voice import Voice
from appliance.speech.whisper import Heard, Identify, Listen, Whisper
from appliance.workers.worker import Worker

_BATCH = 200
THREADS = min(4, len(os.sched_getaffinity(0)))


Embedding = Worker[Sequence[str], Vectors]
Recogniser = Worker[Listen | Identify, Heard]


def synthesiser_for(voices: Mapping[str, Model | None]) -> Worker[Speak, Pcm]:
    files = {
        language: voice.file("*.onnx") if voice else None for language, voice in voices.items()
    }
    return Worker("synthesiser", partial(Synthesiser, files, THREADS), niceness=6)


class Models:
    """Niceness orders them on a busy CPU: the audio clock first, and the LLM last."""

    def __init__(self, profile: Profile, languages: Sequence[str] = (HOME_LANGUAGE,)) -> None:
        whisper = partial(Whisper, device=profile.device, threads=THREADS)
        # Spinning threads would stall each other while the recogniser has the cores.
        llm = partial(Chooser, profile.llm.file("*.gguf"), profile.device, max(1, THREADS // 2))
        self.detector: Detector = Worker("voice detector", Silero, niceness=0)
        self.embedder: Embedding = Worker(
            "embedder", partial(HomeEmbedder, profile.embedder.folder), niceness=0
        )
        self.polyglot_embedder: Embedding = Worker(
            "polyglot embedder",
            partial(PolyglotEmbedder, profile.polyglot_embedder.folder),
            niceness=0,
        )
        self.embedders = (self.embedder, *([self.polyglot_embedder] if len(languages) > 1 else []))
        self._names = {
            self.embedder: profile.embedder,
            self.polyglot_embedder: profile.polyglot_embedder,
        }
        self.recogniser: Recogniser = Worker(
            "recogniser", partial(whisper, profile.recogniser.folder), niceness=3
        )
        self.polyglot: Recogniser = Worker(
            "polyglot", partial(whisper, profile.polyglot.folder), niceness=8
        )
        self.synthesiser = synthesiser_for({each: profile.voices.get(each) for each in languages})
        self.llm: Worker[Choose, str | None] = Worker("LLM", llm, niceness=12)
        self.voices = {
            each: Voice(self.synthesiser, each, profile.phrases_dir(each)) for each in languages
        }
        self.voice = self.voices[HOME_LANGUAGE]
        self.for_text: tuple[Worker[Any, Any], ...] = (*self.embedders, self.llm)
        self.for_speech: tuple[Worker[Any, Any], ...] = (
            self.detector,
            self.recogniser,
            self.polyglot,
            self.synthesiser,
        )

    async def kept_vectors(
        self, texts: Sequence[str], embedder: Embedding | None = None
    ) -> Vectors:
        """Kept on disk for the next start, so never for anything that a caller said."""
        embedder = embedder or self.embedder
        vectors = []
        for batch in (texts[at : at + _BATCH] for at in range(0, len(texts), _BATCH)):
            name = fingerprint(self._names[embedder].folder.name, batch)
            if not (path := cache_dir() / "vectors" / f"{name}.f32").exists():
                write_whole(path, (await embedder.ask(batch)).tobytes())
            vectors.append(np.fromfile(path, np.float32).reshape(len(batch), -1))
        return np.concatenate(vectors)


async def start(stack: AsyncExitStack, *workers: Worker[Any, Any]) -> None:
    starts = (stack.enter_async_context(worker.running()) for worker in workers)
    for result in await asyncio.gather(*starts, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
