"""The demo clinic's records, as FHIR resources."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from appliance.clinic.diary import Catalogue, Clinician, Service, Site
from appliance.pms.fhir.rest import Resource

NAME = "Maple Street Dental"
ZONE = ZoneInfo("America/New_York")
DIARY_DAYS = 28
SLOT = timedelta(minutes=30)
CLINICIANS = {"patel": "Anita Patel", "morgan": "David Morgan", "chen": "Grace Chen"}
SERVICES = {
    "check-up": ("Check-up", 65, None),
    "cleaning": ("Cleaning", 95, None),
    "whitening": ("Whitening", None, None),
    "implant": ("Implant consultation", 150, 50),
}
# Name, date of birth, telephone, postcode and insurance plan.
PATIENTS = (
    ("Jane Miller", "1985-03-14", "+12125550141", "10025", "Bright Smile Plus"),
    ("Robert Johnson", "1952-11-02", "+12125550142", "10027", None),
    ("Maria Garcia", "1978-07-23", "+12125550143", "10031", "Metro Dental Basic"),
    ("Oliver Miller", "2019-05-09", "+12125550141", "10025", "Bright Smile Plus"),
    ("Emily Miller", "2011-09-17", "+12125550141", "10025", None),
    ("Stephen Clark", "1969-01-28", "+12125550144", "10019", None),
    ("Susan Taylor", "1947-08-06", "+12125550145", "10023", None),
    ("Daniel Brooks", "1993-12-19", "+12125550146", "10011", None),
    ("Amy Walker", "1991-04-12", "+12125550147", "10003", None),
    ("Beth Walker", "1991-04-12", "+12125550147", "10003", None),
)
# Patient, working days from today, start and clinician.
BOOKED = ((2, 5, time(10), "morgan"), (3, 6, time(11), "patel"), (3, 9, time(14), "chen"))
_FULL_WORKING_DAY = 7
CATALOGUE = Catalogue(
    tuple(Service(id, name) for id, (name, _, _) in SERVICES.items()),
    tuple(Clinician(id, f"Dr. {name}") for id, name in CLINICIANS.items()),
    (Site("main", NAME),),
)


def working_days(today: date) -> list[date]:
    days = (today + timedelta(ahead) for ahead in range(DIARY_DAYS))
    return [day for day in days if day.weekday() < 5]


def full_day(today: date) -> date:
    return working_days(today)[_FULL_WORKING_DAY]


def slot_id(clinician: str, start: datetime) -> str:
    return f"{clinician}-{start:%Y%m%d-%H%M}"


def concept(service: str) -> Resource:
    coding = {"system": "urn:clinicline:demo:service", "code": service}
    return {"coding": [coding | {"display": SERVICES[service][0]}], "text": SERVICES[service][0]}


def appointment(patient: str, clinician: str, start: datetime) -> Resource:
    actors = (f"Patient/{patient}", f"Practitioner/{clinician}", "Location/main")
    return {
        "resourceType": "Appointment",
        "id": f"at-{slot_id(clinician, start)}",
        "status": "booked",
        "serviceType": [concept("check-up")],
        "start": start.isoformat(),
        "end": (start + SLOT).isoformat(),
        "slot": [{"reference": f"Slot/{slot_id(clinician, start)}"}],
        "participant": [{"actor": {"reference": each}, "status": "accepted"} for each in actors],
    }


def records(today: date) -> Iterator[Resource]:
    yield {"resourceType": "Location", "id": "main", "name": NAME, "status": "active"}
    yield from services()
    yield from _patients()
    days, taken = working_days(today), set()
    for number, ahead, clock, clinician in BOOKED:
        start = datetime.combine(days[ahead], clock, ZONE)
        taken.add(slot_id(clinician, start))
        yield appointment(f"p{number}", clinician, start)
    for turn, (id, name) in enumerate(CLINICIANS.items()):
        given, family = name.split()
        names = [{"prefix": ["Dr."], "given": [given], "family": family}]
        yield {"resourceType": "Practitioner", "id": id, "name": names}
        actors = [{"reference": f"Practitioner/{id}"}, {"reference": "Location/main"}]
        kinds = [concept(service) for service in SERVICES]
        yield {"resourceType": "Schedule", "id": id, "actor": actors, "serviceType": kinds}
        for day in days:
            for step in range(17):
                start = datetime.combine(day, time(9), ZONE) + step * SLOT
                is_lunch = start.time() == time(12, 30)
                is_busy = day == full_day(today) or (day.toordinal() + step + turn) % 3 == 0
                yield _slot(id, start, is_lunch or is_busy or slot_id(id, start) in taken)


def _slot(clinician: str, start: datetime, is_busy: bool) -> Resource:
    return {
        "resourceType": "Slot",
        "id": slot_id(clinician, start),
        "schedule": {"reference": f"Schedule/{clinician}"},
        "status": "busy" if is_busy else "free",
        "start": start.isoformat(),
        "end": (start + SLOT).isoformat(),
    }


def services() -> Iterator[Resource]:
    for id, (name, price, deposit) in SERVICES.items():
        yield {"resourceType": "HealthcareService", "id": id, "name": name, "type": [concept(id)]}
        parts: list[Resource] = [{"type": "base", "amount": {"value": price, "currency": "USD"}}]
        if deposit:
            amount = {"value": deposit, "currency": "USD"}
            parts.append({"type": "informational", "code": {"text": "Deposit"}, "amount": amount})
        if price:
            yield {
                "resourceType": "ChargeItemDefinition",
                "id": id,
                "url": f"urn:clinicline:demo:price:{id}",
                "status": "active",
                "code": concept(id),
                "propertyGroup": [{"priceComponent": parts}],
            }


def patient(id: str, name: str, born: str, phone: str, postcode: str) -> Resource:
    given, _, family = name.rpartition(" ")
    return {
        "resourceType": "Patient",
        "id": id,
        "name": [{"given": [given], "family": family}],
        "birthDate": born,
        "telecom": [{"system": "phone", "value": phone}],
        "address": [{"postalCode": postcode}],
    }


def coverage(patient_id: str, plan: str) -> Resource:
    return {
        "resourceType": "Coverage",
        "id": f"of-{patient_id}",
        "status": "active",
        "beneficiary": {"reference": f"Patient/{patient_id}"},
        "payor": [{"display": plan}],
        "class": [{"type": {"coding": [{"code": "plan"}]}, "value": "1", "name": plan}],
    }


def _patients() -> Iterator[Resource]:
    for number, (name, born, phone, postcode, plan) in enumerate(PATIENTS, 1):
        yield patient(f"p{number}", name, born, phone, postcode)
        if plan:
            yield coverage(f"p{number}", plan)
