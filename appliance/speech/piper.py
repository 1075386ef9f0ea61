"""Piper, giving telephone audio at an even level with no silence at either end."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from appliance.audio import FULL_SCALE, RATE, Pcm, silence, to_pcm
from appliance.onnx import open_session

_SPEECH_RMS = FULL_SCALE * 10 ** (-19 / 20)
_AUDIBLE = 0.02  # Of the peak.
_MARGIN_SAMPLES = 80
_SENTENCE_GAP_S = 0.15


@dataclass(frozen=True)
class Speak:
    text: str
    pace: float = 1.0  # Above 1 is slower.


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
            return silence(20)
        joined = np.concatenate([part for sentence in sentences for part in (sentence, gap)])
        samples = soxr.resample(joined, rate, RATE)
        peak = float(np.abs(samples).max())
        audible = np.flatnonzero(np.abs(samples) >= _AUDIBLE * peak)
        samples = samples[max(0, audible[0] - _MARGIN_SAMPLES) : audible[-1] + 4 * _MARGIN_SAMPLES]
        gain = min(_SPEECH_RMS / (samples.std() + 1e-6), 0.9 * FULL_SCALE / (peak + 1e-6))
        return to_pcm(samples * gain)
