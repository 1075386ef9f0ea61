"""What every way of booking in FHIR provides, and the two that search for stored `Slot`s."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from appliance.clinic.diary import Service, Slot
from appliance.clinic.patients import Patient
from appliance.pms.context import Context
from appliance.pms.contract import CANCELLED_BY, Provider, note_for
from appliance.pms.errors import Conflict, Gone, PmsError, Rejected
from appliance.pms.fhir.directory import Directory
from appliance.pms.fhir.resources import GONE, codes_of, ids_in, participants, token_of
from appliance.pms.fhir.rest import KEY_SYSTEM, Resource, Rest, escaped, key_identifier


class Booking(ABC):
    clinician_parameter = "actor"

    def __init__(self, rest: Rest, directory: Directory, context: Context) -> None:
        self._rest, self._directory, self._context = rest, directory, context

    @abstractmethod
    async def slots(
        self, service: Service, provider: Provider, start: datetime, end: datetime
    ) -> list[Slot]: ...

    @abstractmethod
    async def book(self, slot: Slot, patient: Patient, key: str) -> Resource: ...

    @abstractmethod
    async def cancel(self, appointment: Resource) -> None: ...


class _SearchesSlots(Booking):
    def _free(self, rows: Iterable[Resource], service: Service, provider: Provider) -> list[Slot]:
        directory, instant = self._directory, self._context.instant
        schedules, codes = directory.schedules_of(service, provider), directory.codes[service]
        who = (provider.clinician, provider.site)
        return [
            Slot(row["id"], service, *who, instant(row["start"]), instant(row["end"]))
            for row in rows
            if row["status"] == "free"
            and "".join(ids_in([row["schedule"]], "Schedule")) in schedules
            and (not row.get("serviceType") or codes_of(row["serviceType"]) & codes)
        ]

    def _appointment(self, slot: Slot, key: str, *actors: str) -> Resource:
        return {
            "resourceType": "Appointment",
            "status": "booked",
            "slot": [{"reference": f"Slot/{slot.id}"}],
            "comment": note_for(key),
            "participant": participants(*actors),
        }


def _between(start: datetime, end: datetime) -> list[str]:
    return [f"ge{start.isoformat()}", f"lt{end.isoformat()}"]


class StoredSlots(_SearchesSlots):
    """A plain FHIR store. The client claims the `Slot` first, so that only one can win it."""

    async def slots(
        self, service: Service, provider: Provider, start: datetime, end: datetime
    ) -> list[Slot]:
        ids = self._directory.schedules_of(service, provider)
        schedules = ",".join(f"Schedule/{escaped(id)}" for id in ids)
        span = _between(start, end)
        rows = await self._rest.search("Slot", schedule=schedules, status="free", start=span)
        return self._free(rows, service, provider)

    async def hold(self, slot: Slot, key: str) -> None:
        row = await self._rest.read_before_writing("Slot", slot.id)
        if self._free([row], slot.service, Provider(slot.clinician, slot.site)) != [slot]:
            raise Conflict("the slot has changed")
        identifiers = [*row.get("identifier", ()), key_identifier(key)]
        await self._rest.update(row | {"status": "busy", "identifier": identifiers})

    async def release(self, slot: Slot, key: str) -> None:
        with suppress(Gone):
            row = await self._rest.read("Slot", slot.id)
            if key_identifier(key) in row.get("identifier", ()):
                await self._set_free(row)

    async def book(self, slot: Slot, patient: Patient, key: str) -> Resource:
        actors = [f"Patient/{patient.id}", f"Practitioner/{slot.clinician.id}"]
        actors += [f"Location/{slot.site.id}"] if slot.site else []
        details = {
            "serviceType": self._directory.concepts[slot.service] or [{"text": slot.service.name}],
            "start": slot.start.isoformat(),
            "end": slot.end.isoformat(),
        }
        return await self._rest.create(self._appointment(slot, key, *actors) | details, key)

    async def cancel(self, appointment: Resource) -> None:
        comment = ". ".join(filter(None, (appointment.get("comment"), CANCELLED_BY)))
        ids = ids_in(appointment.get("slot", ()), "Slot")
        reading = asyncio.gather(
            *(self._unless_shared(id, appointment["id"]) for id in ids), return_exceptions=True
        )
        await self._rest.update(appointment | {"status": "cancelled", "comment": comment})
        try:
            for row in filter(None, await reading):
                if isinstance(row, BaseException):
                    raise row
                await self._set_free(row)
        except Rejected as error:
            raise PmsError("it is cancelled, but its slot is still busy") from error

    async def _unless_shared(self, slot_id: str, leaving: str) -> Resource | None:
        row, users = await asyncio.gather(
            self._rest.read("Slot", slot_id),
            self._rest.search("Appointment", slot=f"Slot/{escaped(slot_id)}"),
        )
        others = (each for each in users if each["status"] not in GONE and each["id"] != leaving)
        return None if any(slot_id in ids_in(o.get("slot", ()), "Slot") for o in others) else row

    async def _set_free(self, row: Resource) -> None:
        if row["status"] == "busy":
            kept = [each for each in row.pop("identifier", ()) if each.get("system") != KEY_SYSTEM]
            await self._rest.update(
                row | {"status": "free"} | ({"identifier": kept} if kept else {})
            )


class ServerBooks(_SearchesSlots):
    """The server takes the `Slot` when an `Appointment` names it, as Oracle's does."""

    clinician_parameter = "practitioner"

    async def slots(
        self, service: Service, provider: Provider, start: datetime, end: datetime
    ) -> list[Slot]:
        criteria = {
            "service-type": ",".join(map(token_of, self._directory.codes[service])),
            "schedule.actor": f"Practitioner/{escaped(provider.clinician.id)}",
        }
        rows = await self._rest.search("Slot", start=_between(start, end), **criteria)
        return self._free(rows, service, provider)

    async def book(self, slot: Slot, patient: Patient, key: str) -> Resource:
        return await self._rest.create(self._appointment(slot, key, f"Patient/{patient.id}"))

    async def cancel(self, appointment: Resource) -> None:
        patch = json.dumps([{"op": "replace", "path": "/status", "value": "cancelled"}])
        await self._rest.change("PATCH", appointment, patch, "application/json-patch+json")
