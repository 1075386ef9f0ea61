"""FHIR servers that work out availability in `$find`, and store no free `Slot`s."""

from datetime import datetime, timedelta
from typing import Any

import httpx

from appliance.pms.fhir.rest import Resource
from appliance.sandbox.practice import SERVICES
from appliance.sandbox.stand_ins import fhir_records as records
from appliance.sandbox.stand_ins.fhir import FhirStore, bundle_of, problem
from appliance.sandbox.stand_ins.seed import LENGTH, Visit


def _values(body: Resource) -> dict[str, Any]:
    return {each.pop("name"): each.popitem()[1] for each in body.get("parameter", ())}


class _Finder(FhirStore):
    def search(self, kind: str, query: httpx.QueryParams) -> list[Resource]:
        return [] if kind == "Slot" else super().search(kind, query)

    def find(self, given: dict[str, Any], who: Resource, code: str) -> Resource:
        start, end = datetime.fromisoformat(given["start"]), datetime.fromisoformat(given["end"])
        if end - start > timedelta(31):
            raise ValueError("end")
        number = int(who["reference"].partition("/")[2])
        clinician, days = self.seed.clinicians[number], self.days(start.date(), end.date())
        visits = (
            Visit(self.people[0], clinician, SERVICES[code][0], at, at + LENGTH)
            for at in self.free_starts(clinician, days)
            if start <= at < end
        )
        rows = [records.appointment(visit, number, "proposed") for visit in visits]
        return bundle_of(rows[: given.get("_count", 20)])

    def book(self, row: Resource) -> list[Resource]:
        visit = self.visit_of(row)
        if "slot" in row or not self.is_free(visit.clinician, visit.start, visit.end):
            return []
        return [self.read("Appointment", str(self.add(visit)))]


class Ihe(_Finder):
    """It refuses a booking with HTTP 200."""

    booking, way_in = "ihe", "basic"

    def write(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        given = _values(body)
        if path == ["Appointment", "$find"]:
            code = given["visit-type"].split("|")[1]
            return httpx.Response(200, json=self.find(given, given["practitioner"], code))
        row = given["appointment-resource"]
        if row["status"] == "cancelled":
            self.cancelled.add(int(row["id"]))
            return httpx.Response(200, json=bundle_of([row]))
        return httpx.Response(200, json=bundle_of(self.book(row) or [problem("conflict")]))


class Medplum(_Finder):
    booking, way_in = "medplum", "ES384"

    def write(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        given = _values(body)
        match path:
            case ["Appointment", "$find"]:
                code = given["service-type-reference"]["reference"].partition("/")[2]
                found = {"name": "return", "resource": self.find(given, given["schedule"], code)}
                return httpx.Response(
                    200, json={"resourceType": "Parameters", "parameter": [found]}
                )
            case ["Appointment", "$book"] if booked := self.book(given["appointment"]):
                return httpx.Response(201, json=bundle_of(booked))
            case ["Appointment", id, "$cancel"] if int(id) not in self.cancelled:
                self.cancelled.add(int(id))
                return httpx.Response(200, json=self.read("Appointment", id))
        return httpx.Response(400, json=problem("invalid"))
