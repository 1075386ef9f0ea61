"""The PMS contract over FHIR R4. Every row is checked again, as a server may ignore a criterion."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import date, datetime, timedelta, tzinfo
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from appliance.clinic import names
from appliance.clinic.diary import (
    Appointment,
    Catalogue,
    Clinician,
    Plan,
    Service,
    Slot,
    Terms,
    local,
)
from appliance.clinic.patients import NewPatient, Patient
from appliance.pms.contract import Conflict, Gone, PmsError, Rejected
from appliance.pms.fhir import resources
from appliance.pms.fhir.directory import Directory, Schedule
from appliance.pms.fhir.resources import actors_of, codes_of, ids_in, instant, is_current
from appliance.pms.fhir.rest import KEY_SYSTEM, Resource, Rest, escaped, key_identifier
from appliance.pms.http import Http

P = ParamSpec("P")
T = TypeVar("T")

MADE_BY = "Booked by the Clinicline telephone assistant"
CANCELLED_BY = "Cancelled by the Clinicline telephone assistant"
_GONE = ("cancelled", "noshow", "entered-in-error", "waitlist")
_LONGEST_APPOINTMENT = timedelta(hours=12)  # Appointments can be searched only by their start.


def _checked(method: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    @wraps(method)
    async def checked(*arguments: P.args, **options: P.kwargs) -> T:
        try:
            return await method(*arguments, **options)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise PmsError(f"the reply to {method.__name__} is not valid FHIR") from error

    return checked


class FhirAdapter:
    def __init__(self, http: Http, zone: tzinfo) -> None:
        self._rest, self._zone = Rest(http), zone

    @_checked
    async def catalogue(self) -> Catalogue:
        self._directory = await Directory.read(self._rest)
        return self._directory.catalogue

    def providers(self, service: Service) -> tuple[Clinician, ...]:
        schedules = self._directory.schedules
        return tuple(
            dict.fromkeys(each.clinician for each in schedules if service in each.services)
        )

    @_checked
    async def terms(self, service: Service, today: date) -> Terms:
        definitions = [
            each
            for each in await self._rest.search("ChargeItemDefinition", status="active")
            if each["status"] == "active"
            and codes_of([each.get("code", {})]) & self._directory.codes[service]
            and is_current(each.get("effectivePeriod", {}), today)
        ]
        groups = (group for each in definitions for group in each.get("propertyGroup", ()))
        components = (each for group in groups for each in group.get("priceComponent", ()))
        deposit = any(map(resources.is_deposit, components))
        return Terms(service, resources.price_of(definitions), deposit)

    @_checked
    async def slots(
        self, service: Service, clinician: Clinician, start: datetime, end: datetime
    ) -> list[Slot]:
        schedules = self._schedules(service, clinician)
        rows = await self._rest.search(
            "Slot",
            schedule=",".join(f"Schedule/{escaped(id)}" for id in schedules),
            status="free",
            start=[f"ge{start.isoformat()}", f"lt{end.isoformat()}"],
        )
        slots = (self._free_slot(row, service, schedules) for row in rows)
        return [slot for slot in slots if slot and start <= slot.start < end]

    @_checked
    async def patients_born(self, day: date) -> list[Patient]:
        rows = await self._rest.search("Patient", birthdate=day.isoformat())
        return [each for each in map(resources.patient_of, rows) if each.birth_date == day]

    @_checked
    async def patients_named(self, family: str) -> list[Patient]:
        rows = await self._rest.search("Patient", family=escaped(family))
        return [each for each in map(resources.patient_of, rows) if names.near(family, each.family)]

    @_checked
    async def appointments(self, patient: Patient, after: datetime) -> list[Appointment]:
        since = f"ge{after.isoformat(timespec='seconds')}"
        rows = await self._rest.search("Appointment", patient=f"Patient/{patient.id}", date=since)
        booked = (self._appointment(row) for row in rows if row["status"] == "booked")
        return [each for each in booked if each.patient_id == patient.id and each.start >= after]

    @_checked
    async def plans(self, patient: Patient, today: date) -> list[Plan]:
        rows = await self._rest.search("Coverage", beneficiary=f"Patient/{patient.id}")
        return [
            plan
            for row in sorted(rows, key=lambda row: row.get("order", 1))
            if row["status"] == "active"
            and ids_in([row["beneficiary"]], "Patient") == [patient.id]
            and is_current(row.get("period", {}), today)
            and (plan := resources.plan_of(row))
        ]

    @_checked
    async def overlapping(self, slot: Slot) -> list[str]:
        earliest = slot.start - _LONGEST_APPOINTMENT
        rows = await self._rest.search(
            "Appointment",
            actor=",".join(self._directory.references_to(slot.clinician)),
            date=[f"ge{earliest.isoformat()}", f"lt{slot.end.isoformat()}"],
        )
        return [
            row["id"]
            for row in rows
            if row["status"] not in _GONE
            and "start" in row
            and instant(row["start"]) < slot.end
            and instant(row["end"]) > slot.start
            and any(self._directory.clinician_among([a]) == slot.clinician for a in actors_of(row))
        ]

    @_checked
    async def register(self, patient: NewPatient, key: str) -> Patient:
        resource = {
            "resourceType": "Patient",
            "active": True,
            "name": [{"use": "official", "family": patient.family, "given": [patient.given]}],
            "birthDate": patient.birth_date.isoformat(),
            "telecom": [{"system": "phone", "value": patient.phone}],
        }
        return resources.patient_of(await self._rest.create_once(resource, key))

    @_checked
    async def hold(self, slot: Slot, key: str) -> None:
        row = await self._read_before_writing("Slot", slot.id)
        schedules = self._schedules(slot.service, slot.clinician)
        if self._free_slot(row, slot.service, schedules) != slot:
            raise Conflict("the slot has changed")
        identifiers = [*row.get("identifier", ()), key_identifier(key)]
        await self._rest.update(row | {"status": "busy", "identifier": identifiers})

    @_checked
    async def release(self, slot_id: str, key: str) -> None:
        with suppress(Gone):
            row = await self._rest.read("Slot", slot_id)
            if key_identifier(key) in row.get("identifier", ()):
                await self._free(row)

    @_checked
    async def book(self, slot: Slot, patient: Patient, key: str) -> Appointment:
        actors = [f"Patient/{patient.id}", f"Practitioner/{slot.clinician.id}"]
        actors += [f"Location/{slot.site.id}"] if slot.site else []
        concepts = self._directory.concepts[slot.service] or [{"text": slot.service.name}]
        resource = {
            "resourceType": "Appointment",
            "status": "booked",
            "serviceType": concepts,
            "start": slot.start.isoformat(),
            "end": slot.end.isoformat(),
            "slot": [{"reference": f"Slot/{slot.id}"}],
            "comment": MADE_BY,
            "participant": [{"actor": {"reference": a}, "status": "accepted"} for a in actors],
        }
        stored = await self._rest.create_once(resource, key)
        if stored["status"] != "booked":
            raise PmsError("the appointment was stored, but not as booked")
        return self._appointment(stored)

    @_checked
    async def booked_with(self, key: str) -> Appointment | None:
        for row in await self._rest.search("Appointment", identifier=f"{KEY_SYSTEM}|{key}"):
            if key_identifier(key) in row.get("identifier", ()) and row["status"] not in _GONE:
                if row["status"] != "booked":
                    raise PmsError("the appointment exists, but is not booked")
                return self._appointment(row)
        return None

    @_checked
    async def cancel(self, appointment: Appointment) -> None:
        row = await self._read_before_writing("Appointment", appointment.id)
        if row["status"] != "booked" or self._appointment(row) != appointment:
            raise Conflict("the appointment has changed")
        comment = ". ".join(filter(None, (row.get("comment"), CANCELLED_BY)))
        await self._rest.update(row | {"status": "cancelled", "comment": comment})
        try:
            for id in ids_in(row.get("slot", ()), "Slot"):
                await self._free_if_unused(id)
        except Rejected as error:
            raise PmsError("it is cancelled, but its slot is still busy") from error

    @_checked
    async def is_cancelled(self, appointment: Appointment) -> bool:
        row = await self._rest.read("Appointment", appointment.id)
        return bool(row["status"] == "cancelled")

    async def _read_before_writing(self, kind: str, id: str) -> Resource:
        try:
            return await self._rest.read(kind, id)
        except Rejected:
            raise
        except PmsError as error:
            raise Rejected(str(error)) from error

    async def _free_if_unused(self, slot_id: str) -> None:
        row = await self._rest.read("Slot", slot_id)
        users = await self._rest.search("Appointment", slot=f"Slot/{escaped(slot_id)}")
        live = (each for each in users if each["status"] not in _GONE)
        if not any(slot_id in ids_in(each.get("slot", ()), "Slot") for each in live):
            await self._free(row)

    async def _free(self, row: Resource) -> None:
        if row["status"] == "busy":
            others = [
                each for each in row.pop("identifier", ()) if each.get("system") != KEY_SYSTEM
            ]
            await self._rest.update(
                row | {"status": "free"} | ({"identifier": others} if others else {})
            )

    def _schedules(self, service: Service, clinician: Clinician) -> dict[str, Schedule]:
        own = (each for each in self._directory.schedules if each.clinician == clinician)
        return {each.id: each for each in own if service in each.services}

    def _free_slot(
        self, row: Resource, service: Service, schedules: dict[str, Schedule]
    ) -> Slot | None:
        schedule = schedules.get("".join(ids_in([row["schedule"]], "Schedule")))
        kinds = row.get("serviceType")
        if row["status"] != "free" or not schedule:
            return None
        if kinds and not codes_of(kinds) & self._directory.codes[service]:
            return None
        start, end = (local(instant(row[edge]), self._zone) for edge in ("start", "end"))
        return Slot(row["id"], service, schedule.clinician, schedule.site, start, end)

    def _appointment(self, row: Resource) -> Appointment:
        directory, actors = self._directory, actors_of(row)
        services = directory.services_coded(row.get("serviceType", []))
        return Appointment(
            row["id"],
            patient_id=",".join(ids_in(actors, "Patient")),
            service=services[0] if len(services) == 1 else None,
            clinician=directory.clinician_among(actors),
            site=directory.site_among(actors),
            start=local(instant(row["start"]), self._zone),
        )
