"""Sentence embeddings, for the second tier of understanding and for finding passages."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from appliance.onnx import open_session

_MOST_TOKENS = 128


class Embedder(ABC):
    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit row for each text. One at a time: quantisation would mix the rows of a batch."""
        means = np.stack([self._of_each_token(text).mean(axis=0) for text in texts])
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True), np.float32)

    @abstractmethod
    def _of_each_token(self, text: str) -> NDArray[np.float32]: ...


class HomeEmbedder(Embedder):
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_session(str(next(folder.glob("*.onnx"))), threads=1)

    def _of_each_token(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return np.asarray(self._session.run(None, inputs)[0][0])


class PolyglotEmbedder(Embedder):
    """Puts a sentence near its translations, so the home language's examples serve every pack."""

    def __init__(self, folder: Path) -> None:
        from ctranslate2 import Encoder
        from sentencepiece import SentencePieceProcessor  # Its tokenizer.json would take 280 MB.

        self._pieces = SentencePieceProcessor(str(folder / "sentencepiece.bpe.model"))
        self._encoder = Encoder(str(folder), intra_threads=1)

    def _of_each_token(self, text: str) -> NDArray[np.float32]:
        pieces = ["<s>", *self._pieces.encode(text, out_type=str)[:_MOST_TOKENS], "</s>"]
        return np.array(self._encoder.forward_batch([pieces]).last_hidden_state)[0]  # type: ignore[no-any-return]
