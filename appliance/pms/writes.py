"""The write protocol, written once for every adapter (R3, R4).

Journal the key; check deposit and clash afresh; hold the slot; write; check for a clash again.
After a timeout, look in the PMS and never write again. A move frees the old slot last.
"""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from appliance.clinic.changes import Book, Cancel, Change, Move, Receipt, Refusal
from appliance.clinic.diary import Appointment, Slot
from appliance.clinic.patients import NewPatient
from appliance.pms.contract import Adapter, Conflict, PmsError, Rejected
from appliance.pms.http import writing
from appliance.store.database import StoreFailed
from appliance.store.journal import Journal, Unsettled

WRITE_DEADLINE_S = 10
SETTLED_AFTER_S = 120  # By then, a request that timed out has landed or never will.
log = logging.getLogger(__name__)


@dataclass
class _Attempt:
    call: str
    key: str
    change: Change
    may_have_written: bool = False
    is_tidy: bool = True  # False if a slot may be left held, for `reconcile` to release.


class Writer:
    def __init__(self, adapter: Adapter, journal: Journal) -> None:
        self._adapter, self._journal = adapter, journal

    async def write(self, call: str, key: str, change: Change, today: date) -> Receipt | Refusal:
        """Raises StoreFailed, with the PMS untouched, if the key cannot be stored."""
        slot_id = None if isinstance(change, Cancel) else change.slot.value.id
        await self._journal.begin(Unsettled(key, call, slot_id))
        attempt, outcome = _Attempt(call, key, change), None
        token = writing.set(True)
        try:
            async with asyncio.timeout(WRITE_DEADLINE_S):
                outcome = await self._attempt(attempt, today)
        except (PmsError, TimeoutError) as error:
            log.warning("a PMS write failed: %s", str(error) or "it took too long")
        finally:
            writing.reset(token)
        outcome = outcome or (Refusal.UNKNOWN if attempt.may_have_written else Refusal.NOT_WRITTEN)
        if attempt.is_tidy and outcome is not Refusal.UNKNOWN:
            with suppress(StoreFailed):  # It stays unsettled, and staff hear of it later.
                await self._journal.settle(key, outcome if isinstance(outcome, Refusal) else "done")
        return outcome

    async def reconcile(self, tell_staff: Callable[[str, str], Awaitable[None]]) -> None:
        """Settles what a timeout or a crash left open. `tell_staff` gets the call and a finding."""
        for write in await self._journal.unsettled(SETTLED_AFTER_S):
            try:
                finding = await self._look_into(write)
            except PmsError as error:
                log.warning("an unsettled write could not be looked up: %s", error)
                continue
            await tell_staff(write.call, finding)
            await self._journal.settle(write.key, "reconciled")

    async def _look_into(self, write: Unsettled) -> str:
        if write.slot_id is None:
            return "A cancellation was begun. Check it, and that its slot is free."
        if booked := await self._adapter.booked_with(write.key):
            return (
                f"Appointment {booked.id} was made, and the caller may not know."
                " If it was a move, check that the old one is cancelled."
            )
        await self._adapter.release(write.slot_id, write.key)
        return "No appointment was made."

    async def _attempt(self, attempt: _Attempt, today: date) -> Receipt | Refusal:
        change = attempt.change
        if isinstance(change, Cancel):
            await self._cancel(attempt, change.appointment.value)
            return Receipt(attempt.key, change.appointment.value, change.patient)
        outcome = await self._book(attempt, change, today)
        if isinstance(change, Move) and isinstance(outcome, Receipt):
            try:
                await self._cancel(attempt, change.appointment.value)
            except Rejected:
                await self._withdraw(attempt, outcome.appointment)
                return Refusal.NOT_WRITTEN
        return outcome

    async def _book(self, attempt: _Attempt, change: Book | Move, today: date) -> Receipt | Refusal:
        adapter, slot, patient = self._adapter, change.slot.value, change.patient
        terms, clashes = await asyncio.gather(
            adapter.terms(slot.service, today), adapter.overlapping(slot)
        )
        if terms.deposit:
            return Refusal.DEPOSIT_REQUIRED
        replaced = {change.appointment.value.id} if isinstance(change, Move) else set()
        if set(clashes) - replaced or not await self._hold(attempt, slot):
            return Refusal.TAKEN
        try:
            if isinstance(patient, NewPatient):
                # The same for a second try in this call, which must not register them twice.
                same_person = uuid.uuid5(uuid.NAMESPACE_OID, f"{attempt.call}{patient}")
                patient = await adapter.register(patient, str(same_person))
            attempt.may_have_written = True
            appointment = await adapter.book(slot, patient, attempt.key)
        except PmsError as error:
            if attempt.may_have_written and not isinstance(error, Rejected):
                found = await adapter.booked_with(attempt.key)
                if found is None or isinstance(patient, NewPatient):
                    raise
                appointment = found
            else:
                attempt.may_have_written = False
                await adapter.release(slot.id, attempt.key)
                attempt.is_tidy = True
                return Refusal.TAKEN if isinstance(error, Conflict) else Refusal.NOT_WRITTEN
        assert not isinstance(patient, NewPatient)
        if (appointment.start, appointment.patient_id) != (slot.start, patient.id):
            raise PmsError("the PMS stored something other than what was sent")
        attempt.is_tidy = True
        if set(await adapter.overlapping(slot)) - replaced - {appointment.id}:
            await self._withdraw(attempt, appointment)
            return Refusal.TAKEN
        return Receipt(attempt.key, appointment, patient)

    async def _hold(self, attempt: _Attempt, slot: Slot) -> bool:
        attempt.is_tidy = False
        try:
            await self._adapter.hold(slot, attempt.key)
        except Rejected as error:
            attempt.is_tidy = True
            if isinstance(error, Conflict):
                return False
            raise
        return True

    async def _cancel(self, attempt: _Attempt, appointment: Appointment) -> None:
        before, attempt.may_have_written = attempt.may_have_written, True
        try:
            await self._adapter.cancel(appointment)
        except Rejected:
            attempt.may_have_written = before
            raise
        except PmsError:
            attempt.is_tidy = False
            if not await self._adapter.is_cancelled(appointment):
                raise PmsError("the cancellation's fate is unknown") from None

    async def _withdraw(self, attempt: _Attempt, appointment: Appointment) -> None:
        await self._cancel(attempt, appointment)
        attempt.may_have_written = False
