"""FHIR's REST interactions."""

import json
import re
from typing import Any

from appliance.pms.errors import PmsError, Rejected
from appliance.pms.http import Http, every_page, segment

Resource = dict[str, Any]

KEY_SYSTEM = "urn:clinicline:write"
PAGE_SIZE = 500
_JSON = "application/fhir+json"
# HAPI would otherwise answer a repeated search from a cache up to a minute old.
_READING = {"Accept": _JSON, "Cache-Control": "no-cache"}
_WRITING = {"Accept": _JSON, "Content-Type": _JSON, "Prefer": "return=representation"}


def escaped(value: str) -> str:
    return re.sub(r"[\\,|$]", r"\\\g<0>", value)


def key_identifier(key: str) -> dict[str, str]:
    return {"system": KEY_SYSTEM, "value": key}


def id_in(reference: str, kind: str) -> str | None:
    """References may be absolute, or name a version."""
    path = reference.partition("/_history/")[0].split("/")
    return path[-1] if path[-2:-1] == [kind] else None


def entries_of(bundle: Any, kind: str) -> list[Resource]:
    found = (entry.get("resource", {}) for entry in _expect("Bundle", bundle).get("entry", ()))
    return [each for each in found if each.get("resourceType") == kind]


def _next_links(bundle: Resource) -> list[str]:
    return [each["url"] for each in bundle.get("link", ()) if each["relation"] == "next"]


class Rest:
    def __init__(self, http: Http) -> None:
        self._http = http

    async def search(self, kind: str, **criteria: str | list[str]) -> list[Resource]:
        """A server may ignore any criterion, so callers check every row again."""
        found: dict[str, Resource] = {}

        async def read(_: int) -> tuple[list[Resource], bool]:
            """Some servers give a total but no link to the rest, and take `_offset` instead."""
            query = {**criteria, "_count": PAGE_SIZE} | ({"_offset": len(found)} if found else {})
            if kind == "Patient":  # Keeps names and birth dates out of URLs.
                reply = self._http.send("POST", "Patient/_search", data=query, headers=_READING)
            else:
                reply = self._http.send("GET", kind, params=query, headers=_READING)
            bundle, before = (await reply)[0], len(found)
            found.update((row["id"], row) for row in await self.follow(bundle, kind))
            is_cut = not _next_links(bundle) and bundle.get("total", 0) > len(found)
            if is_cut and len(found) == before:
                raise PmsError(f"a search for {kind} was cut short, with no way to the rest")
            return [], is_cut

        await every_page(read)
        return list(found.values())

    async def follow(self, bundle: Any, kind: str) -> list[Resource]:
        """The rows of a first page, and of those after it."""
        links: list[str] = []

        async def read(_: int) -> tuple[list[Resource], bool]:
            page = (
                (await self._http.send("GET", links[0], headers=_READING))[0] if links else bundle
            )
            links[:] = _next_links(page)
            return entries_of(page, kind), bool(links)

        return await every_page(read)

    async def read(self, kind: str, id: str) -> Resource:
        body, _ = await self._http.send("GET", f"{kind}/{segment(id)}", headers=_READING)
        return _expect(kind, body)

    async def read_before_writing(self, kind: str, id: str) -> Resource:
        try:
            return await self.read(kind, id)
        except Rejected:
            raise
        except PmsError as error:
            raise Rejected(str(error)) from error

    async def create(self, resource: Resource, key: str | None = None) -> Resource:
        """With a key, the server creates it only once."""
        kind, headers = resource["resourceType"], dict(_WRITING)
        if key:
            resource = resource | {"identifier": [key_identifier(key)]}
            headers["If-None-Exist"] = f"identifier={KEY_SYSTEM}|{key}"
        body, reply = await self._http.send("POST", kind, json=resource, headers=headers)
        if isinstance(body, dict) and body.get("resourceType") == kind:
            return body
        try:
            return await self.read(kind, id_in(reply.get("location", ""), kind) or "-")
        except Rejected as error:
            raise PmsError("it was created, but cannot be read back") from error

    async def update(self, resource: Resource) -> None:
        await self.change("PUT", resource, json.dumps(resource, default=float), _JSON)

    async def change(self, method: str, resource: Resource, content: str, media: str) -> None:
        """Raises Conflict if it has changed since it was read."""
        version = resource.get("meta", {}).get("versionId")
        if version is None:
            raise Rejected("the server keeps no versions, so a clash could not be detected")
        url = f"{resource['resourceType']}/{segment(resource['id'])}"
        headers = _WRITING | {"If-Match": f'W/"{version}"', "Content-Type": media}
        await self._http.send(method, url, content=content, headers=headers)

    async def operate(self, url: str, parameters: list[Resource]) -> Any:
        """The result, whether or not it comes wrapped in `Parameters`."""
        body = {"resourceType": "Parameters"} | ({"parameter": parameters} if parameters else {})
        content = json.dumps(body, default=float)
        reply, _ = await self._http.send("POST", url, content=content, headers=_WRITING)
        if reply and reply["resourceType"] == "Parameters":
            return {each["name"]: each.get("resource") for each in reply["parameter"]}["return"]
        return reply


def _expect(kind: str, body: Any) -> Resource:
    if not isinstance(body, dict) or body.get("resourceType") != kind:
        raise PmsError(f"the reply is not a {kind}")
    return body
