"""Downloads a model's files from the hub and checks each against its pinned hash."""

import hashlib
import json
from fnmatch import fnmatch
from pathlib import Path

import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from appliance.errors import UserError
from appliance.profiles import Model, cache_dir
from appliance.setup.steps import console


def download(model: Model, folder: Path) -> list[Path]:
    constants.HF_HUB_OFFLINE = False
    console.print(f"Fetching {model.repo} ({model.name}, {model.licence})")
    try:
        revision, files = (model.revision, model.files) if model.files else _pin(model)
        paths = []
        for name, expected in files.items():
            huggingface_hub.hf_hub_download(model.repo, name, revision=revision, local_dir=folder)
            check_hash(folder / name, expected)
            paths.append(folder / name)
    except (HfHubHTTPError, LocalEntryNotFoundError) as error:
        reason = str(error).splitlines()[0]
        raise UserError(f"Could not fetch {model.repo}: {reason} Run set-up again.") from error
    return paths


def check_hash(path: Path, expected: str) -> None:
    """The hub gives a SHA-256 for large files, and a git blob id for small ones."""
    is_blob_id = len(expected) == hashlib.sha1().digest_size * 2
    digest = hashlib.sha1(b"blob %d\0" % path.stat().st_size) if is_blob_id else hashlib.sha256()
    with path.open("rb") as file:
        found = hashlib.file_digest(file, lambda: digest).hexdigest()
    if found != expected:
        path.unlink()
        raise UserError(f"{path.name} has the hash {found}, not {expected}. Run set-up again.")


def _pin(model: Model) -> tuple[str, dict[str, str]]:
    lock_path = cache_dir() / "models.lock.json"
    lock = json.loads(lock_path.read_text()) if lock_path.exists() else {}
    if model.name not in lock:
        info = huggingface_hub.model_info(model.repo, revision=model.revision, files_metadata=True)
        files = {
            entry.rfilename: entry.lfs.sha256 if entry.lfs else entry.blob_id
            for entry in info.siblings or ()
            if any(fnmatch(entry.rfilename, pattern) for pattern in model.patterns)
        }
        lock[model.name] = {"revision": info.sha, "files": files}
        lock_path.write_text(json.dumps(lock, indent=2))
        console.print(f"Pinned in {lock_path}. Keep that file to get the same weights again.")
    return lock[model.name]["revision"], lock[model.name]["files"]
