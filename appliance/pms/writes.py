"""The write protocol, written once for every adapter (R3, R4).

Journal the key; check deposit and clash afresh; write once; check for a clash again. After a
timeout, look in the PMS and never write again. A move frees the old appointment last.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from appliance.clinic.changes import Book, Cancel, Change, Move, Receipt, Refusal
from appliance.clinic.diary import Appointment, Slot
from appliance.clinic.patients import NewPatient, Patient
from appliance.pms.budget import writing
from appliance.pms.contract import Adapter, Taken
from appliance.pms.diary import find_patients, needs_deposit
from appliance.pms.errors import Conflict, Gone, PmsError, Rejected, checked
from appliance.store.database import StoreFailed
from appliance.store.journal import Intent, Journal

T = TypeVar("T")

WRITE_DEADLINE_S = 10
SETTLED_AFTER_S = 120  # By then, a request that timed out has landed or never will.
log = logging.getLogger(__name__)


async def _twice(read: Callable[[], Awaitable[T]]) -> T:
    """Only ever for a read: one lost reply should not leave a write's fate unknown."""
    with suppress(PmsError):
        return await checked(read())
    return await checked(read())


async def _taken(adapter: Adapter, slot: Slot) -> list[Taken]:
    return [each for each in await _twice(lambda: adapter.taken(slot)) if each.overlaps(slot)]


async def _still_booked(adapter: Adapter, id: str) -> Appointment | None:
    with suppress(Gone):
        return await _twice(lambda: adapter.appointment(id))
    return None


class Writer:
    def __init__(self, adapter: Adapter, journal: Journal) -> None:
        self._adapter, self._journal = adapter, journal
        # Two of this box's calls would otherwise each see the other's clash, and both withdraw.
        self._diaries = defaultdict[str | None, asyncio.Lock](asyncio.Lock)

    async def write(self, call: str, key: str, change: Change) -> Receipt | Refusal:
        """Raises StoreFailed, with the PMS untouched, if the key cannot be stored."""
        slot = None if isinstance(change, Cancel) else change.slot.value
        old = None if isinstance(change, Book) else change.appointment.value.id
        await self._journal.begin(Intent(key, call, slot, old))
        attempt, outcome, token = _Attempt(self._adapter, key), None, writing.set(True)
        try:
            async with asyncio.timeout(WRITE_DEADLINE_S):
                async with self._diaries[slot.clinician.id if slot else None]:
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

    async def _look_into(self, intent: Intent) -> list[str]:
        adapter, findings = self._adapter, []
        if slot := intent.slot:
            taken = await _taken(adapter, slot)
            when = f"{slot.start:%a %d %b at %H:%M} with {slot.clinician.name}"
            if any(intent.key in each.note for each in taken):
                findings.append(f"An appointment was made for {when}. The caller may not know.")
                findings += ["It clashes with another."] * (len(taken) > 1)
            else:
                if adapter.holds_slots:
                    await checked(adapter.release(slot, intent.key))
                findings.append(f"No appointment was made for {when}.")
        if intent.replaces and await _still_booked(adapter, intent.replaces):
            findings.append(f"Their earlier appointment {intent.replaces} still stands.")
        elif intent.replaces:
            findings.append(f"Their earlier appointment {intent.replaces} is cancelled.")
            findings += ["Check that its slot is free."] * adapter.holds_slots
        return findings


class _Attempt:
    def __init__(self, adapter: Adapter, key: str) -> None:
        self._adapter, self._key = adapter, key
        self.may_have_written = False
        self.is_tidy = True  # False while a slot may be left held, for `reconcile` to look into.

    async def make(self, change: Change) -> Receipt | Refusal:
        if isinstance(change, Cancel):
            await self._check_unchanged(change.appointment.value)
            await self._cancel(change.appointment.value)
            return Receipt(self._key, change.appointment.value, change.patient)
        slot, old = (
            change.slot.value,
            change.appointment.value if isinstance(change, Move) else None,
        )
        deposit, clashes, patient, _ = await asyncio.gather(
            _twice(lambda: needs_deposit(self._adapter, slot.service)),
            self._clashes(slot, old),
            self._on_file(change.patient),
            self._check_unchanged(old),
        )
        if deposit or clashes:
            return Refusal.DEPOSIT_REQUIRED if deposit else Refusal.TAKEN
        try:
            receipt = await self._book(slot, patient)
        except Rejected as error:
            is_taken = isinstance(error, Conflict) or await self._clashes(slot, old)
            return Refusal.TAKEN if is_taken else Refusal.NOT_WRITTEN
        if await self._clashes(slot, old, receipt.appointment):
            return await self._withdraw(receipt.appointment, Refusal.TAKEN)
        if old:
            try:
                await self._cancel(old)
            except Rejected:
                return await self._withdraw(receipt.appointment, Refusal.NOT_WRITTEN)
        return receipt

    async def _clashes(self, slot: Slot, *own: Appointment | None) -> set[str]:
        ids = {each.appointment.id for each in await _taken(self._adapter, slot)}
        return ids - {each.id for each in own if each}

    async def _check_unchanged(self, appointment: Appointment | None) -> None:
        if appointment and await _still_booked(self._adapter, appointment.id) != appointment:
            raise Conflict("the appointment has changed")

    async def _on_file(self, patient: Patient | NewPatient) -> Patient | NewPatient:
        """An earlier try may have registered them before its slot was lost."""
        if isinstance(patient, Patient):
            return patient
        born, family = [patient.birth_date], [patient.family]
        found = await _twice(lambda: find_patients(self._adapter, born, (), family))
        same = (each for each in found if " ".join((*each.given, each.family)) == patient.name)
        return next(same, patient)

    async def _book(self, slot: Slot, patient: Patient | NewPatient) -> Receipt:
        adapter, key = self._adapter, self._key
        self.is_tidy = not adapter.holds_slots
        try:
            if adapter.holds_slots:
                await checked(adapter.hold(slot, key))
            if isinstance(patient, NewPatient):
                patient = await checked(adapter.register(patient, key))
            appointment = await self._send_booking(slot, patient)
        except PmsError as error:
            if not (self.may_have_written or self.is_tidy):
                await checked(adapter.release(slot, key))
                self.is_tidy = isinstance(error, Rejected)  # Otherwise a hold may yet land.
            raise
        self.is_tidy = True
        stored = (appointment.start, appointment.patient_id, appointment.clinician)
        if stored != (slot.start, patient.id, slot.clinician):
            raise PmsError("the PMS stored something other than what was sent")
        return Receipt(key, appointment, patient)

    async def _send_booking(self, slot: Slot, patient: Patient) -> Appointment:
        self.may_have_written = True
        try:
            return await checked(self._adapter.book(slot, patient, self._key))
        except Rejected:
            self.may_have_written = False
            raise
        except PmsError:
            with suppress(PmsError):
                for each in await _taken(self._adapter, slot):
                    if self._key in each.note:
                        return each.appointment
            raise

    async def _cancel(self, appointment: Appointment) -> None:
        before, self.may_have_written = self.may_have_written, True
        try:
            await checked(self._adapter.cancel(appointment))
        except Rejected:
            self.may_have_written = before
            raise
        except PmsError:
            self.is_tidy = not self._adapter.holds_slots
            with suppress(PmsError):
                if await _still_booked(self._adapter, appointment.id) is None:
                    return
            raise

    async def _withdraw(self, appointment: Appointment, why: Refusal) -> Refusal:
        await self._cancel(appointment)
        self.may_have_written = False
        return why
