"""The PMS contract over Cliniko, which accepts double bookings and has no idempotency key."""

import asyncio
import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from itertools import chain

import httpx
from pydantic import Field, HttpUrl

from appliance.clinic.diary import Ability, Appointment, Catalogue, Money, Service, Slot
from appliance.clinic.patients import NewPatient, Patient
from appliance.config.pms import Pms
from appliance.config.secrets import read_secret
from appliance.config.values import SecretPath
from appliance.pms.budget import Rate
from appliance.pms.cliniko.records import Directory, is_live, linked, patient_of
from appliance.pms.context import Context
from appliance.pms.contract import CANCELLED_BY, Adapter, Page, Provider, Taken, note_for
from appliance.pms.fields import money_of, national
from appliance.pms.http import AGENT, Http, Row, every_page, segment

RATE = Rate(200, 60)
_PAGE_ROWS = 100
_OTHER_REASON = 50


class ClinikoSettings(Pms):
    key_file: SecretPath
    contact_email: str = Field(pattern=r"^[\w.+-]+@[\w.-]+$")  # Or Cliniko may block us.
    url: HttpUrl | None = None


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


class Cliniko(Adapter):
    Settings = ClinikoSettings
    lacks = frozenset({Ability.COVER})
    days_per_read = 7

    def __init__(self, settings: ClinikoSettings, context: Context) -> None:
        super().__init__(settings, context)
        key = read_secret(settings.key_file)
        shard = re.search(r"-([a-z]{2}\d\d?)$", key)
        self.http = Http(
            settings,
            context,
            RATE,
            url=settings.url or f"https://api.{shard[1] if shard else 'au1'}.cliniko.com/v1",
            headers={"User-Agent": f"{AGENT} ({settings.contact_email})"},
            auth=httpx.BasicAuth(key, ""),
        )

    async def catalogue(self) -> Catalogue:
        kinds = ("businesses", "practitioners", "appointment_types", "services")
        self._directory = Directory(*await asyncio.gather(*map(self._list, kinds)))
        return self._directory.catalogue

    def providers(self, service: Service) -> Sequence[Provider]:
        return self._directory.providers.get(service.id, ())

    async def needs_deposit(self, service: Service) -> bool:
        row = await self.http.get(f"appointment_types/{segment(service.id)}")
        is_asked = row["online_payments_mode"] in ("deposit_required", "required")
        return is_asked and row["online_payments_enabled"] is not False

    async def price(self, service: Service) -> Money | None:
        """Whether a price includes its tax, and how discounts add up, is not documented."""
        kind = "appointment_type_billable_items"
        lines = await self._list(kind, f"appointment_type_id:={service.id}")
        if len(lines) != 1 or Decimal(lines[0]["quantity"]) != 1:
            return None
        if any(Decimal(lines[0].get(f) or 0) for f in ("discount_percentage", "discounted_amount")):
            return None
        item = await self.http.get(f"billable_items/{segment(linked(lines[0]['billable_item']))}")
        tax = item.get("tax") and await self.http.get(f"taxes/{segment(linked(item['tax']))}")
        return (
            None if tax and Decimal(tax["rate"]) else money_of(item["price"], self.context.country)
        )

    async def slots(
        self,
        service: Service,
        providers: Sequence[Provider],
        start: datetime,
        end: datetime,
        page: int,
    ) -> Page:
        ((clinician, site),) = ((each.clinician, each.site) for each in providers)
        assert site
        reply = await self.http.get(
            f"businesses/{segment(site.id)}/practitioners/{segment(clinician.id)}"
            f"/appointment_types/{segment(service.id)}/available_times",
            {"from": start.date(), "to": end.date() - timedelta(1), **_paging(page)},
        )
        length = self._directory.lengths[service.id]
        starts = (self.context.instant(r["appointment_start"]) for r in reply["available_times"])
        return Page(
            [Slot(_utc(at), service, clinician, site, at, at + length) for at in starts],
            "next" in reply["links"],
        )

    async def taken(self, slot: Slot, patient: Patient | None = None) -> list[Taken]:
        span = (f"starts_at:<{_utc(slot.end)}", f"ends_at:>{_utc(slot.start)}")
        reads = [self._list("bookings", f"practitioner_id:={slot.clinician.id}", *span)]
        if patient:
            reads.append(self._list("individual_appointments", f"patient_id:={patient.id}", *span))
        return [self._taken(row) for row in chain(*await asyncio.gather(*reads)) if is_live(row)]

    async def patients_born(self, day: date) -> list[Patient]:
        return await self._patients(f"date_of_birth:={day}")

    async def patients_named(self, family: str) -> list[Patient]:
        """Whether a filter minds letter case is not documented."""
        forms = {family, family.title(), family.lower(), family.upper()}
        found = await asyncio.gather(*(self._patients(f"last_name:={form}") for form in forms))
        return list(chain(*found))

    async def appointments(self, patient: Patient, after: datetime) -> list[Appointment]:
        filters = (f"patient_id:={patient.id}", f"starts_at:>={_utc(after)}")
        rows = await self._list("individual_appointments", *filters)
        return [self._taken(row).appointment for row in rows if is_live(row)]

    async def appointment(self, id: str) -> Appointment | None:
        even_if = {"q[]": ["cancelled_at:*", "archived_at:*"]}
        row = await self.http.get(f"individual_appointments/{segment(id)}", even_if)
        return self._taken(row).appointment if is_live(row) else None

    async def register(self, patient: NewPatient, key: str) -> Patient:
        number, is_mobile = national(patient.phone)
        phone = {"number": number, "phone_type": "Mobile" if is_mobile else "Home"}
        record = {
            "first_name": patient.given,
            "last_name": patient.family,
            "date_of_birth": patient.birth_date.isoformat(),
            "patient_phone_numbers": [phone],
        }
        return patient_of((await self.http.send("POST", "patients", json=record))[0])

    async def book(self, slot: Slot, patient: Patient, key: str) -> Appointment:
        assert slot.site
        record = {
            "business_id": slot.site.id,
            "practitioner_id": slot.clinician.id,
            "appointment_type_id": slot.service.id,
            "patient_id": patient.id,
            "starts_at": _utc(slot.start),
            "ends_at": _utc(slot.end),
            "notes": note_for(key),
        }
        stored, _ = await self.http.send("POST", "individual_appointments", json=record)
        return self._taken(stored).appointment

    async def cancel(self, appointment: Appointment) -> None:
        why = {"cancellation_reason": _OTHER_REASON, "cancellation_note": CANCELLED_BY}
        url = f"individual_appointments/{segment(appointment.id)}/cancel"
        await self.http.send("PATCH", url, json=why | {"apply_to_repeats": False})

    async def advice(self) -> list[str]:
        online, found = (await self.http.get("settings/public"))["online_bookings"], []
        if not online["enabled"]:
            found.append("Online bookings are off in Cliniko, so it gives no openings.")
        if cap := online.get("max_appointments_per_day_segment"):
            found.append(f"Cliniko shows only {cap} openings in each part of a day. Lift that cap.")
        zones = {row.get("time_zone_identifier") for row in self._directory.businesses}
        for zone in zones - {None, str(self.context.zone)}:
            found.append(f"A business is in {zone}, but times are said in {self.context.zone}.")
        return found

    def _taken(self, row: Row) -> Taken:
        return self._directory.taken(row, self.context)

    async def _patients(self, condition: str) -> list[Patient]:
        rows = await self._list("patients", condition, "archived_at:*")
        return [patient_of(row) for row in rows if not row.get("merged_at")]

    async def _list(self, kind: str, *filters: str) -> list[Row]:
        async def read(page: int) -> tuple[list[Row], bool]:
            reply = await self.http.get(kind, {"q[]": filters, **_paging(page)})
            return reply[kind], "next" in reply["links"]

        return await every_page(read)


def _paging(page: int) -> dict[str, int]:
    return {"page": page, "per_page": _PAGE_ROWS}
