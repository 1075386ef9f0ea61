"""Whisper on a window little longer than the speech, instead of its usual 30 s.

On a short window alone, the decoder repeats itself. It stops properly when the encoder's output
is followed by the frames of a silent recording, which are computed once.
"""

import math
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from appliance.audio import FRAME_SAMPLES, RATE, Pcm, frames_of

_WHISPER_RATE = 16000
_FRAMES_PER_S = 50  # Of the encoder's output.
_FULL_WINDOW_S, _LONGEST_PIECE_S, _SHORTEST_WINDOW_S = 30, 25, 4
_SILENT_TAIL_S, _SHORTEST_CONTEXT_S = 4, 11
_LEAD_IN_S = 0.1
_LETTERS_PER_S, _SPARE_LETTERS, _MARGINS_S = 18, 4, 0.5
_TOKENS_PER_S, _SPARE_TOKENS = 10, 14
# For the mean log probability, less the chance of no speech. Prompted, music scores about -1.8.
_LEAST_CONFIDENCE = -1.3
_SAID_TWICE = re.compile(r"^(.{7,}?)\1")
_MOST_REPETITIVE = 2.4  # Whisper's own limit on the compression ratio.
_DESCRIPTION = re.compile(r"[\[(*][^\])*]*[\])*]|♪")  # "[music]", "(coughs)".


@dataclass(frozen=True)
class Listen:
    audio: Pcm
    prompt: str
    numbers_as_words: bool = False  # In digits, "ten one sixty eight" comes out as 10168.


class Whisper:
    def __init__(self, folder: Path, device: str, threads: int) -> None:
        import ctranslate2
        from faster_whisper import WhisperModel
        from faster_whisper.tokenizer import Tokenizer

        if device == "cuda" and not ctranslate2.get_cuda_device_count():
            raise RuntimeError("this profile needs a CUDA GPU, and there is only the CPU")
        self._on_gpu, self._view = device == "cuda", ctranslate2.StorageView.from_array
        precision = "float16" if self._on_gpu else "int8"
        self._model = WhisperModel(str(folder), device, compute_type=precision, cpu_threads=threads)
        self._tokens = Tokenizer(self._model.hf_tokenizer, True, "transcribe", "en")
        decode = self._model.hf_tokenizer.decode
        self._numerals = [id for id in range(self._tokens.eot) if re.search(r"\d", decode([id]))]
        nothing = np.zeros(0, np.float32)
        if not self._on_gpu:
            self._silence = np.array(self._encode(nothing, _FULL_WINDOW_S))
        self(Listen(np.ones(RATE, np.int16), ""))

    def __call__(self, request: Listen) -> str:
        """The words, or nothing if the audio holds none that can be believed."""
        pieces = (self._transcribe(piece, request) for piece in _pieces(request.audio))
        return " ".join(filter(None, pieces))

    def _transcribe(self, audio: Pcm, request: Listen) -> str:
        samples = soxr.resample(audio.astype(np.float32), RATE, _WHISPER_RATE)
        samples *= 0.5 / max(float(np.abs(samples).max()), 1.0)
        samples = np.pad(samples, (round(_LEAD_IN_S * _WHISPER_RATE), 0))
        seconds = len(samples) / _WHISPER_RATE
        for encoded in self._encodings(samples, seconds):
            text, has_looped = self._decode(encoded, request, seconds)
            if not has_looped:
                return text
        return "" if _is_repetitive(text) else text

    def _encodings(self, samples: NDArray[np.float32], seconds: float) -> Iterator[Any]:
        """Cheapest first."""
        if not self._on_gpu:
            window_s = max(_SHORTEST_WINDOW_S, math.ceil(seconds + 0.7))
            speech = np.array(self._encode(samples, window_s))
            for end_s in (max(_SHORTEST_CONTEXT_S, window_s + _SILENT_TAIL_S), _FULL_WINDOW_S):
                tail = self._silence[:, window_s * _FRAMES_PER_S : end_s * _FRAMES_PER_S]
                yield self._view(np.concatenate([speech, tail], axis=1))
        yield self._encode(samples, _FULL_WINDOW_S)

    def _encode(self, samples: NDArray[np.float32], window_s: int) -> Any:
        padded = np.pad(samples, (0, window_s * _WHISPER_RATE - len(samples)))
        features = self._model.feature_extractor(padded)[:, : 2 * _FRAMES_PER_S * window_s]
        return self._model.encode(features)

    def _decode(self, encoded: Any, request: Listen, seconds: float) -> tuple[str, bool]:
        """The text if it can be believed, and whether the decoder went round in a loop."""
        tokens, prompt = self._tokens, request.prompt
        context = [tokens.sot_prev, *tokens.encode(f" {prompt}")[-96:]] if prompt else []
        start = [*context, *tokens.sot_sequence, tokens.no_timestamps]
        most = _SPARE_TOKENS + round(_TOKENS_PER_S * seconds)
        (result,) = self._model.model.generate(
            encoded,
            [start],
            beam_size=1,
            max_length=min(448, max(2 * most, len(start) + most)),  # It writes at most half.
            suppress_tokens=[-1, *(self._numerals if request.numbers_as_words else ())],
            return_scores=True,
            return_no_speech_prob=True,
        )
        text = " ".join(_DESCRIPTION.sub(" ", tokens.decode(result.sequences_ids[0])).split())
        letters = re.sub(r"\W", "", text.lower())
        if not letters or result.scores[0] - result.no_speech_prob < _LEAST_CONFIDENCE:
            return "", False
        # Given a click or a single syllable, the decoder may simply repeat its prompt.
        if text in prompt and len(letters) > _SPARE_LETTERS + _LETTERS_PER_S * (
            seconds - _MARGINS_S
        ):
            return "", False
        is_cut_short = len(result.sequences_ids[0]) >= most
        return text, is_cut_short or bool(_SAID_TWICE.match(letters)) or _is_repetitive(text)


def _is_repetitive(text: str) -> bool:
    return len(text.encode()) / len(zlib.compress(text.encode())) > _MOST_REPETITIVE


def _pieces(audio: Pcm) -> list[Pcm]:
    """Long speech is cut at the quietest moment of each piece's last five seconds."""
    pieces = []
    while len(audio) > _LONGEST_PIECE_S * RATE:
        earliest = (_LONGEST_PIECE_S - 5) * RATE
        frames = frames_of(audio[earliest : _LONGEST_PIECE_S * RATE]).astype(np.float32)
        cut = earliest + int(np.argmin(np.abs(frames).sum(axis=1))) * FRAME_SAMPLES
        pieces.append(audio[:cut])
        audio = audio[cut:]
    return [*pieces, audio]
