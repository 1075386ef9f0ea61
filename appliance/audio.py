"""Telephone audio: 8 kHz, mono, 16-bit, in frames of 20 ms."""

import wave
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from appliance.errors import UserError

Pcm = NDArray[np.int16]

RATE = 8000
FRAME_MS = 20
FRAME_SAMPLES = RATE * FRAME_MS // 1000
FULL_SCALE = 32768
LONGEST_FILE_S = 120


def silence(ms: float) -> Pcm:
    return np.zeros(round(RATE * ms / 1000), np.int16)


def to_pcm(samples: NDArray[np.floating]) -> Pcm:
    return np.asarray(np.clip(samples, -FULL_SCALE, FULL_SCALE - 1), np.int16)


def frames_of(audio: Pcm) -> NDArray[np.int16]:
    """One row for each frame, the last padded with silence."""
    return np.pad(audio, (0, -len(audio) % FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES)


def level(audio: Pcm) -> float:
    """RMS, in dB below full scale."""
    samples = audio.astype(np.float32)
    return float(10 * np.log10(max(float(samples @ samples) / len(samples), 1) / FULL_SCALE**2))


def read_wav(path: Path) -> Pcm:
    import av

    chunks = []
    try:
        with av.open(str(path.absolute()), format="wav") as file:
            stream = file.streams.audio[0]
            if (file.duration or 0) / av.time_base > LONGEST_FILE_S:
                raise UserError(f"{path} is longer than the limit of {LONGEST_FILE_S} s.")
            to_mono = av.AudioResampler("flt", "mono")
            chunks = [m.to_ndarray()[0] for f in file.decode(stream) for m in to_mono.resample(f)]
            rate = stream.rate
    except av.FFmpegError as error:
        raise UserError(f"{path} cannot be read as a WAV file: {error.strerror}.") from error
    samples = np.concatenate([np.zeros(0, np.float32), *chunks])
    return to_pcm(soxr.resample(samples, rate, RATE) * FULL_SCALE)


def write_wav(path: Path, *channels: Pcm) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.column_stack(channels).tobytes())
