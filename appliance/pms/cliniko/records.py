"""Reads the clinic's values out of Cliniko's records, which refer to each other only by links."""

from datetime import timedelta

from appliance.clinic.diary import Appointment, Catalogue, Clinician, Service, Site
from appliance.clinic.patients import Patient
from appliance.pms.context import Context
from appliance.pms.contract import Provider, Taken
from appliance.pms.fields import date_of, text_of, texts_of, words_of
from appliance.pms.http import Row


def linked(relation: Row | None) -> str:
    return str(relation["links"]["self"]).rpartition("/")[2] if relation else ""


def is_live(row: Row) -> bool:
    return not any(row.get(f"{state}_at") for state in ("cancelled", "archived", "deleted"))


def patient_of(row: Row) -> Patient:
    return Patient(
        str(row["id"]),
        words_of(row["first_name"], row.get("preferred_first_name")),
        str(row["last_name"]),
        date_of(row.get("date_of_birth")),
        texts_of(*(each["number"] for each in row.get("patient_phone_numbers") or ())),
        texts_of(row.get("post_code")),
        bookable=is_live(row),
    )


class Directory:
    def __init__(
        self, businesses: list[Row], people: list[Row], types: list[Row], offers: list[Row]
    ) -> None:
        self.businesses = businesses
        self._sites = {
            row["id"]: Site(row["id"], label)
            for row in businesses
            if (label := text_of(row.get("display_name"), row.get("business_name")))
        }
        self._clinicians = {
            row["id"]: Clinician(row["id"], " ".join(name))
            for row in people
            if (name := texts_of(row.get("title"), row.get("first_name"), row.get("last_name")))
        }
        self._services = {
            row["id"]: Service(row["id"], label) for row in types if (label := text_of(row["name"]))
        }
        self.lengths = {row["id"]: timedelta(minutes=row["duration_in_minutes"]) for row in types}
        # Availability is the online-booking view: it fails for anything that is not shown there.
        sites, clinicians, services = (
            {
                row["id"]
                for row in rows
                if row.get("show_in_online_bookings")
                and row.get("active") is not False
                and row.get("max_attendees", 1) == 1
            }
            for rows in (businesses, people, types)
        )
        self.providers: dict[str, list[Provider]] = {}
        for offer in offers:
            site, service = linked(offer["business"]), linked(offer["appointment_type"])
            if site in sites and site in self._sites and service in services:
                self.providers.setdefault(service, []).extend(
                    Provider(self._clinicians[id], self._sites[site])
                    for id in map(linked, offer["practitioners"])
                    if id in clinicians and id in self._clinicians
                )

    @property
    def catalogue(self) -> Catalogue:
        services, clinicians = self._services.values(), self._clinicians.values()
        return Catalogue(tuple(services), tuple(clinicians), tuple(self._sites.values()))

    def taken(self, row: Row, context: Context) -> Taken:
        start, end = context.instant(row["starts_at"]), context.instant(row["ends_at"])
        kind = linked(row.get("appointment_type"))
        appointment = Appointment(
            str(row["id"]),
            linked(row.get("patient")),
            # One that staff have lengthened or shortened is theirs to move.
            self._services.get(kind) if self.lengths.get(kind) == end - start else None,
            self._clinicians.get(linked(row.get("practitioner"))),
            self._sites.get(linked(row.get("business"))),
            start,
        )
        return Taken(appointment, end, row.get("notes") or "")
