"""A `Seed`'s practice as FHIR resources."""

from datetime import datetime

from appliance.pms.fhir.resources import participants
from appliance.pms.fhir.rest import Resource
from appliance.sandbox import practice
from appliance.sandbox.persona import Person
from appliance.sandbox.stand_ins.seed import LENGTH, PLAN, Seed, Visit

CODES = {name: code for code, (name, _, _) in practice.SERVICES.items()}


def slot_id(clinician: int, start: datetime) -> str:
    return f"{clinician}-{int(start.timestamp())}"


def directory(seed: Seed) -> list[Resource]:
    """Everything but patients, slots and appointments."""
    found = [
        {"resourceType": "Location", "id": "main", "name": practice.NAME},
        *practice.services(),
    ]
    for number, name in enumerate(seed.clinicians):
        given, family = name.split()
        id, kinds = {"id": str(number)}, list(map(practice.concept, practice.SERVICES))
        actors = [{"reference": f"Practitioner/{number}"}, {"reference": "Location/main"}]
        names = [{"given": [given], "family": family}]
        found.append({"resourceType": "Practitioner", "name": names} | id)
        found.append({"resourceType": "Schedule", "actor": actors, "serviceType": kinds} | id)
    return [*found, practice.coverage("0", PLAN)]


def patient(number: int, person: Person) -> Resource:
    return practice.patient(
        str(number), person.name, str(person.born), person.phone, person.postcode
    )


def slot(clinician: int, start: datetime, status: str) -> Resource:
    return {
        "resourceType": "Slot",
        "id": slot_id(clinician, start),
        "schedule": {"reference": f"Schedule/{clinician}"},
        "status": status,
        "start": start.isoformat(),
        "end": (start + LENGTH).isoformat(),
    }


def appointment(visit: Visit, clinician: int, status: str, *patients: int) -> Resource:
    actors = [f"Practitioner/{clinician}", "Location/main", *(f"Patient/{n}" for n in patients)]
    return {
        "resourceType": "Appointment",
        "status": status,
        "serviceType": [practice.concept(CODES[visit.service])],
        "start": visit.start.isoformat(),
        "end": visit.end.isoformat(),
        "participant": participants(*actors),
    } | ({"comment": visit.note} if visit.note else {})
