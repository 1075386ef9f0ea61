"""The manifest of models, and where set-up keeps what it builds."""

import hashlib
import os
import sys
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from appliance.errors import UserError

RESOURCES = Path(__file__).parent / "resources"


def cache_dir() -> Path:
    per_user = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "clinicline"
    return Path(os.environ.get("CLINICLINE_CACHE") or per_user).absolute()


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def write_whole(path: Path, content: bytes) -> None:
    """Another process reading the cache sees all of the file or none of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def pjsua2_dir() -> Path:
    """Named after the recipe and the interpreter, so that a change to either rebuilds it."""
    recipe = [(RESOURCES / name).read_text() for name in ("build-pjsua2.sh", "config_site.h")]
    return cache_dir() / f"pjsua2-{sys.implementation.cache_tag}-{fingerprint(*recipe)}"


@dataclass(frozen=True)
class Model:
    name: str
    repo: str
    revision: str
    licence: str
    convert: Literal["whisper", "encoder", "gguf"] | None = None
    files: dict[str, str] = field(default_factory=dict)
    patterns: list[str] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        """Exists only once the model is whole: set-up renames it into place."""
        pin = fingerprint(self.repo, self.revision, self.files, self.convert)
        return cache_dir() / "models" / f"{self.name}-{pin}"

    def file(self, pattern: str) -> Path:
        return next(self.folder.glob(pattern))


@dataclass(frozen=True)
class Profile:
    name: str
    device: Literal["cpu", "cuda"]
    recogniser: Model
    polyglot: Model  # A larger recogniser, for every language but the home one.
    llm: Model
    embedder: Model
    polyglot_embedder: Model
    voices: dict[str, Model]
    callers: tuple[Model, ...]

    @property
    def models(self) -> tuple[Model, ...]:
        singles = (self.recogniser, self.polyglot, self.llm, self.embedder, self.polyglot_embedder)
        return (*singles, *self.voices.values(), *self.callers)

    def phrases_dir(self, language: str) -> Path:
        """Named after the code that renders them too, so that a change renders them again."""
        renderer = (Path(__file__).parent / "speech" / "synthesis.py").read_text()
        voice = self.voices[language].folder.name if language in self.voices else language
        return cache_dir() / "phrases" / f"{voice}-{fingerprint(renderer)}"


@cache
def _manifest() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "manifest.toml").read_text())


def load_profile(name: str) -> Profile:
    profiles = _manifest()["profiles"]
    if name not in profiles:
        raise UserError(f"There is no profile {name!r}. Choose from: {', '.join(profiles)}.")
    entry = profiles[name]

    def model(model_name: str) -> Model:
        return Model(model_name, **_manifest()["models"][model_name])

    roles = {
        role: model(entry[role])
        for role in ("recogniser", "polyglot", "llm", "embedder", "polyglot_embedder")
    }
    voices = {language: model(name) for language, name in entry["voices"].items()}
    callers = tuple(map(model, entry.get("callers", ())))
    return Profile(name, entry["device"], voices=voices, callers=callers, **roles)


def installed_profile(name: str) -> Profile:
    profile = load_profile(name)
    if missing := [model.name for model in profile.models if not model.folder.exists()]:
        raise UserError(
            f"Models are not set up ({', '.join(missing)}). Run: clinicline setup --profile {name}"
        )
    return profile
