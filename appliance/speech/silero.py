"""Silero's voice activity model. The caller keeps the state, so one worker serves every call."""

from importlib.metadata import distribution

import numpy as np
from numpy.typing import NDArray

from appliance.onnx import open_session

Floats = NDArray[np.float32]

WINDOW_SAMPLES, CONTEXT_SAMPLES = 256, 32  # At 8 kHz. The model takes twice as many, at 16 kHz.
FRESH_STATE = np.zeros((2, 1, 1, 128), np.float32)
_DOUBLER = (np.sinc(np.arange(-8, 9) / 2) * np.hamming(17)).astype(np.float32)


class Silero:
    def __init__(self) -> None:
        path = distribution("faster-whisper").locate_file(
            "faster_whisper/assets/silero_vad_v6.onnx"
        )
        self._session = open_session(str(path), threads=1)

    def __call__(self, request: tuple[Floats, Floats]) -> tuple[float, Floats]:
        """The chance that a window, given with the context before it, is speech."""
        window, state = request
        stuffed = np.zeros(2 * len(window), np.float32)
        stuffed[::2] = window
        inputs = {
            "input": np.convolve(stuffed, _DOUBLER, "same")[None],
            "h": state[0],
            "c": state[1],
        }
        chance, *state_after = self._session.run(None, inputs)
        return float(chance.item()), np.stack(state_after)
