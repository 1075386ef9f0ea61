"""What the benchmark collects, and the kinds of turn that it sorts replies into."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from statistics import median

from appliance.audit.entry import Kind
from appliance.evaluation.voice_rig import VoiceRun
from appliance.sandbox.scripted_call import Exchange

STALL_MS = 250
NO_REPLY_MS = 15_000

GREETING, REPLY, READ_REPLY = "greeting after INVITE", "all spoken answers", "needs a diary read"
YES_NO, KEY, CONSENT = "yes or no, no write", "key press", "consent to confirmation"
HANDOFF, BARGE_IN, FIRST_OFFER = (
    "person or emergency to INVITE",
    "barge-in to silence",
    "call to first offer",
)


def spread(values: list[int]) -> dict[str, int]:
    ordered = sorted(values)
    p95 = ordered[math.ceil(0.95 * len(ordered)) - 1]
    return {"n": len(ordered), "p50": round(median(ordered)), "p95": p95, "worst": ordered[-1]}


@dataclass
class Samples:
    ms: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    counts: Counter[str] = field(default_factory=Counter)

    def add_run(self, run: VoiceRun) -> None:
        self.ms[GREETING].append(run.greeting_ms)
        for exchange in run.exchanges:
            self.add_exchange(exchange)
        entries, failures = run.graded.entries, {kind for kind, _ in run.graded.failures}
        offers = (e for e in entries if e.body.get("line") in ("Offer", "WhoIsFree", "IsFree"))
        if offer := next(offers, None):
            waited = datetime.fromisoformat(offer.body["began"]) - entries[0].at
            self.ms[FIRST_OFFER].append(round(1000 * waited.total_seconds()))
        self.counts.update({"calls": 1, "finished without a person": not failures})
        self.counts.update(kind.value for kind in failures)

    def add_exchange(self, exchange: Exchange) -> None:
        self.counts["stalls"] += exchange.reply.longest_gap_ms > STALL_MS
        heard = [body for body in exchange.bodies(Kind.HEARD) if not body.get("ignored")]
        if not exchange.said:
            return
        wait_ms = NO_REPLY_MS if exchange.reply.wait_ms is None else exchange.reply.wait_ms
        if heard and heard[-1]["tier"] == "keypad":
            self.ms[KEY].append(wait_ms)
            return
        self.counts.update({"turns": 1, "cut-offs": exchange.was_cut_off})
        self.ms[REPLY].append(wait_ms)
        reads = [entry for entry in exchange.entries if entry.kind is Kind.READ]
        if exchange.bodies(Kind.WRITE):
            self.ms[CONSENT].append(wait_ms)
        elif any(read.body["what"] != "ReadDocuments" for read in reads):
            self.ms[READ_REPLY].append(wait_ms)
        elif heard and heard[-1]["answer"] in ("yes", "no"):
            self.ms[YES_NO].append(wait_ms)
        for stage, ms in (heard[-1]["ms"] if heard else {}).items():
            self.ms[f"stage: {stage}"].append(ms)
        for read in reads:
            took = read.at - datetime.fromisoformat(read.body["began"])
            self.ms["stage: read"].append(round(1000 * took.total_seconds()))

    def summary(self) -> dict[str, object]:
        return {"ms": {name: spread(values) for name, values in self.ms.items()}, **self.counts}
