"""Cliniko: string ids, links for relations, strict filters, and double bookings allowed."""

import base64
import operator
import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

import httpx

from appliance.sandbox.practice import NAME, ZONE
from appliance.sandbox.stand_ins.ledger import NAMES, SECRET, Ledger, Meter, Refused, Row, secret_in
from appliance.sandbox.stand_ins.seed import SERVICES, Seed, Visit

_FIRST_ID, _KEY = 1_700_000_000_000_000_000, f"{SECRET}-uk2"
_TIMES = ("starts_at", "ends_at", "cancelled_at", "archived_at")
_FILTERS = {
    "patients": ("last_name", "date_of_birth", "archived_at"),
    "bookings": ("practitioner_id", *_TIMES),
    "individual_appointments": ("practitioner_id", "patient_id", *_TIMES),
    "appointment_type_billable_items": ("appointment_type_id",),
}
_COMPARE = {"=": operator.eq, "<": operator.lt, ">": operator.gt, ">=": operator.ge}


def _id(number: int) -> str:
    return str(_FIRST_ID + number)


def _number(id: str) -> int:
    if not isinstance(id, str) or int(id) < _FIRST_ID:
        raise KeyError(id)
    return int(id) - _FIRST_ID


def _link(kind: str, number: int) -> Row:
    return {"links": {"self": f"https://api.uk2.cliniko.com/v1/{kind}/{_id(number)}"}}


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


class Cliniko(Ledger):
    def __init__(self, seed: Seed) -> None:
        super().__init__(seed)
        self._meter = Meter(self, 200, 60)
        self.day_part_cap: int | None = None
        shown = {"show_in_online_bookings": True}
        everyone = [_link("practitioners", n) for n in range(len(seed.clinicians))]
        self.tables: dict[str, list[Row]] = {
            "businesses": [
                {"id": _id(0), "business_name": NAME, "time_zone_identifier": ZONE.key} | shown
            ],
            "practitioners": [
                {"id": _id(n), "title": None, "first_name": given, "last_name": family} | shown
                for n, (given, family) in enumerate(map(str.split, seed.clinicians))
            ],
            "appointment_types": [
                {"id": _id(n), "name": name, "duration_in_minutes": 30, "max_attendees": 1}
                | {"online_payments_enabled": bool(deposit)}
                | {"online_payments_mode": deposit and "deposit_required"}
                | shown
                for n, (name, _, deposit) in enumerate(SERVICES)
            ],
            "services": [
                {"business": _link("businesses", 0), "practitioners": everyone}
                | {"appointment_type": _link("appointment_types", n)}
                for n in range(len(SERVICES))
            ],
            "billable_items": [{"price": f"{price}.0"} for _, price, _ in SERVICES],
            "appointment_type_billable_items": [
                {"appointment_type": _link("appointment_types", n), "quantity": "1.0"}
                | {"billable_item": _link("billable_items", n)}
                for n, (_, price, _) in enumerate(SERVICES)
                if price
            ],
        }

    def settings(self, origin: str, folder: Path) -> dict[str, Any]:
        table = {"kind": "cliniko", "url": f"{origin}/v1", "contact_email": "it@example.org"}
        return table | {"key_file": secret_in(folder, _KEY)}

    def throttled(self) -> httpx.Response:
        reset = int(self.seed.now().timestamp()) + 30
        return httpx.Response(429, headers={"X-RateLimit-Reset": str(reset)})

    def answer(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        basic = f"Basic {base64.b64encode(f'{_KEY}:'.encode()).decode()}"
        if request.headers.get("authorization") != basic:
            return httpx.Response(401)
        if not re.fullmatch(r".+ \(.+@.+\)", request.headers.get("user-agent", "")):
            return httpx.Response(403)
        self._meter.count()
        query = request.url.params
        match request.method, path[1:]:
            case "GET", ["settings", "public"]:
                online = {"enabled": True, "max_appointments_per_day_segment": self.day_part_cap}
                return httpx.Response(200, json={"online_bookings": online})
            case "GET", ["businesses", _, "practitioners", id, _, _, "available_times"]:
                starts = self._available(self.seed.clinicians[_number(id)], query)
                rows = [{"appointment_start": _utc(start)} for start in starts]
                return _page(request, "available_times", rows)
            case "GET", ["individual_appointments", id]:
                if _number(id) in self.cancelled and "cancelled_at:*" not in query.get_list("q[]"):
                    return httpx.Response(404, text="<html>Not found</html>")
                return httpx.Response(200, json=self._booking(_number(id)))
            case "GET", [kind, id] if kind in self.tables:
                return httpx.Response(200, json=self.tables[kind][_number(id)])
            case "GET", [kind]:
                return _page(request, kind, self._search(kind, query.get_list("q[]")))
            case "POST", ["patients"]:
                name = body["first_name"], body["last_name"]
                phone = body["patient_phone_numbers"][0]["number"]
                number = self.enrol(*name, body["date_of_birth"], phone)
                return httpx.Response(201, json=self._patient(number))
            case "POST", ["individual_appointments"]:
                return httpx.Response(201, json=self._booking(self.add(self._visit(body))))
            case "PATCH", ["individual_appointments", id, "cancel"]:
                if body.get("cancellation_reason") not in (10, 20, 30, 40, 50, 60):
                    return httpx.Response(422, json={"message": "Validation Failed"})
                self.cancelled.add(_number(id))
                return httpx.Response(204)
        return httpx.Response(404)

    def _available(self, clinician: str, query: httpx.QueryParams) -> list[datetime]:
        first, last = date.fromisoformat(query["from"]), date.fromisoformat(query["to"])
        if not self.seed.now().date() <= first <= last <= first + timedelta(6):
            raise Refused(httpx.Response(400, json={"message": "Invalid time frame definition."}))
        parts: dict[object, list[datetime]] = {}
        for start in self.free_starts(clinician, self.days(first, last)):
            parts.setdefault((start.date(), start.hour >= 12, start.hour >= 17), []).append(start)
        return [start for starts in parts.values() for start in starts[: self.day_part_cap]]

    def _search(self, kind: str, filters: list[str]) -> list[Row]:
        given, tests = {}, []
        for each in filters:
            match = re.fullmatch(r"(\w+):(>=|[=<>*])(.*)", each)
            if (
                not match
                or match[1] not in _FILTERS.get(kind, ())
                or match[1] + match[2] in [f"{field}=" for field in _TIMES]
            ):
                raise Refused(httpx.Response(400, json={"message": "That is not filterable"}))
            given[match[1]] = match[3]
            tests += [_test(*match.groups())] if match[2] != "*" else []
        if kind == "patients":
            wanted = {given.get("date_of_birth"), given.get("last_name")}
            found = (
                n for n, p in enumerate(self.people) if {str(p.born), p.name.split()[-1]} & wanted
            )
            rows = [self._patient(number) for number in found]
        elif kind in _FILTERS and kind not in self.tables:
            if "patient_id" in given:
                numbers = self.of_patient(_number(given["patient_id"]))
            else:
                clinician = self.seed.clinicians[_number(given["practitioner_id"])]
                numbers = self.booked([clinician], self.seed.days)
            shown = (n for n in numbers if n not in self.cancelled or "cancelled_at" in given)
            rows = [self._booking(number) for number in shown]
        else:
            rows = self.tables[kind]
        return [row for row in rows if all(test(row) for test in tests)]

    def _patient(self, number: int) -> Row:
        person = self.people[number]
        given, _, family = person.name.rpartition(" ")
        return {
            "id": _id(number),
            "first_name": given,
            "last_name": family,
            "date_of_birth": str(person.born),
            "post_code": person.postcode,
            "patient_phone_numbers": [{"number": person.phone, "phone_type": "Mobile"}],
        }

    def _booking(self, number: int) -> Row:
        visit = self.visits[number]
        return {
            "id": _id(number),
            "starts_at": _utc(visit.start),
            "ends_at": _utc(visit.end),
            "notes": visit.note or None,
            "cancelled_at": _utc(self.seed.now()) if number in self.cancelled else None,
            "patient": _link("patients", self.numbers[visit.patient]),
            "practitioner": _link("practitioners", self.seed.clinicians.index(visit.clinician)),
            "appointment_type": _link("appointment_types", NAMES.index(visit.service)),
            "business": _link("businesses", 0),
        }

    def _visit(self, body: Row) -> Visit:
        return Visit(
            self.people[_number(body["patient_id"])],
            self.seed.clinicians[_number(body["practitioner_id"])],
            NAMES[_number(body["appointment_type_id"])],
            datetime.fromisoformat(body["starts_at"]),
            datetime.fromisoformat(body["ends_at"]),
            body["notes"],
        )


def _test(field: str, sign: str, value: str) -> Callable[[Row], bool]:
    if field.endswith("_id"):
        return lambda row: row[field[:-3]]["links"]["self"].endswith(f"/{value}")
    return lambda row: _COMPARE[sign](row[field], value)


def _page(request: httpx.Request, kind: str, rows: list[Row]) -> httpx.Response:
    query = request.url.params
    page, size = int(query.get("page", 1)), min(100, int(query.get("per_page", 50)))
    links = {"self": str(request.url)}
    if page * size < len(rows):
        links["next"] = str(request.url.copy_set_param("page", page + 1))
    shown = rows[(page - 1) * size : page * size]
    return httpx.Response(200, json={kind: shown, "total_entries": len(rows), "links": links})
