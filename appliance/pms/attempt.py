"""One write, step by step.

Check deposit and clash afresh; write once; check for a clash again. After a timeout, look in the
PMS and never write again. A move frees the old appointment last.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from appliance.clinic.changes import Cancel, Change, Move, Receipt, Refusal
from appliance.clinic.diary import Appointment, Slot
from appliance.clinic.patients import NewPatient, Patient
from appliance.pms.contract import Adapter, Taken
from appliance.pms.diary import find_patients, needs_deposit
from appliance.pms.errors import Conflict, Gone, PmsError, Rejected, checked

T = TypeVar("T")


async def _twice(read: Callable[[], Awaitable[T]]) -> T:
    """Only ever for a read: one lost reply should not leave a write's fate unknown."""
    with suppress(PmsError):
        return await checked(read())
    return await checked(read())


async def overlapping(adapter: Adapter, slot: Slot, patient: Patient | None = None) -> list[Taken]:
    found = await _twice(lambda: adapter.taken(slot, patient))
    return [each for each in found if each.overlaps(slot)]


async def still_booked(adapter: Adapter, id: str) -> Appointment | None:
    with suppress(Gone):
        return await _twice(lambda: adapter.appointment(id))
    return None


class Attempt:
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
        deposit, clash, patient, _ = await asyncio.gather(
            _twice(lambda: needs_deposit(self._adapter, slot.service)),
            self._clash(slot, change.patient, old),
            self._on_file(change.patient),
            self._check_unchanged(old),
        )
        if deposit:
            return Refusal.DEPOSIT_REQUIRED
        if patient is not change.patient:  # On file after all: this hop replaces registering.
            clash = await self._clash(slot, patient)
        if clash:
            return clash
        try:
            receipt = await self._book(slot, patient)
        except Conflict:
            return Refusal.TAKEN
        except Rejected:
            return await self._clash(slot, patient, old) or Refusal.NOT_WRITTEN
        if clash := await self._clash(slot, patient, old, receipt.appointment):
            return await self._withdraw(receipt.appointment, clash)
        if old:
            try:
                await self._cancel(old)
            except Rejected:
                return await self._withdraw(receipt.appointment, Refusal.NOT_WRITTEN)
        return receipt

    async def _clash(
        self, slot: Slot, patient: Patient | NewPatient, *apart_from: Appointment | None
    ) -> Refusal | None:
        """A clash with the patient's own diary is for staff: the caller may not be told (R9)."""
        known = patient if isinstance(patient, Patient) else None
        ours = {each.id for each in apart_from if each}
        found = await overlapping(self._adapter, slot, known)
        others = [each for each in found if each.appointment.id not in ours]
        if any(each.is_for(known) for each in others):
            return Refusal.NOT_WRITTEN
        return Refusal.TAKEN if others else None

    async def _check_unchanged(self, appointment: Appointment | None) -> None:
        if appointment and await still_booked(self._adapter, appointment.id) != appointment:
            raise Conflict("the appointment has changed")

    async def _on_file(self, patient: Patient | NewPatient) -> Patient | NewPatient:
        """An earlier try may have registered them before its slot was lost."""
        if isinstance(patient, Patient):
            return patient
        born, family = [patient.birth_date], [patient.family]
        found = await _twice(lambda: find_patients(self._adapter, born, (), family))
        name = patient.name.casefold()
        same = (each for each in found if " ".join((*each.given, each.family)).casefold() == name)
        return next(same, patient)

    async def _book(self, slot: Slot, patient: Patient | NewPatient) -> Receipt:
        adapter, key = self._adapter, self._key
        self.is_tidy = not adapter.holds_slots
        try:
            if adapter.holds_slots:
                await checked(adapter.hold(slot, key))
            if isinstance(patient, NewPatient):
                patient = await self._register(patient)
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

    async def _register(self, patient: NewPatient) -> Patient:
        try:
            return await checked(self._adapter.register(patient, self._key))
        except Conflict as error:  # With another record, which does not make the slot taken.
            raise Rejected(str(error)) from error

    async def _send_booking(self, slot: Slot, patient: Patient) -> Appointment:
        self.may_have_written = True
        try:
            return await checked(self._adapter.book(slot, patient, self._key))
        except Rejected as error:
            self.may_have_written = False
            if isinstance(error, Gone):  # What is missing may be the patient, or the route.
                raise Rejected(str(error)) from error
            raise
        except PmsError:
            with suppress(PmsError):
                for each in await overlapping(self._adapter, slot):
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
                if await still_booked(self._adapter, appointment.id) is None:
                    return
            raise

    async def _withdraw(self, appointment: Appointment, why: Refusal) -> Refusal:
        await self._cancel(appointment)
        self.may_have_written = False
        return why
