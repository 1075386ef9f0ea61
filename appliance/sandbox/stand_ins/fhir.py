"""FHIR servers with HAPI's habits: cached searches, opaque pages, 409s and empty create replies."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import httpx

from appliance.pms.fhir.resources import actors_of, ids_in
from appliance.pms.fhir.rest import Resource
from appliance.sandbox.practice import SERVICES, ZONE
from appliance.sandbox.stand_ins import fhir_records as records
from appliance.sandbox.stand_ins.fhir_gate import Gate
from appliance.sandbox.stand_ins.ledger import NAMES, Ledger, Meter, Refused
from appliance.sandbox.stand_ins.seed import LENGTH, Seed, Visit

_MOST_ROWS = 200


def problem(code: str) -> Resource:
    return {"resourceType": "OperationOutcome", "issue": [{"severity": "error", "code": code}]}


def bundle_of(rows: list[Resource]) -> Resource:
    entries = {"entry": [{"resource": row} for row in rows]} if rows else {}
    return {"resourceType": "Bundle", "type": "searchset"} | entries


class FhirStore(Ledger):
    """Stores `Slot`s, and knows nothing of scheduling. Staff do not even mark a slot busy."""

    booking, way_in = "slots", "bearer"

    def __init__(self, seed: Seed) -> None:
        super().__init__(seed)
        self.gate, self._meter = Gate(self.way_in, seed.now), Meter(self, 1200, 60)
        self._directory = records.directory(seed)
        self._busy = {self._slot_of(visit) for visit in seed.visits}
        self._slots: dict[str, Resource] = {}
        self._versions, self._keys = Counter[str](), dict[str, int]()
        self._cached: dict[str, list[Resource]] = {}
        self._pages: list[list[Resource]] = []

    def settings(self, origin: str, folder: Path) -> dict[str, Any]:
        return {"url": f"{origin}/fhir", "booking": self.booking} | self.gate.settings(folder)

    def answer(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        self.gate.admit(request)
        self._meter.count()
        match request.method, path[1:]:
            case "GET", []:
                return self._page(request, self._pages[int(request.url.params["_getpages"])])
            case ("GET", [kind]) | ("POST", [kind, "_search"]):
                form = httpx.QueryParams(tuple(parse_qsl(request.content.decode())))
                query = request.url.params.merge(form)
                asked = f"{kind}?{query}"
                if request.headers.get("cache-control") != "no-cache":
                    return self._page(
                        request, self._cached.setdefault(asked, self.search(kind, query))
                    )
                return self._page(request, self.search(kind, query))
            case "GET", [kind, id]:
                return httpx.Response(200, json=self.read(kind, id))
            case "POST", ["Patient"]:
                name, phone = body["name"][0], body["telecom"][0]["value"]
                number = self.enrol(name["given"][0], name["family"], body["birthDate"], phone)
                return httpx.Response(201, headers={"Location": f"Patient/{number}/_history/1"})
        return self.write(request, path[1:], body)

    def write(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        match request.method, path:
            case "POST", ["Appointment"]:
                key = request.headers["if-none-exist"]
                if key not in self._keys:
                    self._keys[key] = self.add(self.visit_of(body))
                return httpx.Response(201, json=self.read("Appointment", str(self._keys[key])))
            case "PUT", [kind, id]:
                self.change_version(request, kind, id)
                if kind == "Slot":
                    self._slots[id] = body
                elif body["status"] == "cancelled":
                    self.cancelled.add(int(id))
                return httpx.Response(200)
        return httpx.Response(404, json=problem("not-supported"))

    def change_version(self, request: httpx.Request, kind: str, id: str) -> None:
        if request.headers.get("if-match") != f'W/"v{self._versions[kind + id]}"':
            raise Refused(httpx.Response(409, json=problem("conflict")))
        self._versions[kind + id] += 1

    def read(self, kind: str, id: str) -> Resource:
        if kind == "Patient":
            row = records.patient(int(id), self.people[int(id)])
        elif kind == "Slot":
            clinician, seconds = map(int, id.split("-"))
            start = datetime.fromtimestamp(seconds, ZONE)
            status = "busy" if id in self._busy else "free"
            row = self._slots.get(id) or records.slot(clinician, start, status)
        else:
            visit, status = (
                self.visits[int(id)],
                "cancelled" if int(id) in self.cancelled else "booked",
            )
            who = self.seed.clinicians.index(visit.clinician)
            row = records.appointment(visit, who, status, self.numbers[visit.patient])
            row |= {"id": id, "slot": [{"reference": f"Slot/{self._slot_of(visit)}"}]}
        return row | {"meta": {"versionId": f"v{self._versions[kind + id]}"}}

    def search(self, kind: str, query: httpx.QueryParams) -> list[Resource]:
        """It ignores `status`, `beneficiary` and times of day."""
        if kind == "Patient":
            born, family = query.get("birthdate"), query.get("family", "").lower()
            return [
                self.read(kind, str(number))
                for number, person in enumerate(self.people)
                if born in (None, str(person.born))
                and person.name.split()[-1].lower().startswith(family)
            ]
        if kind not in ("Slot", "Appointment"):
            return [row for row in self._directory if row["resourceType"] == kind]
        if "patient" in query:
            return [self.read(kind, str(n)) for n in self.of_patient(_number(query["patient"]))]
        if "slot" in query:
            slot = self.read("Slot", query["slot"].partition("/")[2])
            query = httpx.QueryParams(
                actor=slot["schedule"]["reference"], date=[f"eq{slot['start']}"]
            )
        named = (
            query.get(name) for name in ("schedule", "schedule.actor", "actor", "practitioner")
        )
        who = _number(next(filter(None, named)))
        span = [
            datetime.fromisoformat(e[2:]).date()
            for e in query.get_list("start") or query.get_list("date")
        ]
        days = self.days(span[0], span[-1])
        if kind == "Appointment":
            return [self.read(kind, str(n)) for n in self.booked([self.seed.clinicians[who]], days)]
        ids = (records.slot_id(who, start) for day in days for start in self.seed.starts(day))
        return [self.read(kind, id) for id in ids if id not in self._busy or id in self._slots]

    def visit_of(self, row: Resource) -> Visit:
        patient, clinician = (ids_in(actors_of(row), k)[0] for k in ("Patient", "Practitioner"))
        return Visit(
            self.people[int(patient)],
            self.seed.clinicians[int(clinician)],
            SERVICES[row["serviceType"][0]["coding"][0]["code"]][0],
            datetime.fromisoformat(row["start"]),
            datetime.fromisoformat(row["end"]),
            row["comment"],
        )

    def _slot_of(self, visit: Visit) -> str:
        return records.slot_id(self.seed.clinicians.index(visit.clinician), visit.start)

    def _page(self, request: httpx.Request, rows: list[Resource]) -> httpx.Response:
        bundle = bundle_of(rows[:_MOST_ROWS])
        if len(rows) > _MOST_ROWS:
            url = request.url.copy_with(path="/fhir", params={"_getpages": len(self._pages)})
            bundle["link"] = [{"relation": "next", "url": str(url)}]
            self._pages.append(rows[_MOST_ROWS:])
        return httpx.Response(200, json=bundle)


def _number(reference: str) -> int:
    return int(reference.partition("/")[2])


class FhirScheduler(FhirStore):
    """Books when an `Appointment` names a free `Slot`, as Oracle's server does."""

    booking, way_in = "server", "RS384"

    def search(self, kind: str, query: httpx.QueryParams) -> list[Resource]:
        if kind != "Slot":
            return super().search(kind, query)
        service, who = (
            list(SERVICES).index(query["service-type"].split("|")[1]),
            query["schedule.actor"],
        )
        first, last = (datetime.fromisoformat(edge[2:]).date() for edge in query.get_list("start"))
        starts = self.free_starts(self.seed.clinicians[_number(who)], self.days(first, last))
        rows = (records.slot(_number(who), start, "free") for start in starts)
        return [row | {"id": f"{row['id']}-{service}"} for row in rows]

    def write(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        match request.method, path:
            case "POST", ["Appointment"]:
                (slot,), (patient,) = ids_in(body["slot"], "Slot"), actors_of(body)
                who, seconds, service = map(int, slot.split("-"))
                clinician, start = self.seed.clinicians[who], datetime.fromtimestamp(seconds, ZONE)
                if not self.is_free(clinician, start, start + LENGTH):
                    return httpx.Response(422, json=problem("business-rule"))
                person = self.people[_number(patient["reference"])]
                visit = Visit(
                    person, clinician, NAMES[service], start, start + LENGTH, body["comment"]
                )
                return httpx.Response(201, headers={"Location": f"Appointment/{self.add(visit)}"})
            case "PATCH", ["Appointment", id]:
                self.change_version(request, "Appointment", id)
                if body == [{"op": "replace", "path": "/status", "value": "cancelled"}]:
                    self.cancelled.add(int(id))
                    return httpx.Response(200)
        return httpx.Response(405, json=problem("not-supported"))
