"""Watches a running box: its health, its Prometheus metrics, and whether it is making progress."""

import shutil
import time
from collections.abc import Iterator
from dataclasses import asdict
from importlib.metadata import version

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.registry import Collector
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from appliance.audit.entry import Entry, Kind
from appliance.call.reception import Reception
from appliance.dialogue.effects import Outcome
from appliance.operations import diagnostics
from appliance.operations.backups import latest_backup
from appliance.operations.health import LEAST_FREE_BYTES, Health

PHONE_STALLED_S = 10
WORKER_STALLED_S = 120  # Time to find a hung worker, and to load a large model again.
_BUCKETS_S = (0.1, 0.24, 0.36, 0.48, 0.7, 1, 1.5, 3)
_GAUGES = {
    "paused": "Whether the box is paused or draining",
    "registered": "Whether the PBX has accepted the box's registration",
    "pms_up": "Whether the diary can be read",
    "store_up": "Whether the database can be written",
    "workers_up": "Whether every model is loaded",
    "live_calls": "Calls in progress",
    "free_bytes": "Free space on the database's disk",
    "backed_up_at": "Unix time of the latest backup",
}


def _registration_problem(status: int) -> str:
    if status in (401, 403, 404, 407):
        return (
            f"The PBX refused to register the box ({status}). Check sip.auth_id and the password."
        )
    return (
        f"The box is not registered ({status or 'no answer yet'})."
        " Check sip.pbx, sip.transport, sip.ca_file and the firewall."
    )


class Monitor(Collector):
    def __init__(self, reception: Reception) -> None:
        self._reception, self._version = reception, version("clinicline")
        self._workers = (*reception.models.for_speech, *reception.models.for_text)
        self._registry = ours = CollectorRegistry()
        self._calls = Counter("clinicline_calls", "Calls ended", ["outcome"], registry=ours)
        self._handoffs = Counter("clinicline_handoffs", "Hand-offs", ["reason"], registry=ours)
        self._failed = Counter("clinicline_failed_reads", "Reads that failed", registry=ours)
        self._unknown = Counter("clinicline_unknown_writes", "Writes left unknown", registry=ours)
        self._replies = Histogram(
            "clinicline_reply_seconds", "Reply time, at the box", buckets=_BUCKETS_S, registry=ours
        )
        for outcome in Outcome:
            self._calls.labels(outcome)
        ours.register(self)
        reception.box.watchers += [diagnostics.note, self._count]
        self.application = Starlette(
            routes=[Route("/health", self._health), Route("/metrics", self._metrics)]
        )

    def is_progressing(self) -> bool:
        """A PBX or PMS outage is an alarm, and no reason to restart."""
        now = time.monotonic()
        return now - self._reception.phone.state.progressed < PHONE_STALLED_S and all(
            now - worker.progressed < WORKER_STALLED_S for worker in self._workers
        )

    def health(self) -> Health:
        reception, box = self._reception, self._reception.box
        line, storage = reception.phone.state, box.config.store
        registered = line.is_registered if box.config.sip.password_file else None
        down = [worker.name for worker in self._workers if not worker.is_up]
        free, backup = (
            shutil.disk_usage(storage.database.parent).free,
            latest_backup(storage.backups),
        )
        problems = {
            _registration_problem(line.registration_status): registered is False
            and not (reception.is_paused or down),
            "The diary cannot be read. Run: clinicline pms check": not box.diary.is_up,
            "The database cannot be written. Free some disk, or restore.": not box.store_is_up,
            f"Restarting: {', '.join(down)}. If it lasts, run: clinicline doctor": bool(down),
            "SIP, audio or a model has stalled. Restart the service.": not self.is_progressing(),
            "Less than 1 GB of disk is free. Free some.": free < LEAST_FREE_BYTES,
        }
        return Health(
            self._version,
            [problem for problem, is_so in problems.items() if is_so],
            reception.is_paused,
            registered,
            box.diary.is_up,
            box.store_is_up,
            not down,
            reception.live_calls,
            free,
            backup.stat().st_mtime if backup else 0,
        )

    def collect(self) -> Iterator[Metric]:
        health = self.health()
        for name, meaning in _GAUGES.items():
            if (value := getattr(health, name)) is not None:
                yield GaugeMetricFamily(f"clinicline_{name}", meaning, value)
        busy = self._reception.phone.state.refused_busy
        yield CounterMetricFamily("clinicline_refused_calls", "Calls answered with 486", busy)

    def _count(self, entry: Entry) -> None:
        facts = diagnostics.without_patient_data(entry)
        if entry.kind is Kind.ENDED:
            self._calls.labels(facts["outcome"]).inc()
        elif entry.kind is Kind.HANDOFF:
            self._handoffs.labels(facts["reason"]).inc()
        elif "reply_ms" in facts:
            self._replies.observe(facts["reply_ms"] / 1000)
        self._failed.inc(facts.get("failed", False))
        self._unknown.inc(facts.get("outcome") == "unknown")

    async def _health(self, _: Request) -> Response:
        health = self.health()
        return JSONResponse(asdict(health), 503 if health.problems else 200)

    async def _metrics(self, _: Request) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)
