"""How a server's services, clinicians, sites and schedules refer to each other."""

import asyncio
from dataclasses import dataclass

from appliance.clinic.diary import Catalogue, Clinician, Service, Site
from appliance.pms.contract import Provider
from appliance.pms.fhir.resources import Codes, clinician_name, codes_of, ids_in
from appliance.pms.fhir.rest import Resource, Rest
from appliance.pms.fields import text_of

_KINDS = ("HealthcareService", "Practitioner", "PractitionerRole", "Location", "Schedule")


@dataclass(frozen=True)
class Schedule:
    id: str
    provider: Provider
    services: tuple[Service, ...]


def _is_in_use(row: Resource) -> bool:
    return row.get("active", True) and row.get("status") not in ("inactive", "suspended")


class Directory:
    def __init__(self, listed: dict[str, list[Resource]]) -> None:
        found = {kind: list(filter(_is_in_use, rows)) for kind, rows in listed.items()}
        self._closed = {each["id"] for each in listed["Location"] if not _is_in_use(each)}
        self.concepts: dict[Service, list[Resource]] = {
            Service(each["id"], name): each.get("type", [])
            for each in found["HealthcareService"]
            if (name := text_of(each.get("name")))
        }
        self.codes: dict[Service, Codes] = {s: codes_of(c) for s, c in self.concepts.items()}
        self._clinicians = {
            each["id"]: Clinician(each["id"], name)
            for each in found["Practitioner"]
            if (name := clinician_name(each))
        }
        self._sites = {
            each["id"]: Site(each["id"], name)
            for each in found["Location"]
            if (name := text_of(each.get("name")))
        }
        self._roles = {each["id"]: each for each in found["PractitionerRole"]}
        self.schedules = [s for each in found["Schedule"] if (s := self._schedule(each))]

    @classmethod
    async def read(cls, rest: Rest) -> "Directory":
        found = await asyncio.gather(*map(rest.search, _KINDS))
        return cls(dict(zip(_KINDS, found, strict=True)))

    @property
    def catalogue(self) -> Catalogue:
        clinicians = dict.fromkeys(schedule.provider.clinician for schedule in self.schedules)
        sites = dict.fromkeys(site for each in self.schedules if (site := each.provider.site))
        return Catalogue(tuple(self.concepts), tuple(clinicians), tuple(sites))

    def schedules_of(self, service: Service, provider: Provider) -> list[str]:
        return [s.id for s in self.schedules if s.provider == provider and service in s.services]

    def practitioners_among(self, actors: list[Resource]) -> list[str]:
        return ids_in(self._with_roles(actors), "Practitioner")

    def references_to(self, clinician: Clinician) -> list[str]:
        roles = [
            f"PractitionerRole/{id}"
            for id, role in self._roles.items()
            if clinician.id in ids_in([role.get("practitioner", {})], "Practitioner")
        ]
        return [f"Practitioner/{clinician.id}", *roles]

    def services_coded(self, concepts: list[Resource]) -> list[Service]:
        codes = codes_of(concepts)
        return [service for service, own in self.codes.items() if own & codes]

    def clinician_among(self, actors: list[Resource]) -> Clinician | None:
        ids = self.practitioners_among(actors)
        return next((self._clinicians[id] for id in ids if id in self._clinicians), None)

    def site_among(self, actors: list[Resource]) -> Site | None:
        ids = self._locations_among(actors)
        return self._sites.get(ids.pop()) if len(ids) == 1 else None

    def _locations_among(self, actors: list[Resource]) -> set[str]:
        return set(ids_in(actors, "Location") or ids_in(self._with_roles(actors), "Location"))

    def _with_roles(self, actors: list[Resource]) -> list[Resource]:
        expanded = list(actors)
        for role in (self._roles.get(id, {}) for id in ids_in(actors, "PractitionerRole")):
            expanded += [role.get("practitioner", {}), *role.get("location", ())]
            expanded += role.get("healthcareService", ())
        return expanded

    def _schedule(self, resource: Resource) -> Schedule | None:
        actors = resource["actor"]
        named = ids_in(self._with_roles(actors), "HealthcareService")
        services = self.services_coded(resource.get("serviceType", []))
        if not resource.get("serviceType"):
            services = [service for service in self.concepts if service.id in named or not named]
        clinician, locations = self.clinician_among(actors), self._locations_among(actors)
        if clinician is None or (locations and locations <= self._closed):
            return None
        return Schedule(
            resource["id"], Provider(clinician, self.site_among(actors)), tuple(services)
        )
