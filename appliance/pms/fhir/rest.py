"""FHIR's REST interactions."""

import json
import re
from typing import Any
from urllib.parse import quote

from appliance.pms.contract import PmsError, Rejected
from appliance.pms.http import Http

Resource = dict[str, Any]

KEY_SYSTEM = "urn:clinicline:write"
PAGE_SIZE, MOST_PAGES = 500, 50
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
    match = re.search(rf"(?:^|/){kind}/([^/]+)(?:/_history/[^/]+)?$", reference)
    return match[1] if match else None


class Rest:
    def __init__(self, http: Http) -> None:
        self._http = http

    async def search(self, kind: str, **criteria: str | list[str]) -> list[Resource]:
        """A server may ignore any criterion, so callers check every row again."""
        query = {**criteria, "_count": str(PAGE_SIZE)}
        if kind == "Patient":  # Keeps names and birth dates out of URLs.
            reply = self._http.send("POST", "Patient/_search", data=query, headers=_READING)
        else:
            reply = self._http.send("GET", kind, params=query, headers=_READING)
        found: list[Resource] = []
        for _ in range(MOST_PAGES):
            bundle = _expect("Bundle", (await reply)[0])
            entries = (entry.get("resource", {}) for entry in bundle.get("entry", ()))
            found += [each for each in entries if each.get("resourceType") == kind]
            links = [link["url"] for link in bundle.get("link", ()) if link["relation"] == "next"]
            if not links:
                return found
            reply = self._http.send("GET", links[0], headers=_READING)
        reply.close()
        raise PmsError(f"a search for {kind} has more than {MOST_PAGES} pages")

    async def read(self, kind: str, id: str) -> Resource:
        body, _ = await self._http.send("GET", f"{kind}/{quote(id, safe='')}", headers=_READING)
        return _expect(kind, body)

    async def create_once(self, resource: Resource, key: str) -> Resource:
        kind = resource["resourceType"]
        content = json.dumps(resource | {"identifier": [key_identifier(key)]})
        headers = _WRITING | {"If-None-Exist": f"identifier={KEY_SYSTEM}|{key}"}
        body, reply = await self._http.send("POST", kind, content=content, headers=headers)
        if isinstance(body, dict) and body.get("resourceType") == kind:
            return body
        try:
            return await self.read(kind, id_in(reply.get("location", ""), kind) or "-")
        except Rejected as error:
            raise PmsError("it was created, but cannot be read back") from error

    async def update(self, resource: Resource) -> None:
        """Raises Conflict if it has changed since it was read."""
        version = resource.get("meta", {}).get("versionId")
        if version is None:
            raise Rejected("the server keeps no versions, so a clash could not be detected")
        url = f"{resource['resourceType']}/{quote(resource['id'], safe='')}"
        headers = _WRITING | {"If-Match": f'W/"{version}"'}
        await self._http.send(
            "PUT", url, content=json.dumps(resource, default=float), headers=headers
        )


def _expect(kind: str, body: Any) -> Resource:
    if not isinstance(body, dict) or body.get("resourceType") != kind:
        raise PmsError(f"the reply is not a {kind}")
    return body
