"""Booking by `$find` and `$book`. IHE and Medplum share the names, but not the parameters."""

from abc import abstractmethod
from datetime import datetime, timedelta
from typing import ClassVar

from appliance.clinic.diary import Service, Slot
from appliance.clinic.patients import Patient
from appliance.pms.contract import Provider, note_for
from appliance.pms.errors import Conflict, PmsError, Rejected, checked
from appliance.pms.fhir.booking import Booking
from appliance.pms.fhir.resources import actors_of, participants, token_of
from appliance.pms.fhir.rest import Resource, entries_of
from appliance.pms.http import segment

_MOST_FOUND = 1000


class _Operations(Booking):
    _APPOINTMENT: ClassVar[str]

    @abstractmethod
    def _searches(self, service: Service, provider: Provider) -> list[list[Resource]]: ...

    async def slots(
        self, service: Service, provider: Provider, start: datetime, end: datetime
    ) -> list[Slot]:
        return list(await self._proposals(service, provider, start, end))

    async def book(self, slot: Slot, patient: Patient, key: str) -> Resource:
        """`$book` takes back what `$find` gave, so the slot is found once more."""
        provider, midnight = Provider(slot.clinician, slot.site), self._context.midnight
        day = midnight(slot.start.date()), midnight(slot.start.date() + timedelta(1))
        try:
            proposal = (await checked(self._proposals(slot.service, provider, *day))).get(slot)
        except PmsError as error:
            raise Rejected(str(error)) from error
        if proposal is None:
            raise Conflict("the slot has gone")
        taking_part = proposal["participant"] + participants(f"Patient/{patient.id}")
        bundle = await self._send(proposal | {"participant": taking_part, "comment": note_for(key)})
        stored = entries_of(bundle, "Appointment")
        if stored[0]["status"] == "cancelled" if stored else entries_of(bundle, "OperationOutcome"):
            raise Conflict("the booking was refused")
        return stored[0]

    async def _send(self, appointment: Resource) -> Resource:
        parameter = {"name": self._APPOINTMENT, "resource": appointment}
        return dict(await self._rest.operate("Appointment/$book", [parameter]))

    async def _proposals(
        self, service: Service, provider: Provider, start: datetime, end: datetime
    ) -> dict[Slot, Resource]:
        common: list[Resource] = [
            {"name": "start", "valueDateTime": start.isoformat()},
            {"name": "end", "valueDateTime": end.isoformat()},
            {"name": "_count", "valueInteger": _MOST_FOUND},
        ]
        found, directory, instant = {}, self._directory, self._context.instant
        for search in self._searches(service, provider):
            bundle = await self._rest.operate("Appointment/$find", common + search)
            rows = await self._rest.follow(bundle, "Appointment")
            if len(rows) == _MOST_FOUND:
                raise PmsError(f"$find gave its limit of {_MOST_FOUND}, and there may be more")
            for row in rows:
                who, site = (
                    (provider.clinician, provider.site),
                    directory.site_among(actors_of(row)),
                )
                if directory.clinician_among(actors_of(row)) == who[0] and site in (None, who[1]):
                    span = instant(row["start"]), instant(row["end"])
                    found[Slot(span[0].isoformat(), service, *who, *span)] = row
        return found


def _reference(name: str, kind: str, id: str) -> Resource:
    return {"name": name, "valueReference": {"reference": f"{kind}/{id}"}}


class Ihe(_Operations):
    _APPOINTMENT = "appointment-resource"

    def _searches(self, service: Service, provider: Provider) -> list[list[Resource]]:
        search = [_reference("practitioner", "Practitioner", provider.clinician.id)]
        if provider.site:
            search.append(_reference("location-reference", "Location", provider.site.id))
        codes = self._directory.codes[service]
        return [search + [{"name": "visit-type", "valueString": token_of(c)} for c in codes]]

    async def cancel(self, appointment: Resource) -> None:
        bundle = await self._send(appointment | {"status": "cancelled"})
        if [row["status"] for row in entries_of(bundle, "Appointment")] != ["cancelled"]:
            raise PmsError("the appointment was not cancelled")


class Medplum(_Operations):
    _APPOINTMENT = "appointment"

    def _searches(self, service: Service, provider: Provider) -> list[list[Resource]]:
        """One for each schedule: naming several asks for times when all of them are free."""
        kind = _reference("service-type-reference", "HealthcareService", service.id)
        schedules = self._directory.schedules_of(service, provider)
        return [[kind, _reference("schedule", "Schedule", id)] for id in schedules]

    async def cancel(self, appointment: Resource) -> None:
        await self._rest.operate(f"Appointment/{segment(appointment['id'])}/$cancel", [])
