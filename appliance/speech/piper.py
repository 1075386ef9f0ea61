"""Piper, giving telephone audio at an even level with no silence at either end."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from appliance.audio import FRAME_MS, FULL_SCALE, RATE, Pcm, frames_of, level, silence, to_pcm
from appliance.onnx import open_session

_SPEECH_RMS = FULL_SCALE * 10 ** (-19 / 20)
_AUDIBLE_DB = -42
_SENTENCE_GAP_S = 0.15


@dataclass(frozen=True)
class Speak:
    text: str
    pace: float = 1.0  # Above 1 is slower.
    longest_pause_ms: int = 160  # A longer one sounds like a cue to answer.


class Piper:
    def __init__(self, model: Path, threads: int) -> None:
        from piper import PiperConfig, PiperVoice

        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text("utf-8")))
        self._voice = PiperVoice(config=config, session=open_session(str(model), threads))
        self(Speak("Ready."))

    def __call__(self, request: Speak) -> Pcm:
        from piper import SynthesisConfig

        # Less noise than Piper's default, so that a date is said the same way every time.
        style = SynthesisConfig(length_scale=request.pace, noise_scale=0.4, noise_w_scale=0.4)
        rate = self._voice.config.sample_rate
        gap = np.zeros(round(_SENTENCE_GAP_S * rate), np.float32)
        sentences = [
            chunk.audio_float_array for chunk in self._voice.synthesize(request.text, style)
        ]
        if not sentences:
            return silence(FRAME_MS)
        joined = np.concatenate([part for sentence in sentences for part in (sentence, gap)])
        samples = soxr.resample(joined, rate, RATE)
        peak = float(np.abs(samples).max())
        gain = min(_SPEECH_RMS / (samples.std() + 1e-6), 0.9 * FULL_SCALE / (peak + 1e-6))
        return _trimmed(to_pcm(samples * gain), request.longest_pause_ms)


def _trimmed(audio: Pcm, longest_pause_ms: int) -> Pcm:
    frames = frames_of(audio)
    audible = np.flatnonzero([level(frame) > _AUDIBLE_DB for frame in frames])
    if not len(audible):
        return silence(FRAME_MS)
    kept = np.arange(max(0, audible[0] - 1), min(len(frames), audible[-1] + 3))
    from_sound = np.abs(kept[:, None] - audible).min(axis=1)
    short_pauses: Pcm = frames[kept[from_sound * FRAME_MS <= longest_pause_ms // 2]]
    return short_pauses.ravel()
