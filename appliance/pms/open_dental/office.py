"""Reads the clinic's values out of Open Dental's rows.

Times are the office's wall clock, booleans are strings, and an empty reference is 0.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta, tzinfo

from appliance.clinic.diary import Appointment, Catalogue, Clinician, Service, Site, local
from appliance.clinic.patients import Patient
from appliance.pms.contract import Provider, Taken
from appliance.pms.fields import date_of, text_of, texts_of, words_of
from appliance.pms.http import Row
from appliance.pms.windows import Window

PATTERN_STEP = timedelta(minutes=5)
OCCUPYING = ("Scheduled", "Complete")


def is_set(row: Row, *flags: str) -> bool:
    return any(str(row.get(flag)).lower() == "true" for flag in flags)


def listed_in(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]


def provider_of(appointment: Row) -> str:
    is_hygiene = is_set(appointment, "IsHygiene") and appointment["ProvHyg"]
    return str(appointment["ProvHyg" if is_hygiene else "ProvNum"])


def patient_of(row: Row) -> Patient:
    return Patient(
        str(row["PatNum"]),
        words_of(row["FName"], row.get("Preferred")),
        str(row["LName"]),
        date_of(row.get("Birthdate")),
        texts_of(row.get("WirelessPhone"), row.get("HmPhone"), row.get("WkPhone")),
        texts_of(str(row.get("Zip") or "").zfill(5 * isinstance(row.get("Zip"), int))),
        bookable=row["PatStatus"] == "Patient",
    )


class Office:
    def __init__(
        self, tables: Mapping[str, list[Row]], by: Mapping[str, Sequence[str]], zone: tzinfo
    ) -> None:
        self._zone, self._by = zone, {name.casefold(): who for name, who in by.items()}
        self.codes = {row["ProcCode"]: row for row in tables["procedurecodes"]}
        self.people = {
            str(row["ProvNum"]): row
            for row in tables["providers"]
            if not is_set(row, "IsHidden", "IsNotPerson") and row["ProvStatus"] == "Active"
        }
        self.chairs = {
            str(row["OperatoryNum"]): row
            for row in tables["operatories"]
            if not is_set(row, "IsHidden")
        }
        self.types = {
            str(row["AppointmentTypeNum"]): row
            for row in tables["appointmenttypes"]
            if not is_set(row, "IsHidden") and text_of(row["AppointmentTypeName"])
        }
        self._services = {
            id: Service(id, text_of(row["AppointmentTypeName"]) or id)
            for id, row in self.types.items()
        }
        self.clinicians = {
            id: Clinician(id, " ".join(name))
            for id, row in self.people.items()
            if (name := texts_of(row["FName"], row["LName"]))
        }
        self._sites = {
            row["ClinicNum"]: Site(str(row["ClinicNum"]), label)
            for row in tables["clinics"]
            if (label := text_of(row["Description"], row["Abbr"]))
        }
        self.catalogue = Catalogue(
            tuple(self._services.values()),
            tuple(self.clinicians.values()),
            tuple(self._sites.values()),
        )

    def length(self, type_id: str) -> timedelta:
        return len(self.types[type_id]["Pattern"]) * PATTERN_STEP

    def is_hygienist(self, id: str) -> bool:
        return is_set(self.people[id], "IsSecondary")

    def providers(self, service: Service) -> list[Provider]:
        """A type names nobody. Hygienists take those made only of hygiene procedures."""
        if not self.length(service.id):
            return []
        ids = list(self.clinicians)
        if named := {each.casefold() for each in self._by.get(service.name.casefold(), ())}:
            ids = [id for id in ids if self.people[id]["Abbr"].casefold() in named]
        else:
            codes = listed_in(self.types[service.id]["CodeStr"])
            is_hygiene = bool(codes) and all(
                is_set(self.codes.get(c, {}), "IsHygiene") for c in codes
            )
            hygienists = [id for id in ids if self.is_hygienist(id)]
            ids = (
                hygienists if is_hygiene and hygienists else sorted({*ids} - {*hygienists}, key=int)
            )
        return [Provider(self.clinicians[id], None) for id in ids]

    def site_of(self, chair: str) -> Site | None:
        return self._sites.get(self.chairs.get(chair, {}).get("ClinicNum"))

    def chairs_of(self, schedule: Row) -> Iterator[str]:
        """A shift that names no operatory is worked in the provider's own."""
        named, provider = listed_in(schedule["operatories"]), int(schedule["ProvNum"])
        for id, row in self.chairs.items():
            if id in named if named else provider in (row["ProvDentist"], row["ProvHygienist"]):
                yield id

    def wall_clock(self, text: str) -> datetime:
        return local(datetime.fromisoformat(text).replace(tzinfo=self._zone), self._zone)

    def window_of(self, schedule: Row) -> Window:
        day = schedule["SchedDate"][:10]
        start, stop = (self.wall_clock(f"{day} {schedule[f]}") for f in ("StartTime", "StopTime"))
        return start, stop

    def span_of(self, appointment: Row) -> Window:
        start = self.wall_clock(appointment["AptDateTime"])
        return start, start + len(appointment["Pattern"]) * PATTERN_STEP

    def taken(self, row: Row) -> Taken:
        (start, end), kind = self.span_of(row), str(row["AppointmentTypeNum"])
        # One that staff have lengthened or shortened is theirs to move.
        is_usual = kind in self.types and self.length(kind) == end - start
        appointment = Appointment(
            str(row["AptNum"]),
            str(row["PatNum"]),
            self._services[kind] if is_usual else None,
            self.clinicians.get(provider_of(row)),
            self.site_of(str(row["Op"])),
            start,
        )
        return Taken(appointment, end, row["Note"])
