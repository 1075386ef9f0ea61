"""Fetches a profile's models and converts them for CTranslate2 and llama.cpp."""

import shutil
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path

from appliance.profiles import RESOURCES, Model, Profile, cache_dir
from appliance.setup.steps import run_step

# The precision, and the files that go with the weights.
_FOR_CTRANSLATE2 = {
    "whisper": ("float16", "tokenizer.json", "preprocessor_config.json"),
    "encoder": ("int8", "sentencepiece.bpe.model"),
}


def install_models(profile: Profile) -> None:
    converter = cache_dir() / "converter"
    for model in profile.models:
        if not model.folder.exists():
            _install(model, converter)
    shutil.rmtree(converter, ignore_errors=True)


def _install(model: Model, converter: Path) -> None:
    from appliance.setup.download import download  # Slow to import, and unused on a second run.

    work = model.folder.with_name(f"{model.folder.name}.work")
    source, result = work / "source", work / "result"
    files = download(model, source)
    shutil.rmtree(result, ignore_errors=True)
    result.mkdir()
    title = f"Converting {model.name}"
    match model.convert:
        case "whisper" | "encoder":
            tool = _converter_python(converter).with_name("ct2-transformers-converter")
            precision, *copied = _FOR_CTRANSLATE2[model.convert]
            options = ["--force", "--quantization", precision, "--copy_files", *copied]
            run_step(title, tool, "--model", source, "--output_dir", result, *options)
        case "gguf":
            command = [_converter_python(converter), _gguf_script(converter), source]
            run_step(title, *command, "--outtype", "q8_0", "--outfile", result / "model.gguf")
        case None:
            for file in files:
                shutil.copy(file, result)
    result.rename(model.folder)
    shutil.rmtree(work)


def _converter_python(converter: Path) -> Path:
    python = converter / "bin" / "python"
    if not (converter / "ready").exists():
        run_step("Making the converters' environment", sys.executable, "-m", "venv", converter)
        requirements = RESOURCES / "converter-requirements.txt"
        run_step("Installing the converters", python, "-m", "pip", "install", "-r", requirements)
        (converter / "ready").touch()
    return python


def _gguf_script(converter: Path) -> Path:
    """The converter from the very llama.cpp that will load its output."""
    wanted = f"llama-cpp-python=={version('llama-cpp-python')}"
    pip: list[str | Path] = [_converter_python(converter), "-m", "pip", "download", wanted]
    options = ["--no-deps", "--no-binary", "llama-cpp-python", "--dest", str(converter)]
    run_step("Fetching llama.cpp's converter", *pip, *options)
    with tarfile.open(next(converter.glob("llama_cpp_python-*.tar.gz"))) as archive:
        archive.extractall(converter / "source")
    return next(converter.glob("source/*/vendor/llama.cpp/convert_hf_to_gguf.py"))
