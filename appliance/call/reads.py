"""Carries out one call's reads, logs each, and marks what it found as evidence."""

import asyncio
import time
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from appliance.audit.entry import Kind
from appliance.call.box import Box
from appliance.clinic.diary import Evidence
from appliance.dialogue import effects, events
from appliance.pms.errors import PmsError
from appliance.pms.openings import Openings, Search
from appliance.privacy import log_failure

T = TypeVar("T")
Outcome = events.Found | events.Failed

REUSED_FOR_S = 2.5  # From a guess at the caller's turn to the end of that turn.


class Reads:
    def __init__(self, box: Box, record: Callable[..., None]) -> None:
        self._box, self._record = box, record
        self._count = 0
        self._openings: Openings | None = None
        self._guessed: dict[effects.Read, tuple[float, asyncio.Task[Outcome]]] = {}

    async def guess(self, work: effects.Read) -> Outcome:
        """Reads now what the dialogue is likely to ask for in a moment."""
        self._guessed[work] = self._begun(work)
        return await asyncio.shield(self._guessed[work][1])

    async def take(self, work: effects.Read) -> Outcome:
        _, reading = self._begun(work)
        self._guessed.pop(work, None)
        return await reading

    def forget(self) -> None:
        self._guessed.clear()

    def _begun(self, work: effects.Read) -> tuple[float, asyncio.Task[Outcome]]:
        earlier, now = self._guessed.get(work), time.monotonic()
        if earlier and now - earlier[0] < REUSED_FOR_S:
            return earlier
        return now, asyncio.create_task(self._read(work))

    async def _read(self, work: effects.Read) -> Outcome:
        self._count += 1
        number, began = self._count, self._box.now()

        def evidence(values: Iterable[T]) -> tuple[Evidence[T], ...]:
            return tuple(Evidence(value, number, began) for value in values)

        outcome: Outcome = events.Failed()
        found = None
        try:
            outcome, found = await self._find(work, evidence)
        except PmsError:
            pass
        except Exception as error:
            log_failure("a read", error)
        self._record(Kind.READ, number=number, began=began, what=type(work).__name__, found=found)
        return outcome

    async def _find(
        self, work: effects.Read, evidence: Callable[[Iterable[Any]], tuple[Evidence[Any], ...]]
    ) -> tuple[events.Found, dict[str, object]]:
        diary = self._box.diary
        match work:
            case effects.ReadSlots(service, clinician, first, last, whole):
                search = Search(service, clinician, first, last, whole)
                read, deposit = await diary.openings(search, self._openings)
                if not self._openings or read.at != self._openings.at:
                    self._openings = read
                rows = [
                    (s.id, s.clinician.id, s.site and s.site.id, s.start, s.end) for s in read.slots
                ]
                found = events.SlotsRead(
                    deposit,
                    diary.clinicians(service),
                    evidence(read.slots),
                    read.short,
                    read.partial,
                )
                asked = {"service": service, "first": first, "last": last, "deposit": deposit}
                return found, asked | {"slots": rows, "partial": read.partial or read.short}
            case effects.ReadTerms(service):
                terms = await diary.terms(service)
                return events.TermsRead(*evidence([terms])), {"terms": terms}
            case effects.FindPatients(births, families, hints):
                records = await diary.patients(births, families, hints)
                # Other people's details have no place in this caller's record.
                return events.PatientsRead(tuple(records)), {"patients": [r.id for r in records]}
            case effects.ReadAppointments(patient):
                booked = await diary.appointments(patient)
                return events.AppointmentsRead(evidence(booked)), {"values": booked}
            case effects.ReadCover(patient):
                plans = await diary.plans(patient)
                return events.CoverRead(evidence(plans)), {"values": plans}
            case effects.ReadDocuments(question, language):
                passage = await self._box.library.answer(question, language)
                answers = evidence([passage] if passage else [])
                asked = {"question": question, "values": [passage] if passage else []}
                return events.DocumentsRead(next(iter(answers), None)), asked
