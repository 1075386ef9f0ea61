"""The FHIR adapter against an engine that we did not write: Medplum's router."""

import subprocess
from datetime import datetime
from functools import partial
from pathlib import Path

import httpx
import pytest

from appliance.evaluation.pms.conformance import Conformance
from appliance.evaluation.pms.trial import open_trial
from appliance.pms.fhir.resources import actors_of, ids_in, patient_of
from appliance.sandbox.persona import Person
from appliance.sandbox.stand_ins import fhir_records as records
from appliance.sandbox.stand_ins.seed import StandIn, Visit


class Router(StandIn):
    def __init__(self, client, seed):
        self.client, self.seed = client, seed
        client.delete("")
        busy = {(visit.clinician, visit.start) for visit in seed.visits}
        rows = records.directory(seed) + [
            records.patient(*each) for each in enumerate(seed.patients)
        ]
        rows += [
            records.slot(number, start, "busy" if (name, start) in busy else "free")
            for number, name in enumerate(seed.clinicians)
            for day in seed.days
            for start in seed.starts(day)
        ]
        rows += [self.resource(visit) | {"id": f"a{n}"} for n, visit in enumerate(seed.visits)]
        entries = [
            {
                "resource": row,
                "request": {"method": "PUT", "url": "{resourceType}/{id}".format(**row)},
            }
            for row in rows
        ]
        bundle = {"resourceType": "Bundle", "type": "batch", "entry": entries}
        client.post("", json=bundle).raise_for_status()

    def resource(self, visit):
        clinician = self.seed.clinicians.index(visit.clinician)
        return records.appointment(
            visit, clinician, "booked", self.seed.patients.index(visit.patient)
        )

    def rows(self, kind, **criteria):
        bundle = self.client.get(kind, params=criteria | {"_count": 5000}).json()
        return [entry["resource"] for entry in bundle["entry"]]

    def settings(self, origin, folder):
        return {"url": f"{origin}/fhir"}

    def handle(self, request):
        self.requests += 1
        url = request.url.copy_with(port=self.client.base_url.port)
        sent = httpx.Request(request.method, url, headers=request.headers, content=request.content)
        reply = self.client.send(sent)
        return httpx.Response(reply.status_code, content=reply.content)

    def people(self):
        found = map(patient_of, self.rows("Patient"))
        return {p.id: Person(p.name, p.birth_date, *p.phones, *p.postcodes) for p in found}

    def registered(self):
        return list(self.people().values())

    def live(self):
        people = self.people()
        return [
            Visit(
                people[ids_in(actors_of(row), "Patient")[0]],
                self.seed.clinicians[int(ids_in(actors_of(row), "Practitioner")[0])],
                row["serviceType"][0]["text"],
                datetime.fromisoformat(row["start"]),
                datetime.fromisoformat(row["end"]),
                row.get("comment", ""),
            )
            for row in self.rows("Appointment", status="booked")
        ]

    def book_as_staff(self, visit):
        self.client.post("Appointment", json=self.resource(visit)).raise_for_status()


@pytest.fixture(scope="module")
def router():
    folder = Path(__file__).parent / "medplum"
    subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=folder, check=True)
    with subprocess.Popen(["node", "serve.js"], cwd=folder, stdout=subprocess.PIPE) as process:
        url = f"http://127.0.0.1:{int(process.stdout.readline())}/fhir"
        with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
            yield client
        process.kill()


class TestMedplumsRouter(Conformance):
    @pytest.fixture
    async def trial(self, router, store, tmp_path):
        async with open_trial(partial(Router, router), store, tmp_path, patients=10) as opened:
            yield opened
