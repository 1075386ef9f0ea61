"""Tells the agent's own voice, coming back down the line, from the caller's.

pjsua2 cancels no echo on a null sound device. What is heard is echo if its waveform matches what
was played a moment ago; a caller talking over the echo breaks the match.
"""

import numpy as np

from appliance.audio import Pcm

_HEARD_SAMPLES = 1280  # 160 ms.
_PLAYED_SAMPLES = 8192  # Room for a round trip of 860 ms.
_MATCH = 0.5
_MISSES_FORGIVEN = 4  # Frames. A weak sound in an echo is lost in the line's noise.
_LOUDEST_ECHO = 2.0  # In energy, against what was played.


class EchoDetector:
    def __init__(self) -> None:
        self._misses = _MISSES_FORGIVEN // 2
        self._heard = np.zeros(_HEARD_SAMPLES + 1, np.float32)
        self._played = np.zeros(_PLAYED_SAMPLES + 1, np.float32)

    def add(self, heard: Pcm, played: Pcm) -> None:
        self._heard = np.concatenate([self._heard[len(heard) :], heard])
        self._played = np.concatenate([self._played[len(played) :], played])

    def is_echo(self) -> bool:
        if not self._played.any():
            return False
        self._misses = 0 if self._matches() else self._misses + 1
        return self._misses <= _MISSES_FORGIVEN

    def _matches(self) -> bool:
        # Differences flatten the low harmonics, in which any two voices of one pitch are alike.
        heard, played = np.diff(self._heard), np.diff(self._played)
        spectrum = np.fft.rfft(played) * np.fft.rfft(heard, _PLAYED_SAMPLES).conj()
        products = np.fft.irfft(spectrum)[: _PLAYED_SAMPLES - _HEARD_SAMPLES]
        running = np.cumsum(played.astype(np.float64) ** 2)
        energy = float(heard @ heard) + 1
        energies = np.maximum(running[_HEARD_SAMPLES:] - running[:-_HEARD_SAMPLES], 1)
        energies = np.maximum(energies, energy / _LOUDEST_ECHO)
        return bool(np.max(np.abs(products) / np.sqrt(energies * energy)) > _MATCH)
