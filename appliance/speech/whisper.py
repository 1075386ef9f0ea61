"""Whisper on a window little longer than the speech, instead of its usual 30 s.

On a short window alone, the decoder repeats itself. It stops properly when the encoder's output
is followed by the frames of a silent recording, which are computed once.
"""

import math
import re
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from appliance.audio import FRAME_SAMPLES, RATE, Pcm, frames_of
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.profiles import cache_dir, write_whole

_WHISPER_RATE = 16000
_FRAMES_PER_S = 50  # Of the encoder's output.
_FULL_WINDOW_S, _LONGEST_PIECE_S, _SHORTEST_WINDOW_S = 30, 25, 4
_SILENT_TAIL_S, _SHORTEST_CONTEXT_S = 4, 11
_LEAD_IN_S = 0.1
_RETRIES_FOR_S = 1.5
_LETTERS_PER_S, _SPARE_LETTERS, _MARGINS_S = 18, 4, 0.5
_LONGEST_COINCIDENCE = 30  # In letters. No caller says more of the prompt word for word.
_TOKENS_PER_S, _SPARE_TOKENS = 10, 14
# For the mean log probability, less the chance of no speech. Prompted, music scores about -1.8.
_LEAST_CONFIDENCE = -1.3
_DOUBTFUL = -0.7  # Below this, the words may be in another language.
_UNSPOKEN = ("<|la|>", "<|sa|>")  # Whisper takes much odd speech for Latin or Sanskrit.
_ISO_CODES = {"jw": "jv"}  # Where Whisper's differs.
_SAID_TWICE = re.compile(r"^(.{7,}?)\1")
_MOST_REPETITIVE = 2.4  # Whisper's own limit on the compression ratio.
_DESCRIPTION = re.compile(r"[\[(*][^\])*]*[\])*]|♪")  # "[music]", "(coughs)".


@dataclass(frozen=True)
class Listen:
    audio: Pcm
    prompt: str
    numbers_as_words: bool = False  # In digits, "ten one sixty eight" comes out as 10168.
    language: str | None = HOME_LANGUAGE  # None translates into English from whichever it is.
    identify: bool = False  # Even if the words came out well.


@dataclass(frozen=True)
class Identify:
    audio: Pcm


@dataclass(frozen=True)
class Heard:
    """`text` is empty if the audio holds no words that can be believed."""

    text: str = ""
    languages: dict[str, float] = field(default_factory=dict)  # Their chances, the best first.


class Whisper:
    def __init__(self, folder: Path, device: str, threads: int) -> None:
        import ctranslate2
        from faster_whisper import WhisperModel

        if device == "cuda" and not ctranslate2.get_cuda_device_count():
            raise RuntimeError("this profile needs a CUDA GPU, and there is only the CPU")
        self._on_gpu, self._view = device == "cuda", ctranslate2.StorageView.from_array
        precision = "float16" if self._on_gpu else "int8"
        self._model = WhisperModel(str(folder), device, compute_type=precision, cpu_threads=threads)
        decode, end = self._model.hf_tokenizer.decode, self._tokens(HOME_LANGUAGE).eot
        self._numerals = [id for id in range(end) if re.search(r"\d", decode([id]))]
        if not self._on_gpu:
            self._silence = self._encoded_silence(folder)
        # The same speech is often identified, transcribed and translated in turn.
        self._first_encoding = lru_cache(1)(lambda audio: next(self._encodings(audio)))
        self(Identify(np.ones(RATE, np.int16)))

    def __call__(self, request: Listen | Identify) -> Heard:
        pieces = [piece.tobytes() for piece in _pieces(request.audio)]
        if isinstance(request, Identify):
            return Heard(languages=self._languages(pieces[0]))
        texts, confidences = zip(*(self._transcribe(each, request) for each in pieces), strict=True)
        identifies = request.identify or min(confidences) < _DOUBTFUL
        languages = self._languages(pieces[0]) if identifies else {}
        return Heard(" ".join(filter(None, texts)), languages)

    def _languages(self, audio: bytes) -> dict[str, float]:
        (chances,) = self._model.model.detect_language(self._first_encoding(audio))
        spoken = {token[2:-2]: chance for token, chance in chances if token not in _UNSPOKEN}
        total = sum(spoken.values())
        return {_ISO_CODES.get(code, code): chance / total for code, chance in spoken.items()}

    def _tokens(self, language: str, task: str = "transcribe") -> Any:
        from faster_whisper.tokenizer import Tokenizer

        code = next((own for own, iso in _ISO_CODES.items() if iso == language), language)
        return Tokenizer(self._model.hf_tokenizer, True, task, code)

    def _transcribe(self, audio: bytes, request: Listen) -> tuple[str, float]:
        if request.language:
            tokens = self._tokens(request.language)
        else:
            tokens = self._tokens(next(iter(self._languages(audio))), "translate")
        began = time.monotonic()
        for encoded in chain([self._first_encoding(audio)], self._encodings(audio, again=True)):
            text, confidence, has_looped = self._decode(encoded, tokens, request, _seconds(audio))
            if not has_looped:
                return text, confidence
            if time.monotonic() - began > _RETRIES_FOR_S:
                break
        return "" if _is_repetitive(text) else text, _LEAST_CONFIDENCE

    def _encodings(self, audio: bytes, *, again: bool = False) -> Iterator[Any]:
        """Cheapest first."""
        samples = soxr.resample(np.frombuffer(audio, np.int16).astype("f4"), RATE, _WHISPER_RATE)
        samples *= 0.5 / max(float(np.abs(samples).max()), 1.0)
        samples = np.pad(samples, (round(_LEAD_IN_S * _WHISPER_RATE), 0))
        if self._on_gpu:
            yield from [] if again else [self._encode(samples, _FULL_WINDOW_S)]
            return
        window_s = max(_SHORTEST_WINDOW_S, math.ceil(_seconds(audio) + 0.7))
        if again:
            speech = np.array(self._first_encoding(audio))[:, : window_s * _FRAMES_PER_S]
        else:
            speech = np.array(self._encode(samples, window_s))
        end_s = _FULL_WINDOW_S if again else max(_SHORTEST_CONTEXT_S, window_s + _SILENT_TAIL_S)
        tail = self._silence[:, window_s * _FRAMES_PER_S : end_s * _FRAMES_PER_S]
        yield self._view(np.concatenate([speech, tail], axis=1))
        yield self._encode(samples, _FULL_WINDOW_S)

    def _encoded_silence(self, folder: Path) -> NDArray[np.float32]:
        path = cache_dir() / "vectors" / f"{folder.name}-silence.f32"
        if not path.exists():
            encoded = self._encode(np.zeros(0, np.float32), _FULL_WINDOW_S)
            write_whole(path, np.array(encoded).tobytes())
        return np.fromfile(path, np.float32).reshape(1, _FULL_WINDOW_S * _FRAMES_PER_S, -1)

    def _encode(self, samples: NDArray[np.float32], window_s: int) -> Any:
        padded = np.pad(samples, (0, window_s * _WHISPER_RATE - len(samples)))
        features = self._model.feature_extractor(padded)[:, : 2 * _FRAMES_PER_S * window_s]
        return self._model.encode(features)

    def _decode(
        self, encoded: Any, tokens: Any, request: Listen, seconds: float
    ) -> tuple[str, float, bool]:
        """The text if it can be believed, its confidence, and whether the decoder looped."""
        prompt = request.prompt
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
        confidence = result.scores[0] - result.no_speech_prob
        # Given a click, a syllable or a foreign language, the decoder may simply repeat its prompt.
        most_letters = _SPARE_LETTERS + _LETTERS_PER_S * (seconds - _MARGINS_S)
        is_echo = text in prompt and len(letters) > min(most_letters, _LONGEST_COINCIDENCE)
        if not letters or confidence < _LEAST_CONFIDENCE or is_echo:
            return "", _LEAST_CONFIDENCE, False
        is_cut_short = len(result.sequences_ids[0]) >= most
        has_looped = is_cut_short or bool(_SAID_TWICE.match(letters)) or _is_repetitive(text)
        return text, confidence, has_looped


def _seconds(audio: bytes) -> float:
    return len(audio) / 2 / RATE + _LEAD_IN_S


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
