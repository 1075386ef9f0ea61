"""Keeps what a process has heard out of core dumps and logs (R9)."""

import ctypes
import logging
import resource
import traceback
from pathlib import Path

_PR_SET_DUMPABLE = 4


def forbid_core_dumps() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0)  # The limit is ignored where dumps are piped.


def log_failure(what: str, error: BaseException) -> None:
    """Logs where an exception came from, and never its text, which may quote a patient."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    logging.getLogger("appliance").error("%s failed: %s at %s", what, type(error).__name__, where)
