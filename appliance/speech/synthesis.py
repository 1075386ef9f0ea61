"""Speech as telephone audio, at an even level with no silence at either end."""

import io
import json
import subprocess
import wave
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from appliance.audio import FRAME_MS, FULL_SCALE, RATE, Pcm, frames_of, level, silence, to_pcm
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.onnx import open_session

_SPEECH_RMS = FULL_SCALE * 10 ** (-19 / 20)
_AUDIBLE_DB = -42
_SENTENCE_GAP_S = 0.15
_ESPEAK_WORDS_A_MINUTE = 175

Sound = tuple[NDArray[np.float32], int]  # Samples, and their rate.


@dataclass(frozen=True)
class Speak:
    text: str
    pace: float = 1.0  # Above 1 is slower.
    longest_pause_ms: int = 160  # A longer one sounds like a cue to answer.
    language: str = HOME_LANGUAGE


class Synthesiser:
    def __init__(self, models: Mapping[str, Path | None], threads: int) -> None:
        """A language with no Piper model is spoken by espeak-ng, which sounds robotic."""
        self._voices = {
            language: _Piper(model, threads) if model else _espeak
            for language, model in models.items()
        }
        for language in models:
            self(Speak("1", language=language))

    def __call__(self, request: Speak) -> Pcm:
        spoken, rate = self._voices[request.language](request)
        if not len(spoken):
            return silence(FRAME_MS)
        samples = soxr.resample(spoken, rate, RATE)
        peak = float(np.abs(samples).max())
        gain = min(_SPEECH_RMS / (samples.std() + 1e-6), 0.9 * FULL_SCALE / (peak + 1e-6))
        return _trimmed(to_pcm(samples * gain), request.longest_pause_ms)


class _Piper:
    def __init__(self, model: Path, threads: int) -> None:
        from piper import PiperConfig, PiperVoice

        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text("utf-8")))
        self._voice = PiperVoice(config=config, session=open_session(str(model), threads))

    def __call__(self, request: Speak) -> Sound:
        from piper import SynthesisConfig

        # Less noise than Piper's default, so that a date is said the same way every time.
        style = SynthesisConfig(length_scale=request.pace, noise_scale=0.4, noise_w_scale=0.4)
        rate = self._voice.config.sample_rate
        gap = np.zeros(round(_SENTENCE_GAP_S * rate), np.float32)
        sentences = self._voice.synthesize(request.text, style)
        parts = [part for each in sentences for part in (each.audio_float_array, gap)]
        return np.concatenate([gap[:0], *parts]), rate


def _espeak(request: Speak) -> Sound:
    speed = str(round(_ESPEAK_WORDS_A_MINUTE / request.pace))
    command = ["espeak-ng", "-v", request.language, "-s", speed, "-b", "1", "--stdin", "--stdout"]
    done = subprocess.run(command, input=request.text.encode(), capture_output=True, check=True)
    with wave.open(io.BytesIO(done.stdout)) as sound:
        samples = np.frombuffer(sound.readframes(len(done.stdout)), np.int16)
        return samples.astype(np.float32), sound.getframerate()


def _trimmed(audio: Pcm, longest_pause_ms: int) -> Pcm:
    frames = frames_of(audio)
    audible = np.flatnonzero([level(frame) > _AUDIBLE_DB for frame in frames])
    if not len(audible):
        return silence(FRAME_MS)
    kept = np.arange(max(0, audible[0] - 1), min(len(frames), audible[-1] + 3))
    from_sound = np.abs(kept[:, None] - audible).min(axis=1)
    short_pauses: Pcm = frames[kept[from_sound * FRAME_MS <= longest_pause_ms // 2]]
    return short_pauses.ravel()
