"""Reads the clinic's values out of Dentally's records."""

from collections.abc import Mapping
from datetime import timedelta

from appliance.clinic.diary import Appointment, Catalogue, Clinician, Service, Site
from appliance.clinic.patients import Patient
from appliance.pms.context import Context
from appliance.pms.contract import Provider, Taken
from appliance.pms.dentally.settings import DentallyService
from appliance.pms.fields import date_of, text_of, texts_of, words_of
from appliance.pms.http import Row
from appliance.pms.windows import Window

_VAGUE = ("Other", "Continuing Treatment")  # Reasons that do not say what is to be done.


def patient_of(row: Row) -> Patient:
    return Patient(
        str(row["id"]),
        words_of(row["first_name"], row.get("preferred_name")),
        str(row["last_name"]),
        date_of(row.get("date_of_birth")),
        texts_of(*(row.get(f"{kind}_phone") for kind in ("mobile", "home", "work"))),
        texts_of(row.get("postcode")),
        bookable=row.get("active") is not False,
    )


def window_of(row: Row, context: Context) -> Window:
    return context.instant(row["start_time"]), context.instant(row["finish_time"])


class Directory:
    def __init__(
        self, sites: list[Row], people: list[Row], services: Mapping[str, DentallyService]
    ) -> None:
        self._services = services
        places = {
            row["id"]: Site(row["id"], label)
            for row in sites
            if row["active"] and (label := text_of(row.get("nickname"), row["name"]))
        }
        self._providers: dict[str, Provider] = {}
        self._known_as: dict[str, set[str]] = {}
        for row in people:
            id, user = str(row["id"]), row["user"]
            name = texts_of(user.get("title"), user["first_name"], user["last_name"])
            if row["active"] and row["site_id"] in places and name:
                self._providers[id] = Provider(
                    Clinician(id, " ".join(name)), places[row["site_id"]]
                )
                labels = (id, user["role"], f"{user['first_name']} {user['last_name']}")
                self._known_as[id] = {label.casefold() for label in labels}
        self.catalogue = Catalogue(
            tuple(Service(name, name) for name in services),
            tuple(each.clinician for each in self._providers.values()),
            tuple(places.values()),
        )

    def providers(self, service: Service) -> list[Provider]:
        wanted = {each.casefold() for each in self._services[service.id].by}
        return [each for id, each in self._providers.items() if wanted & self._known_as[id]]

    def taken(self, row: Row, context: Context) -> Taken:
        start, end = window_of(row, context)
        metadata, who = row.get("metadata") or {}, self._providers.get(str(row["practitioner_id"]))
        ours = metadata.get("clinicline_service")
        services = [
            Service(name, name)
            for name, each in self._services.items()
            if (each.reason, timedelta(minutes=each.minutes)) == (row["reason"], end - start)
            and (name == ours if ours else each.reason not in _VAGUE)
        ]
        appointment = Appointment(
            str(row["id"]),
            str(row.get("patient_id") or ""),
            services[0] if len(services) == 1 else None,
            who.clinician if who else None,
            who.site if who else None,
            start,
        )
        return Taken(appointment, end, f"{row.get('notes')} {metadata.get('clinicline_key')}")
