"""What a telephone line does to a voice."""

import numpy as np

from appliance.audio import FULL_SCALE, RATE, Pcm, to_pcm

_MU_LAW_BIAS, _MU_LAW_LARGEST = 132, 32635
_BAND_HZ = (300, 3400)


def through_g711(audio: Pcm) -> Pcm:
    """Mu-law, there and back: four bits of each sample's magnitude survive."""
    biased = np.minimum(np.abs(audio.astype(np.int32)), _MU_LAW_LARGEST) + _MU_LAW_BIAS
    step = 1 << (np.log2(biased).astype(np.int32) - 4)
    return to_pcm(np.sign(audio) * ((biased // step + 0.5) * step - _MU_LAW_BIAS))


def line_noise(samples: int, level_db: float, random: np.random.Generator) -> Pcm:
    spectrum = np.fft.rfft(random.standard_normal(samples))
    hertz = np.fft.rfftfreq(samples, 1 / RATE)
    noise = np.fft.irfft(spectrum * ((hertz >= _BAND_HZ[0]) & (hertz <= _BAND_HZ[1])), samples)
    return to_pcm(noise * FULL_SCALE * 10 ** (level_db / 20) / noise.std())


def mixed(one: Pcm, other: Pcm) -> Pcm:
    return to_pcm(one.astype(np.float32) + other)


def hold_music(seconds: float) -> Pcm:
    """Plucked chords."""
    time = np.arange(RATE // 2) / RATE
    tune = [0, 4, 7, 12, 9, 5, 7, 2] * int(seconds)
    pitches = [262 * 2 ** (step / 12) for step in tune[: round(2 * seconds)]]
    notes = [sum(np.sin(2 * np.pi * hz * k * time) / k for k in (1, 1.5, 2, 3)) for hz in pitches]
    return to_pcm(np.concatenate([2500 * note * np.exp(-3 * time) for note in notes]))
