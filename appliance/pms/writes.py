"""Journals each write before it is attempted, and settles those left unknown (R3, R4)."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, nullcontext, suppress
from weakref import WeakValueDictionary

from appliance.clinic.changes import Book, Cancel, Change, Receipt, Refusal
from appliance.clinic.diary import Slot
from appliance.clinic.patients import NewPatient, Patient
from appliance.pms.attempt import Attempt, overlapping, still_booked
from appliance.pms.budget import writing
from appliance.pms.contract import Adapter
from appliance.pms.errors import PmsError, checked
from appliance.store.database import StoreFailed
from appliance.store.journal import Intent, Journal

WRITE_DEADLINE_S = 10
SETTLED_AFTER_S = 120  # By then, a request that timed out has landed or never will.
log = logging.getLogger(__name__)


class Writer:
    def __init__(self, adapter: Adapter, journal: Journal) -> None:
        self._adapter, self._journal = adapter, journal
        self._locks = WeakValueDictionary[Hashable, asyncio.Lock]()

    async def write(self, call: str, key: str, change: Change) -> Receipt | Refusal:
        """Raises StoreFailed, with the PMS untouched, if the key cannot be stored."""
        slot = None if isinstance(change, Cancel) else change.slot.value
        old = None if isinstance(change, Book) else change.appointment.value.id
        await self._journal.begin(Intent(key, call, slot, old))
        attempt, outcome, token = Attempt(self._adapter, key), None, writing.set(True)
        try:
            async with asyncio.timeout(WRITE_DEADLINE_S), self._alone(change.patient, slot):
                outcome = await attempt.make(change)
        except (PmsError, TimeoutError) as error:
            log.warning("a PMS write failed: %s", str(error) or "it took too long")
        finally:
            writing.reset(token)
        outcome = outcome or (Refusal.UNKNOWN if attempt.may_have_written else Refusal.NOT_WRITTEN)
        if attempt.is_tidy and outcome is not Refusal.UNKNOWN:
            with suppress(StoreFailed):  # It stays unsettled, and staff hear of it later.
                await self._journal.settle(key, outcome if isinstance(outcome, Refusal) else "done")
        return outcome

    async def reconcile(
        self,
        tell_staff: Callable[[str, str], Awaitable[None]],
        older_than_s: float = SETTLED_AFTER_S,
    ) -> None:
        """Settles what a timeout or a crash left open. `tell_staff` gets the call and a finding."""
        for intent in await self._journal.unsettled(older_than_s):
            try:
                findings = await self._look_into(intent)
            except PmsError as error:
                log.warning("an unsettled write could not be looked up: %s", error)
                continue
            await tell_staff(intent.call, " ".join(findings))
            await self._journal.settle(intent.key, "reconciled")

    @asynccontextmanager
    async def _alone(self, patient: Patient | NewPatient, slot: Slot | None) -> AsyncIterator[None]:
        """Two of this box's calls would otherwise each see the other's clash, and both withdraw."""

        def lock(*name: Hashable) -> asyncio.Lock:
            return self._locks.setdefault(name, asyncio.Lock())

        # A new patient has no id. Taking the patient's lock first rules out a deadlock.
        async with (
            lock(patient.birth_date, patient.family.casefold()),
            lock(slot.clinician.id) if slot else nullcontext(),
        ):
            yield

    async def _look_into(self, intent: Intent) -> list[str]:
        adapter, findings = self._adapter, []
        if slot := intent.slot:
            taken = await overlapping(adapter, slot)
            when = f"{slot.start:%a %d %b at %H:%M} with {slot.clinician.name}"
            if any(intent.key in each.note for each in taken):
                findings.append(f"An appointment was made for {when}. The caller may not know.")
                findings += ["It clashes with another."] * (len(taken) > 1)
            else:
                if adapter.holds_slots:
                    await checked(adapter.release(slot, intent.key))
                findings.append(f"No appointment was made for {when}.")
        if intent.replaces and await still_booked(adapter, intent.replaces):
            findings.append(f"Their earlier appointment {intent.replaces} still stands.")
        elif intent.replaces:
            findings.append(f"Their earlier appointment {intent.replaces} is cancelled.")
            findings += ["Check that its slot is free."] * adapter.holds_slots
        return findings
