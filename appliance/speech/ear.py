"""Decides, frame by frame, whether the caller is speaking.

Silero says whether a sound is speech, but lags at both ends. The frame's level says exactly when.
"""

from collections import deque

import numpy as np

from appliance.audio import FRAME_MS, FULL_SCALE, Pcm, frames_of, level, silence
from appliance.speech.echo import EchoDetector
from appliance.speech.silero import CONTEXT_SAMPLES, FRESH_STATE, WINDOW_SAMPLES, Floats
from appliance.workers.worker import Worker

Detector = Worker[tuple[Floats, Floats], tuple[float, Floats]]

SHORTEST_WORD_MS = 40
MARGIN_MS = 300  # Kept from before the speech, which is noticed a little late.
_STARTS_AT, _LASTS_ABOVE = 0.5, 0.15  # Silero's chance of speech.
_SPEECH_MEMORY_MS = 320  # Silero may drop a final consonant that is still loud.
_FLOOR_MS, _PEAK_MS = 1600, 1000
_QUIETEST_DB = -62.0
_ABOVE_FLOOR_DB, _BELOW_PEAK_DB = 6.0, 32.0
_LEVELLED_DB, _MOST_GAIN_DB = -20.0, 24.0  # Silero misses a quiet "yes".


class Ear:
    def __init__(self, detector: Detector) -> None:
        self._detector, self._state = detector, FRESH_STATE
        self._unjudged = np.zeros(CONTEXT_SAMPLES, np.float32)
        self._levels = deque[float](maxlen=_FLOOR_MS // FRAME_MS)
        self._recent = deque[float](maxlen=_PEAK_MS // FRAME_MS)
        self._echo = EchoDetector()
        self._chance, self._since_speech_ms = 0.0, _SPEECH_MEMORY_MS

    async def is_speech(self, heard: Pcm, played: Pcm) -> bool:
        loudness = level(heard)
        self._levels.append(loudness)
        self._recent.append(loudness)
        self._echo.add(heard, played)
        peak = max(self._recent)
        floor = sorted(self._levels)[len(self._levels) // 10]
        await self._judge(heard, gain_db=min(_MOST_GAIN_DB, max(0.0, _LEVELLED_DB - peak)))
        was_speech = self._since_speech_ms < _SPEECH_MEMORY_MS
        self._since_speech_ms += FRAME_MS
        if self._chance >= (_LASTS_ABOVE if was_speech else _STARTS_AT):
            self._since_speech_ms = 0
        is_loud = loudness > max(_QUIETEST_DB, floor + _ABOVE_FLOOR_DB, peak - _BELOW_PEAK_DB)
        return is_loud and self._since_speech_ms < _SPEECH_MEMORY_MS and not self._echo.is_echo()

    async def _judge(self, heard: Pcm, gain_db: float) -> None:
        self._unjudged = np.concatenate([self._unjudged, heard.astype(np.float32) / FULL_SCALE])
        if len(self._unjudged) >= CONTEXT_SAMPLES + WINDOW_SAMPLES:
            window = self._unjudged[: CONTEXT_SAMPLES + WINDOW_SAMPLES] * 10 ** (gain_db / 20)
            self._unjudged = self._unjudged[WINDOW_SAMPLES:]
            self._chance, self._state = await self._detector.ask((window, self._state))


async def speech_in(recording: Pcm, detector: Detector) -> Pcm:
    """What a call would pass to the recogniser, if this were one turn."""
    ear, nothing = Ear(detector), silence(FRAME_MS)
    frames = frames_of(np.concatenate([silence(MARGIN_MS), recording, silence(MARGIN_MS)]))
    speech = np.flatnonzero([await ear.is_speech(frame, nothing) for frame in frames])
    if len(speech) * FRAME_MS < SHORTEST_WORD_MS:
        return silence(0)
    margin = MARGIN_MS // FRAME_MS
    return frames[max(0, speech[0] - margin) : speech[-1] + margin // 3 + 1].ravel()
