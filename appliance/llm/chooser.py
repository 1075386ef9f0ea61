"""The LLM, decoding under a grammar that admits only the listed options or "none"."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

NONE = "none"
TEMPERATURE = 0.1
_CONTEXT_TOKENS, _MOST_TOKENS = 2048, 16
_MOST_CHARACTERS = 400


@dataclass(frozen=True)
class Choose:
    """`instruction` is fixed, so that its part of the prompt stays warm. `options` maps each
    label to what it stands for."""

    instruction: str
    said: str
    options: dict[str, str]


class Choosing(Protocol):
    async def ask(self, request: Choose, /) -> str | None: ...


def as_data(text: str) -> str:
    """Quoted, and without the characters from which a chat template's markers are made."""
    return json.dumps(re.sub(r"[<>|\[\]]", " ", text[:_MOST_CHARACTERS]))


class Chooser:
    def __init__(self, model: Path, device: str, threads: int) -> None:
        import llama_cpp
        from llama_cpp.llama_grammar import LlamaGrammar

        if device == "cuda" and not llama_cpp.llama_supports_gpu_offload():
            raise RuntimeError("this profile needs llama.cpp built for CUDA, and it is on the CPU")
        self._grammar = LlamaGrammar.from_string
        self._model = llama_cpp.Llama(
            str(model),
            n_ctx=_CONTEXT_TOKENS,
            n_batch=128,
            n_gpu_layers=-1 if device == "cuda" else 0,
            n_threads=threads,
            n_threads_batch=threads,
            seed=0,
            verbose=False,
        )
        self(Choose("Answer.", "", {}))

    def __call__(self, request: Choose) -> str | None:
        options = [f"{label}: {as_data(meaning)}" for label, meaning in request.options.items()]
        question = "\n".join(
            [f"Caller: {as_data(request.said)}", *options, f"{NONE}: none of these"]
        )
        labels = " | ".join(json.dumps(label) for label in (*request.options, NONE))
        reply = self._model.create_chat_completion(
            [
                {"role": "system", "content": request.instruction},
                {"role": "user", "content": question},
            ],
            grammar=self._grammar(f"root ::= {labels}", verbose=False),
            temperature=TEMPERATURE,
            max_tokens=_MOST_TOKENS,
        )
        assert isinstance(reply, dict)
        label = reply["choices"][0]["message"]["content"]
        return label if label in request.options else None
