"""Dentally: windows twenty to a page, two hourly limits that answer 403, and ignored filters."""

from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

import httpx

from appliance.sandbox.practice import NAME, ZONE
from appliance.sandbox.stand_ins.ledger import NAMES, SECRET, Ledger, Meter, Refused, Row, secret_in
from appliance.sandbox.stand_ins.seed import PLAN, SERVICES, Seed, Visit

_SITE = "7f0c1d52-9a41-4b7e-8a0e-3c6d5e2f1b90"
_REASONS = dict(zip(NAMES, ("Exam", "Scale & Polish", "Other", "Review"), strict=True))
_NEW_PATIENT = {"title": "Mx", "gender": False, "payment_plan_id": 2}


def _error(status: int, message: str) -> httpx.Response:
    kind = "invalid_access_error" if status == 403 else "invalid_request_error"
    return httpx.Response(status, json={"error": {"type": kind, "message": message}})


def _time(moment: datetime) -> str:
    return moment.astimezone(ZONE).isoformat(timespec="milliseconds")


class Dentally(Ledger):
    """Ids are the ledger's numbers, plus one."""

    def __init__(self, seed: Seed, names_practitioners: bool = True) -> None:
        super().__init__(seed)
        self._names_practitioners = names_practitioners
        self._core, self._availability = Meter(self, 3600, 3600), Meter(self, 200, 3600)
        self._metadata: dict[int, Row] = {}
        self.tables: dict[str, list[Row]] = {
            "sites": [{"id": _SITE, "active": True, "name": NAME, "nickname": None}],
            "practitioners": [
                {"id": n, "active": True, "site_id": _SITE}
                | {"user": {"id": 900 + n, "first_name": a, "last_name": b, "role": "Dentist"}}
                for n, (a, b) in enumerate(map(str.split, seed.clinicians), 1)
            ],
            "payment_plans": [
                {"id": n, "name": name, "active": True, "patient_friendly_name": None}
                for n, name in enumerate((PLAN, "Private"), 1)
            ],
            "treatments": [{"id": n, "active": True, "code": f"10{n}"} for n in range(len(NAMES))],
            "fees": [
                {"treatment_id": n, "payment_plan_id": plan, "multiple_pricing": False}
                | {"price_one": f"{(plan == 2 and price) or 0}.0"}
                for n, (_, price, _) in enumerate(SERVICES)
                for plan in (1, 2)
            ],
        }

    def settings(self, origin: str, folder: Path) -> dict[str, Any]:
        services = {
            name: {"reason": reason, "minutes": 30, "treatment_code": f"10{n}"}
            for n, (name, reason) in enumerate(_REASONS.items())
        }
        table = {"kind": "dentally", "url": origin, "token_file": secret_in(folder)}
        return table | {"services": services, "price_plan": "Private", "new_patient": _NEW_PATIENT}

    def throttled(self) -> httpx.Response:
        reply = _error(403, "Rate limit exceeded")
        reply.headers["X-RateLimit-Reset"] = str(
            int(self.seed.now().timestamp()) // 3600 * 3600 + 3600
        )
        return reply

    def answer(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        if request.headers.get("authorization") != f"Bearer {SECRET}":
            return _error(401, "Unauthorised")
        if request.headers.get("user-agent", "python").startswith("python"):
            return _error(403, "Forbidden")
        self._core.count()
        query = request.url.params
        match request.method, path:
            case "GET", ["v1", "appointments", "availability"]:
                self._availability.count()
                return _page(query, "availability", self._windows(query), 20)
            case "GET", ["v1", "appointments"]:
                return _page(query, "appointments", self._appointments(query), 100)
            case "GET", ["v1", "patients"]:
                word = query.get("query", "").lower()
                found = (n for n, person in enumerate(self.people) if word in person.name.lower())
                return _page(query, "patients", list(map(self._patient, found)), 100)
            case "GET", ["v1", "fees"] if not {"treatment_id", "payment_plan_id"} & set(query):
                return _error(400, "A parameter is missing")
            case "GET", ["v1", kind] if kind in self.tables:
                return _page(query, kind, self.tables[kind], 100)
            case "GET", ["v1", "patients", id]:
                return httpx.Response(200, json={"patient": self._patient(int(id) - 1)})
            case "POST", ["v1", "patients"]:
                row = body["patient"]
                if not row.keys() >= _NEW_PATIENT.keys():
                    return _error(422, "The patient could not be processed")
                fields = ("first_name", "last_name", "date_of_birth", "mobile_phone")
                number = self.enrol(*(row[field] for field in fields))
                return httpx.Response(201, json={"patient": self._patient(number)})
            case "POST", ["v1", "appointments"]:
                number = self._book(body["appointment"])
                return httpx.Response(200, json={"appointment": self._appointment(number)})
            case (("GET" | "PATCH"), ["v1", "appointments", id]):
                if body and body["appointment"] == {"state": "Cancelled"}:
                    self.cancelled.add(int(id) - 1)
                return httpx.Response(200, json={"appointment": self._appointment(int(id) - 1)})
        return _error(404, "Not found")

    def _windows(self, query: httpx.QueryParams) -> list[Row]:
        start, end = (datetime.fromisoformat(query[f"{edge}_time"]) for edge in ("start", "finish"))
        if start <= self.seed.now() or not timedelta(hours=24) < end - start < timedelta(90):
            raise Refused(_error(400, "The appointment could not be processed"))
        windows = sorted(
            (opens, closes, id)
            for id in map(int, query.get_list("practitioner_ids[]"))
            for day in self.days(start.date(), end.date())
            for opens, closes in self.free_windows(self.seed.clinicians[id - 1], day)
            if opens < end and closes > start
        )
        return [
            {"start_time": _time(opens), "finish_time": _time(closes)}
            | ({"practitioner_id": id} if self._names_practitioners else {})
            for opens, closes, id in windows
        ]

    def _appointments(self, query: httpx.QueryParams) -> list[Row]:
        if "patient_id" in query:
            own = self.of_patient(int(query["patient_id"]) - 1)
            numbers = [
                n for n in own if query.get("on") in (None, str(self.visits[n].start.date()))
            ]
        else:
            clinician = self.seed.clinicians[int(query["practitioner_id"]) - 1]
            numbers = self.booked([clinician], [date.fromisoformat(query["on"])])
        return [self._appointment(number) for number in numbers if number not in self.cancelled]

    def _book(self, row: Row) -> int:
        start, end = (datetime.fromisoformat(row[f"{edge}_time"]) for edge in ("start", "finish"))
        clinician = self.seed.clinicians[row["practitioner_id"] - 1]
        if not (self.is_free(clinician, start, end) or row.get("force_changes")):
            raise Refused(_error(422, "The appointment could not be processed"))
        service = NAMES[list(_REASONS.values()).index(row["reason"])]
        patient = self.people[row["patient_id"] - 1]
        number = self.add(Visit(patient, clinician, service, start, end, row["notes"]))
        self._metadata[number] = row["metadata"]
        return number

    def _patient(self, number: int) -> Row:
        person = self.people[number]
        given, _, family = person.name.rpartition(" ")
        return {
            "id": number + 1,
            "active": True,
            "first_name": given,
            "last_name": family,
            "date_of_birth": str(person.born),
            "postcode": person.postcode,
            "mobile_phone": person.phone,
            "home_phone": None,
            "payment_plan_id": 2 if number else 1,
        }

    def _appointment(self, number: int) -> Row:
        visit = self.visits[number]
        return {
            "id": number + 1,
            "start_time": _time(visit.start),
            "finish_time": _time(visit.end),
            "patient_id": self.numbers[visit.patient] + 1,
            "practitioner_id": self.seed.clinicians.index(visit.clinician) + 1,
            "reason": _REASONS[visit.service],
            "state": "Cancelled" if number in self.cancelled else "Pending",
            "notes": visit.note or None,
            "metadata": self._metadata.get(number, {}),
        }


def _page(query: httpx.QueryParams, kind: str, rows: list[Row], most: int) -> httpx.Response:
    page, size = int(query.get("page", 1)), int(query.get("per_page", 25))
    size = size if size <= most else min(25, most)
    return httpx.Response(
        200, json={kind: rows[(page - 1) * size : page * size], "meta": {"page": page}}
    )
