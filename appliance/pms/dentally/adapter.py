"""The PMS contract over Dentally, which rations availability and ignores unknown filters."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import chain

from appliance.clinic.diary import Ability, Appointment, Catalogue, Money, Plan, Service, Slot
from appliance.clinic.patients import NewPatient, Patient
from appliance.config.secrets import read_secret
from appliance.pms.budget import Budget, Rate
from appliance.pms.context import Context
from appliance.pms.contract import Adapter, Page, Provider, Taken, note_for
from appliance.pms.dentally.records import Directory, patient_of, window_of
from appliance.pms.dentally.settings import DentallySettings
from appliance.pms.errors import PmsError, Throttled
from appliance.pms.fields import money_of, national, text_of
from appliance.pms.http import Http, Row, every_page, segment, usual_error
from appliance.pms.windows import starts_in

CORE, AVAILABILITY = Rate(3600, 3600), Rate(200, 3600, reserve_for_writes=0)
_PAGE_ROWS, _AVAILABILITY_ROWS, _MOST_IDS = 100, 20, 50
_SHORTEST_SEARCH, _CLOCK_SKEW = timedelta(hours=25), timedelta(minutes=5)
_GONE = ("Cancelled", "Did not attend")


def _error_for(status: int, body: bytes) -> type[PmsError]:
    is_limit = status == 403 and b"rate limit" in body.lower()
    return Throttled if is_limit else usual_error(status, body)


class Dentally(Adapter):
    Settings = DentallySettings
    providers_per_whole_read = 8  # A day's windows for these fill about two pages.

    def __init__(self, settings: DentallySettings, context: Context) -> None:
        super().__init__(settings, context)
        self._settings = settings
        self.http = Http(
            settings,
            context,
            CORE,
            url=str(settings.url).rstrip("/").removesuffix("/v1") + "/v1",
            headers={"Authorization": f"Bearer {read_secret(settings.token_file)}"},
            error_for=_error_for,
        )
        self.scarce = Budget(AVAILABILITY, settings.share, context)
        self._may_group = True
        # It insists on a title, a gender and a plan, which the agent does not ask for.
        self.lacks = frozenset({Ability.DEPOSITS, Ability.SEARCH_BY_BIRTH}) | (
            set() if settings.new_patient else {Ability.REGISTER}
        )

    async def catalogue(self) -> Catalogue:
        sites, people = await asyncio.gather(self._list("sites"), self._list("practitioners"))
        self._directory = Directory(sites, people, self._settings.services)
        return self._directory.catalogue

    def providers(self, service: Service) -> Sequence[Provider]:
        return self._directory.providers(service)

    async def price(self, service: Service) -> Money | None:
        code, plan = self._settings.services[service.id].treatment_code, self._settings.price_plan
        if not (code and plan):
            return None
        treatments, plans = await asyncio.gather(
            self._list("treatments", query=code), self._list("payment_plans")
        )
        plan_ids = {
            r["id"] for r in plans if r["active"] and r["name"].casefold() == plan.casefold()
        }
        ids = [row["id"] for row in treatments if row["code"] == code and row["active"]]
        fees = await self._list("fees", treatment_id=ids[0]) if len(ids) == 1 else []
        prices = {
            None if fee["multiple_pricing"] else money_of(fee["price_one"], self.context.country)
            for fee in fees
            if fee["treatment_id"] in ids and fee["payment_plan_id"] in plan_ids
        }
        return prices.pop() if len(prices) == 1 else None

    async def slots(
        self,
        service: Service,
        providers: Sequence[Provider],
        start: datetime,
        end: datetime,
        page: int,
    ) -> Page:
        minutes = self._settings.services[service.id].minutes
        asked = {each.clinician.id: each for each in providers}
        start = max(start, (self.context.now() + _CLOCK_SKEW).replace(second=0, microsecond=0))
        query = {
            "practitioner_ids[]": list(asked),
            "start_time": start.isoformat(),
            "finish_time": max(end, start + _SHORTEST_SEARCH).isoformat(),
            "duration": minutes,
            "page": page,
            "per_page": _AVAILABILITY_ROWS,
        }
        url, length = "appointments/availability", timedelta(minutes=minutes)
        rows = (await self.http.send("GET", url, params=query, also=self.scarce))[0]["availability"]
        self._learn_grouping(rows, len(asked))
        slots = [
            Slot(at.isoformat(), service, who.clinician, who.site, at, at + length)
            for row in rows
            if (who := asked.get(str(row.get("practitioner_id") or providers[0].clinician.id)))
            for at in starts_in(window_of(row, self.context), length)
        ]
        return Page(slots, has_more=len(rows) >= _AVAILABILITY_ROWS)

    def _learn_grouping(self, rows: list[Row], asked: int) -> None:
        """Several practitioners can share a request only where each row says whose it is."""
        if not all(row.get("practitioner_id") for row in rows):
            self._may_group, self.providers_per_read = False, 1
            if asked > 1:
                raise PmsError("availability came back without its practitioners")
        elif rows and self._may_group:
            self.providers_per_read = _MOST_IDS

    async def taken(self, slot: Slot, patient: Patient | None = None) -> list[Taken]:
        id, day = slot.clinician.id, slot.start.date()
        reads = [self._list("appointments", practitioner_id=id, on=day)]
        if patient:
            reads.append(self._list("appointments", patient_id=patient.id, on=day))
        rows = (row for row in chain(*await asyncio.gather(*reads)) if row["state"] not in _GONE)
        found = ((str(row["practitioner_id"]), self._taken(row)) for row in rows)
        return [each for whose, each in found if whose == id or each.is_for(patient)]

    async def patients_named(self, family: str) -> list[Patient]:
        """How the words of a query combine is not documented, so it gets only one."""
        word = max(family.replace("*", " ").split(), key=len, default="")
        return list(map(patient_of, await self._list("patients", query=word))) if word else []

    async def appointments(self, patient: Patient, after: datetime) -> list[Appointment]:
        since = after.date() - timedelta(1)
        rows = await self._list("appointments", patient_id=patient.id, after=since)
        return [self._taken(r).appointment for r in rows if r["state"] in ("Pending", "Confirmed")]

    async def appointment(self, id: str) -> Appointment | None:
        row = (await self.http.get(f"appointments/{segment(id)}"))["appointment"]
        return None if row["state"] in _GONE else self._taken(row).appointment

    async def plans(self, patient: Patient) -> list[Plan]:
        reply, plans = await asyncio.gather(
            self.http.get(f"patients/{segment(patient.id)}"), self._list("payment_plans")
        )
        own = (row for row in plans if row["id"] == reply["patient"]["payment_plan_id"])
        names = (text_of(row.get("patient_friendly_name"), row["name"]) for row in own)
        return [Plan(name) for name in names if name]

    async def register(self, patient: NewPatient, key: str) -> Patient:
        number, is_mobile = national(patient.phone)
        record = self._settings.new_patient | {
            "first_name": patient.given,
            "last_name": patient.family,
            "date_of_birth": patient.birth_date.isoformat(),
            "mobile_phone" if is_mobile else "home_phone": number,
        }
        reply, _ = await self.http.send("POST", "patients", json={"patient": record})
        return patient_of(reply["patient"])

    async def book(self, slot: Slot, patient: Patient, key: str) -> Appointment:
        record = {
            "start_time": slot.start.isoformat(),
            "finish_time": slot.end.isoformat(),
            "practitioner_id": int(slot.clinician.id),
            "patient_id": int(patient.id),
            "reason": self._settings.services[slot.service.id].reason,
            "notes": f"{slot.service.name}. {note_for(key)}",
            "metadata": {"clinicline_key": key, "clinicline_service": slot.service.id},
        }
        reply, _ = await self.http.send("POST", "appointments", json={"appointment": record})
        return self._taken(reply["appointment"]).appointment

    async def cancel(self, appointment: Appointment) -> None:
        url, change = f"appointments/{segment(appointment.id)}", {"state": "Cancelled"}
        reply, _ = await self.http.send("PATCH", url, json={"appointment": change})
        if reply["appointment"]["state"] != "Cancelled":
            raise PmsError("the appointment was not cancelled")

    async def advice(self) -> list[str]:
        if self._settings.price_plan:
            return []
        return ["A Dentally price depends on the payment plan. Name one in pms.price_plan."]

    def _taken(self, row: Row) -> Taken:
        return self._directory.taken(row, self.context)

    async def _list(self, kind: str, **filters: object) -> list[Row]:
        async def read(page: int) -> tuple[list[Row], bool]:
            reply = await self.http.get(kind, filters | {"page": page, "per_page": _PAGE_ROWS})
            return reply[kind], len(reply[kind]) >= _PAGE_ROWS

        return await every_page(read)
