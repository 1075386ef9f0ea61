"""The PMS contract over FHIR R4. Every row is checked again, as a server may ignore a criterion."""

import asyncio
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import chain

from appliance.clinic.diary import Ability, Appointment, Catalogue, Money, Plan, Service, Slot
from appliance.clinic.patients import NewPatient, Patient
from appliance.config.secrets import read_secret
from appliance.pms.budget import Rate
from appliance.pms.context import Context
from appliance.pms.contract import Adapter, Page, Provider, Taken
from appliance.pms.errors import Conflict, PmsError
from appliance.pms.fhir import resources
from appliance.pms.fhir.auth import auth_for
from appliance.pms.fhir.booking import Booking, ServerBooks, StoredSlots
from appliance.pms.fhir.directory import Directory
from appliance.pms.fhir.operations import Ihe, Medplum
from appliance.pms.fhir.resources import GONE, actors_of, codes_of, ids_in, is_current
from appliance.pms.fhir.rest import Resource, Rest, escaped
from appliance.pms.fhir.settings import FhirSettings
from appliance.pms.http import Http

_LONGEST_APPOINTMENT = timedelta(hours=12)  # Appointments can be searched only by their start.
_STYLES = {"server": ServerBooks, "ihe": Ihe, "medplum": Medplum}


class Fhir(Adapter):
    Settings = FhirSettings

    def __init__(self, settings: FhirSettings, context: Context) -> None:
        super().__init__(settings, context)
        token = settings.token_file and f"Bearer {read_secret(settings.token_file)}"
        self.http = Http(
            settings,
            context,
            Rate(settings.requests_per_minute, 60),
            url=settings.url,
            headers={"Authorization": token} if token else {},
            auth=auth_for(settings, context),
        )
        self._rest, self._style = Rest(self.http), settings.booking
        self.holds_slots = self._style == "slots"
        if self._style in ("ihe", "medplum"):
            self.days_per_read = 7
        if self._style == "none":
            self.lacks = frozenset({Ability.BOOK, Ability.CANCEL, Ability.REGISTER})

    async def catalogue(self) -> Catalogue:
        self._directory = await Directory.read(self._rest)
        parts = (self._rest, self._directory, self.context)
        self._stored = StoredSlots(*parts)
        style = _STYLES.get(self._style)
        self._booking: Booking = style(*parts) if style else self._stored  # type: ignore[abstract]
        return self._directory.catalogue

    def providers(self, service: Service) -> Sequence[Provider]:
        schedules = self._directory.schedules
        return list(dict.fromkeys(each.provider for each in schedules if service in each.services))

    async def price(self, service: Service) -> Money | None:
        return resources.price_of(await self._charges(service))

    async def needs_deposit(self, service: Service) -> bool:
        groups = (g for each in await self._charges(service) for g in each.get("propertyGroup", ()))
        components = (each for group in groups for each in group.get("priceComponent", ()))
        return any(map(resources.is_deposit, components))

    async def slots(
        self,
        service: Service,
        providers: Sequence[Provider],
        start: datetime,
        end: datetime,
        page: int,
    ) -> Page:
        return Page(await self._booking.slots(service, providers[0], start, end))

    async def taken(self, slot: Slot, patient: Patient | None = None) -> list[Taken]:
        parameter = self._booking.clinician_parameter
        actors = self._directory.references_to(slot.clinician)
        span = [f"ge{(slot.start - _LONGEST_APPOINTMENT).isoformat()}", f"lt{slot.end.isoformat()}"]
        asked = {parameter: ",".join(actors if parameter == "actor" else actors[:1])}
        reads = [self._rest.search("Appointment", date=span, **asked)]
        if patient:
            who = f"Patient/{patient.id}"
            reads.append(self._rest.search("Appointment", date=span, patient=who))
        found = []
        for row in chain(*await asyncio.gather(*reads)):
            if row["status"] not in GONE and "start" in row:
                clinicians = self._directory.practitioners_among(actors_of(row))
                if (each := self._taken(row)).is_for(patient) or slot.clinician.id in clinicians:
                    found.append(each)
        return found

    async def patients_born(self, day: date) -> list[Patient]:
        rows = await self._rest.search("Patient", birthdate=day.isoformat())
        return list(map(resources.patient_of, rows))

    async def patients_named(self, family: str) -> list[Patient]:
        rows = await self._rest.search("Patient", family=escaped(family))
        return list(map(resources.patient_of, rows))

    async def appointments(self, patient: Patient, after: datetime) -> list[Appointment]:
        since = f"ge{after.isoformat(timespec='seconds')}"
        rows = await self._rest.search("Appointment", patient=f"Patient/{patient.id}", date=since)
        return [self._appointment(row) for row in rows if row["status"] == "booked"]

    async def appointment(self, id: str) -> Appointment | None:
        row = await self._rest.read("Appointment", id)
        return None if row["status"] in GONE else self._appointment(row)

    async def plans(self, patient: Patient) -> list[Plan]:
        rows = await self._rest.search("Coverage", beneficiary=f"Patient/{patient.id}")
        return [
            plan
            for row in sorted(rows, key=lambda row: row.get("order", 1))
            if row["status"] == "active"
            and ids_in([row["beneficiary"]], "Patient") == [patient.id]
            and is_current(row.get("period", {}), self.context.today())
            and (plan := resources.plan_of(row))
        ]

    async def register(self, patient: NewPatient, key: str) -> Patient:
        resource = {
            "resourceType": "Patient",
            "active": True,
            "name": [{"use": "official", "family": patient.family, "given": [patient.given]}],
            "birthDate": patient.birth_date.isoformat(),
            "telecom": [{"system": "phone", "value": patient.phone}],
        }
        return resources.patient_of(await self._rest.create(resource))

    async def hold(self, slot: Slot, key: str) -> None:
        await self._stored.hold(slot, key)

    async def release(self, slot: Slot, key: str) -> None:
        await self._stored.release(slot, key)

    async def book(self, slot: Slot, patient: Patient, key: str) -> Appointment:
        stored = await self._booking.book(slot, patient, key)
        if stored["status"] != "booked":
            raise PmsError("the appointment was stored, but not as booked")
        return self._appointment(stored)

    async def cancel(self, appointment: Appointment) -> None:
        row = await self._rest.read_before_writing("Appointment", appointment.id)
        if row["status"] != "booked" or self._appointment(row) != appointment:
            raise Conflict("the appointment has changed")
        await self._booking.cancel(row)

    async def _charges(self, service: Service) -> list[Resource]:
        return [
            each
            for each in await self._rest.search("ChargeItemDefinition", status="active")
            if each["status"] == "active"
            and codes_of([each.get("code", {})]) & self._directory.codes[service]
            and is_current(each.get("effectivePeriod", {}), self.context.today())
        ]

    def _taken(self, row: Resource) -> Taken:
        keys = (each.get("value", "") for each in row.get("identifier", ()))
        note, end = " ".join((row.get("comment", ""), *keys)), self.context.instant(row["end"])
        return Taken(self._appointment(row), end, note, ids_in(actors_of(row), "Patient"))

    def _appointment(self, row: Resource) -> Appointment:
        directory, actors = self._directory, actors_of(row)
        services = directory.services_coded(row.get("serviceType", []))
        is_confirmed = row["status"] not in ("proposed", "pending")
        return Appointment(
            row["id"],
            patient_id=",".join(ids_in(actors, "Patient")) if is_confirmed else "",
            service=services[0] if len(services) == 1 else None,
            clinician=directory.clinician_among(actors),
            site=directory.site_among(actors),
            start=self.context.instant(row["start"]),
        )
