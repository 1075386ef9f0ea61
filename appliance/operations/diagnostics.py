"""What support may see: kept outside the database, and so free of patient data by construction.

A timeline takes only named fields, and of those only numbers and words from our own vocabulary.
"""

import json
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import TimedRotatingFileHandler
from pathlib import Path
from typing import Any, get_args

from appliance.audit.entry import Entry
from appliance.clinic.changes import Change, Refusal
from appliance.clinic.medicines import Ending, JobState
from appliance.dialogue.effects import Outcome, Read
from appliance.talk import lines
from appliance.talk.acts import Tier
from appliance.talk.order_lines import OrderPhrase
from appliance.talk.reasons import Reason

_NUMBERS = (
    "ms reply_ms whole ignored rejoining after_hours sip_status rung payload_type"
    " packets_in packets_out packets_lost jitter_ms late_frames"
)
_WORDS = ("line", "what", "outcome", "reason", "tier", "ending")
_VOCABULARY = {
    "to_retry",
    *(
        word
        for kind in (lines.Phrase, OrderPhrase, JobState, Ending, Outcome, Refusal, Reason, Tier)
        for word in kind
    ),
    *(kind.__name__ for union in (lines.Line, Read, Change) for kind in get_args(union)),
}
# With the PBX's own records, these would say something of one caller's health.
_MASKED = {"Crisis": "Emergency", Reason.SELF_HARM: Reason.EMERGENCY}
_timeline = logging.getLogger("appliance.timeline")
_timeline.propagate = False


def _is_numbers(value: object) -> bool:
    parts = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
    )
    return all(isinstance(part, int) for part in parts)


def without_patient_data(entry: Entry) -> dict[str, Any]:
    body = entry.body
    kept = {name: body[name] for name in _NUMBERS.split() if _is_numbers(body.get(name))}
    for name in _WORDS:
        if isinstance(word := body.get(name), str) and word in _VOCABULARY:
            kept[name] = _MASKED.get(word, word)
    if "found" in body:
        began = type(entry.at).fromisoformat(body["began"])
        took_ms = round(1000 * (entry.at - began).total_seconds())
        kept |= {"ms": {"read": took_ms}, "failed": body["found"] is None}
    at = entry.at.isoformat(timespec="milliseconds")
    return {"call": entry.call, "at": at, "kind": entry.kind} | kept


def note(entry: Entry) -> None:
    _timeline.info("%s", json.dumps(without_patient_data(entry)))


@contextmanager
def keeping_diagnostics(folder: Path, days: int) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    logging.raiseExceptions = False  # A full disk is reported once, by the store.
    loggers = {"calls.jsonl": _timeline, "appliance.log": logging.getLogger("appliance")}
    handlers = {
        name: TimedRotatingFileHandler(folder / name, "midnight", backupCount=days, utc=True)
        for name in loggers
    }
    dated = logging.Formatter("%(asctime)sZ %(levelname)s %(message)s")
    dated.converter = time.gmtime
    handlers["appliance.log"].setFormatter(dated)
    for name, logger in loggers.items():
        logger.addHandler(handlers[name])
    try:
        yield
    finally:
        for name, logger in loggers.items():
            logger.removeHandler(handlers[name])
