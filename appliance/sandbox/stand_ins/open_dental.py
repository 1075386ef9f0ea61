"""Open Dental: bare arrays, wall-clock times, string booleans, and no objection to an overlap."""

from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

import httpx

from appliance.pms.open_dental.adapter import REMOTE_HOST
from appliance.sandbox.practice import ZONE
from appliance.sandbox.stand_ins.ledger import NAMES, SECRET, Ledger, Meter, Row, secret_in
from appliance.sandbox.stand_ins.seed import PLAN, SERVICES, Seed, Visit

_KEYS, _STEP = f"developer/{SECRET}", timedelta(minutes=5)


class OpenDental(Ledger):
    """Ids are the ledger's numbers, plus one. Provider N works in operatory N + 1000."""

    def __init__(self, seed: Seed, is_remote: bool = False) -> None:
        """The remote API is told by its host, so it can be reached only through a mock."""
        super().__init__(seed)
        self._meter = Meter(self, 1, 1) if is_remote else None
        self.blockouts: list[Row] = []
        self.hygienists: dict[int, int] = {}
        shown = {"IsHidden": "false"}
        self.tables: dict[str, list[Row]] = {
            "clinics": [],
            "providers": [
                {"ProvNum": n, "Abbr": f"DOC{n}", "FName": given, "LName": family, "FeeSched": 5}
                | {"ProvStatus": "Active", "IsSecondary": "false", "SSN": "000000000"}
                | shown
                for n, (given, family) in enumerate(map(str.split, seed.clinicians), 1)
            ],
            "operatories": [
                {"OperatoryNum": n + 1000, "ProvDentist": n, "ProvHygienist": 0, "ClinicNum": 0}
                | shown
                for n in range(1, len(seed.clinicians) + 1)
            ],
            "appointmenttypes": [
                {"AppointmentTypeNum": n, "AppointmentTypeName": name, "Pattern": "/XXXX/"}
                | {"CodeStr": f"D{n:04}"}
                | shown
                for n, name in enumerate(NAMES, 1)
            ],
            "procedurecodes": [
                {"CodeNum": n, "ProcCode": f"D{n:04}", "IsHygiene": "false"} for n in range(1, 1100)
            ],
            "fees": [
                {"Amount": price or 0.0, "FeeSched": 5, "CodeNum": n, "ClinicNum": 0, "ProvNum": 0}
                for n, (_, price, _) in enumerate(SERVICES, 1)
            ],
        }

    def settings(self, origin: str, folder: Path) -> dict[str, Any]:
        url = f"{f'https://{REMOTE_HOST}' if self._meter else origin}/api/v1"
        return {"kind": "open-dental", "url": url, "keys_file": secret_in(folder, _KEYS)}

    def answer(self, request: httpx.Request, path: list[str], body: Any) -> httpx.Response:
        if request.headers.get("authorization") != f"ODFHIR {_KEYS}":
            return httpx.Response(401, text="Invalid API key")
        if request.headers.get("content-type") != "application/json":
            return httpx.Response(400, text="Content-Type is required")
        if self._meter:
            self._meter.count()
        query = request.url.params
        match request.method, path[2:]:
            case "GET", ["appointments", id]:
                return httpx.Response(200, json=self._appointment(int(id) - 1))
            case "GET", ["familymodules", id, "Insurance"]:
                plan = {"CarrierName": PLAN, "Ordinal": 1, "InsSubNum": 1, "IsPending": "false"}
                lapsed = plan | {"CarrierName": "Lapsed Mutual", "Ordinal": 2, "InsSubNum": 2}
                return httpx.Response(200, json=[lapsed, plan] if id == "1" else [])
            case "GET", ["inssubs", id]:
                ends = "0001-01-01" if id == "1" else "2020-01-01"
                return httpx.Response(200, json={"DateEffective": "0001-01-01", "DateTerm": ends})
            case "GET", kind:
                most = 100 if self._meter else 1000
                first, size = int(query.get("Offset", 0)), min(most, int(query.get("Limit", most)))
                return httpx.Response(200, json=self._rows(kind, query, slice(first, first + size)))
            case "POST", ["patients"]:
                fields = ("FName", "LName", "Birthdate", "WirelessPhone")
                return httpx.Response(201, json=self._patient(self.enrol(*map(body.get, fields))))
            case "POST", ["appointments"]:
                return httpx.Response(201, json=self._appointment(self._book(body)))
            case "PUT", ["appointments", id, "Break"]:
                if int(id) - 1 in self.cancelled or body != {"sendToUnscheduledList": "true"}:
                    return httpx.Response(400, text="Only a Scheduled appointment can be broken")
                self.cancelled.add(int(id) - 1)
                return httpx.Response(200)
        return httpx.Response(404, text="Not found")

    def _rows(self, kind: list[str], query: httpx.QueryParams, page: slice) -> list[Row]:
        today = str(self.seed.now().date())
        edges = (query.get(edge, query.get("date", today)) for edge in ("dateStart", "dateEnd"))
        days = self.days(*map(date.fromisoformat, edges))
        if kind == ["appointments"]:
            if "PatNum" in query:
                numbers = self.of_patient(int(query["PatNum"]) - 1)
            else:
                numbers = self.booked(self.seed.clinicians, days)
            return list(map(self._appointment, numbers[page]))
        if kind == ["patients", "Simple"]:
            born, part = query.get("Birthdate"), query.get("LName", "").lower()
            numbers = [
                number
                for number, person in enumerate(self.people)
                if born in (None, str(person.born)) and part in person.name.split()[-1].lower()
            ]
            return list(map(self._patient, numbers[page]))
        if kind == ["schedules"]:
            shifts = [
                {"SchedType": "Provider", "SchedDate": str(day), "ProvNum": str(n)}
                | {"StartTime": "09:00:00", "StopTime": "17:30:00", "blockoutType": ""}
                | {"operatories": "" if n % 2 else str(n + 1000)}
                for day in days
                for n in range(1, len(self.seed.clinicians) + 1)
            ]
            rows = shifts + [row for row in self.blockouts if row["SchedDate"] in map(str, days)]
            return [row for row in rows if query.get("SchedType") in (None, row["SchedType"])][page]
        return self.tables[kind[0]][page]

    def _book(self, row: Row) -> int:
        start = datetime.strptime(row["AptDateTime"], "%Y-%m-%d %H:%M:%S").replace(tzinfo=ZONE)
        end = start + len(row.get("Pattern", "/XX/")) * _STEP
        is_hygiene = row.get("IsHygiene") == "true"
        provider = row["ProvHyg"] if is_hygiene else row.get("ProvNum", 1)
        if row["Op"] != provider + 1000:
            raise KeyError("Op")
        patient, service = self.people[row["PatNum"] - 1], NAMES[row["AppointmentTypeNum"] - 1]
        clinician = self.seed.clinicians[provider - 1]
        number = self.add(Visit(patient, clinician, service, start, end, row["Note"]))
        if is_hygiene:
            self.hygienists[number] = row["ProvNum"]
        return number

    def _patient(self, number: int) -> Row:
        person = self.people[number]
        given, _, family = person.name.rpartition(" ")
        return {
            "PatNum": number + 1,
            "FName": given,
            "LName": family,
            "Preferred": "",
            "Birthdate": str(person.born),
            "PatStatus": "Patient",
            "WirelessPhone": person.phone,
            "HmPhone": "",
            "Zip": int(person.postcode),
            "SSN": "000000000",
        }

    def _appointment(self, number: int) -> Row:
        visit, dentist = self.visits[number], self.hygienists.get(number)
        provider = self.seed.clinicians.index(visit.clinician) + 1
        return {
            "AptNum": number + 1,
            "PatNum": self.numbers[visit.patient] + 1,
            "AptStatus": "UnschedList" if number in self.cancelled else "Scheduled",
            "AptDateTime": f"{visit.start.astimezone(ZONE):%Y-%m-%d %H:%M:%S}",
            "Pattern": "X" * ((visit.end - visit.start) // _STEP),
            "Op": provider + 1000,
            "ProvNum": dentist or provider,
            "ProvHyg": provider if dentist else 0,
            "IsHygiene": "True" if dentist else "false",
            "AppointmentTypeNum": NAMES.index(visit.service) + 1,
            "Note": visit.note,
        }
