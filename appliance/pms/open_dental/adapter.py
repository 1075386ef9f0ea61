"""The PMS contract over Open Dental, which may accept an overlap and has no idempotency key."""

import asyncio
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Annotated

from pydantic import BeforeValidator, Field, HttpUrl

from appliance.clinic.diary import Ability, Appointment, Catalogue, Money, Plan, Service, Slot
from appliance.clinic.patients import NewPatient, Patient
from appliance.config.pms import Pms
from appliance.config.secrets import read_secret
from appliance.config.values import SecretPath, listed
from appliance.pms.budget import Rate
from appliance.pms.context import Context
from appliance.pms.contract import Adapter, Page, Provider, Taken, note_for
from appliance.pms.errors import PmsError
from appliance.pms.fields import date_of, money_of, national, text_of
from appliance.pms.http import Http, Row, every_page, segment, usual_error
from appliance.pms.open_dental.free_time import blocks, chair_of, free_slots
from appliance.pms.open_dental.office import (
    OCCUPYING,
    Office,
    is_set,
    listed_in,
    patient_of,
    provider_of,
)

Names = Annotated[tuple[str, ...], BeforeValidator(listed)]

REMOTE_HOST = "api.opendental.com"
REMOTE, ON_PREMISES = Rate(1, 1), Rate(6000, 60)  # The second is our own restraint.
_TABLES = ("clinics", "providers", "operatories", "appointmenttypes")


class OpenDentalSettings(Pms):
    url: HttpUrl
    keys_file: SecretPath
    by: dict[str, Names] = Field(default_factory=dict)
    bookable_blockouts: Names = ()
    fee_schedule: int | None = None


def _error_for(status: int, body: bytes) -> type[PmsError]:
    return PmsError if status == 400 else usual_error(status, body)  # It may be a timeout.


class OpenDental(Adapter):
    Settings = OpenDentalSettings
    lacks = frozenset({Ability.DEPOSITS})
    providers_per_read = 10_000  # Appointments cannot be filtered by provider.

    def __init__(self, settings: OpenDentalSettings, context: Context) -> None:
        super().__init__(settings, context)
        is_remote = settings.url.host == REMOTE_HOST
        self._settings, self._page_rows = settings, 100 if is_remote else 1000
        self.days_per_read = 2 if is_remote else 7
        self._bookable = {name.casefold() for name in settings.bookable_blockouts}
        self._codes: list[Row] = []
        self._codes_read_for: object = None
        headers = {
            "Authorization": f"ODFHIR {read_secret(settings.keys_file)}",
            "Content-Type": "application/json",
        }
        rate = REMOTE if is_remote else ON_PREMISES
        self.http = Http(
            settings, context, rate, url=settings.url, headers=headers, error_for=_error_for
        )

    async def catalogue(self) -> Catalogue:
        tables = {kind: await self._list(kind) for kind in _TABLES}
        used = {code for row in tables["appointmenttypes"] for code in listed_in(row["CodeStr"])}
        # There are a thousand, and no way to ask for one, so they are read once a day.
        if (used, self.context.today()) != self._codes_read_for:
            self._codes = [r for r in await self._list("procedurecodes") if r["ProcCode"] in used]
            self._codes_read_for = (used, self.context.today())
        tables["procedurecodes"] = self._codes
        self._office = Office(tables, self._settings.by, self.context.zone)
        return self._office.catalogue

    def providers(self, service: Service) -> Sequence[Provider]:
        return self._office.providers(service)

    async def price(self, service: Service) -> Money | None:
        """The fee of a type's one procedure, if it is the same whoever does it, and wherever."""
        office = self._office
        codes = [office.codes.get(code) for code in listed_in(office.types[service.id]["CodeStr"])]
        if len(codes) != 1 or not (code := codes[0]):
            return None
        # A procedure that is assigned to a provider is billed as theirs, whoever does it.
        assigned = office.people.get(str(code.get("ProvNumDefault")), {}).get("FeeSched")
        schedules = {
            self._settings.fee_schedule or assigned or office.people[each.clinician.id]["FeeSched"]
            for each in self.providers(service)
        }
        if len(schedules) != 1:
            return None
        asked = {"FeeSched": schedules.pop(), "CodeNum": code["CodeNum"]}
        fees = [row for row in await self._list("fees", **asked) if asked.items() <= row.items()]
        prices = {money_of(row["Amount"], self.context.country) for row in fees}
        has_default = any(not row["ClinicNum"] and not row["ProvNum"] for row in fees)
        return prices.pop() if has_default and len(prices) == 1 else None

    async def slots(
        self,
        service: Service,
        providers: Sequence[Provider],
        start: datetime,
        end: datetime,
        page: int,
    ) -> Page:
        days = {"dateStart": start.date(), "dateEnd": end.date() - timedelta(1)}
        rows = await asyncio.gather(
            self._list("schedules", **days), self._list("appointments", **days)
        )
        ids = {each.clinician.id for each in providers}
        return Page(list(free_slots(self._office, service, ids, *rows, self._bookable)))

    async def taken(self, slot: Slot, patient: Patient | None = None) -> list[Taken]:
        day, chair, office = slot.start.date(), chair_of(slot), self._office
        booked, blockouts = await asyncio.gather(
            self._list("appointments", date=day),
            self._list("schedules", date=day, SchedType="Blockout"),
        )
        found = [
            office.taken(row)
            for row in booked
            if row["AptStatus"] in OCCUPYING
            and (
                str(row["Op"]) == chair
                or provider_of(row) == slot.clinician.id
                or (patient and str(row["PatNum"]) == patient.id)
            )
        ]
        for row in (each for each in blockouts if blocks(each, chair, self._bookable)):
            start, end = office.window_of(row)
            block = Appointment(f"blockout {row['ScheduleNum']}", "", None, None, None, start)
            found.append(Taken(block, end))
        return found

    async def patients_born(self, day: date) -> list[Patient]:
        return list(map(patient_of, await self._list("patients/Simple", Birthdate=day)))

    async def patients_named(self, family: str) -> list[Patient]:
        return list(map(patient_of, await self._list("patients/Simple", LName=family)))

    async def appointments(self, patient: Patient, after: datetime) -> list[Appointment]:
        rows = await self._list("appointments", PatNum=patient.id, AptStatus="Scheduled")
        return [self._office.taken(r).appointment for r in rows if r["AptStatus"] == "Scheduled"]

    async def appointment(self, id: str) -> Appointment | None:
        row = await self.http.get(f"appointments/{segment(id)}")
        return self._office.taken(row).appointment if row["AptStatus"] in OCCUPYING else None

    async def plans(self, patient: Patient) -> list[Plan]:
        rows = await self.http.get(f"familymodules/{segment(patient.id)}/Insurance")
        found, today = [], self.context.today()
        for row in sorted(rows, key=lambda row: row["Ordinal"]):
            dates = await self.http.get(f"inssubs/{segment(row['InsSubNum'])}")
            first, last = (date_of(dates[f]) or today for f in ("DateEffective", "DateTerm"))
            name = text_of(row["CarrierName"])
            if name and first <= today <= last and not is_set(row, "IsPending"):
                found.append(Plan(name))
        return found

    async def register(self, patient: NewPatient, key: str) -> Patient:
        number, is_mobile = national(patient.phone)
        record = {
            "LName": patient.family,
            "FName": patient.given,
            "Birthdate": patient.birth_date.isoformat(),
            "WirelessPhone" if is_mobile else "HmPhone": number.replace(") ", ")"),
        }
        return patient_of((await self.http.send("POST", "patients", json=record))[0])

    async def book(self, slot: Slot, patient: Patient, key: str) -> Appointment:
        office, provider, chair = self._office, int(slot.clinician.id), chair_of(slot)
        record = {
            "PatNum": int(patient.id),
            "Op": int(chair),
            "ProvNum": provider,
            "AptDateTime": f"{slot.start:%Y-%m-%d %H:%M:%S}",
            "Pattern": office.types[slot.service.id]["Pattern"],
            "AppointmentTypeNum": int(slot.service.id),
            "Note": note_for(key),
        }
        if office.is_hygienist(slot.clinician.id):
            dentist = office.chairs[chair]["ProvDentist"] or provider
            record |= {"ProvNum": dentist, "ProvHyg": provider, "IsHygiene": "true"}
        stored, _ = await self.http.send("POST", "appointments", json=record)
        return office.taken(stored).appointment

    async def cancel(self, appointment: Appointment) -> None:
        """With no `breakType`, which would add a fee to the patient's account."""
        url = f"appointments/{segment(appointment.id)}/Break"
        await self.http.send("PUT", url, json={"sendToUnscheduledList": "true"})

    async def advice(self) -> list[str]:
        today = self.context.today()
        rows = await self._list(
            "schedules", dateStart=today, dateEnd=today + timedelta(13), SchedType="Blockout"
        )
        kinds = {row["blockoutType"] for row in rows if row["SchedType"] == "Blockout"}
        found = [
            f'Blockouts of type "{kind}" count as busy. If not, name it in pms.bookable_blockouts.'
            for kind in sorted(kinds)
            if kind.casefold() not in self._bookable
        ]
        names = {service.name.casefold() for service in self._office.catalogue.services}
        unknown = (name for name in self._settings.by if name.casefold() not in names)
        return found + [f'pms.by names "{name}", which is no appointment type.' for name in unknown]

    async def _list(self, kind: str, **filters: object) -> list[Row]:
        async def read(page: int) -> tuple[list[Row], bool]:
            paging = {"Limit": self._page_rows, "Offset": (page - 1) * self._page_rows}
            rows = await self.http.get(kind, filters | paging)
            if not isinstance(rows, list):
                raise PmsError("the reply is not a list")
            return rows, len(rows) >= self._page_rows

        return await every_page(read)
