"""The demo clinic's FHIR R4 server. Like any plain FHIR store, it knows nothing of scheduling."""

import json
import uuid
from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import parse_qsl

import httpx

from appliance.pms.fhir.rest import Resource
from appliance.sandbox.fhir_search import matching

_DEFAULT_PAGE = 1000


def _reply(status: int, resource: Resource, **headers: str) -> httpx.Response:
    if "meta" in resource:
        headers["ETag"] = f'W/"{resource["meta"]["versionId"]}"'
    headers["Content-Type"] = "application/fhir+json"
    return httpx.Response(status, content=json.dumps(resource), headers=headers)


def _problem(status: int, code: str) -> httpx.Response:
    issue = {"severity": "error", "code": code}
    return _reply(status, {"resourceType": "OperationOutcome", "issue": [issue]})


class FhirServer:
    def __init__(self, records: Iterable[Resource]) -> None:
        self.tables = defaultdict[str, dict[str, Resource]](dict)
        for record in records:
            self.put(record)

    def copy(self) -> "FhirServer":
        """Cheap, because a resource is replaced and never changed in place."""
        twin = FhirServer(())
        twin.tables.update({kind: dict(table) for kind, table in self.tables.items()})
        return twin

    def put(self, resource: Resource) -> Resource:
        table = self.tables[resource["resourceType"]]
        earlier = table.get(resource["id"])
        version = int(earlier["meta"]["versionId"]) + 1 if earlier else 1
        table[resource["id"]] = resource | {"meta": {"versionId": str(version)}}
        return table[resource["id"]]

    def handle(self, request: httpx.Request) -> httpx.Response:
        try:
            match request.method, request.url.path.strip("/").split("/"):
                case "GET", ["fhir", "metadata"]:
                    facts = {"status": "active", "kind": "instance", "fhirVersion": "4.0.1"}
                    return _reply(200, {"resourceType": "CapabilityStatement", **facts})
                case ("GET", ["fhir", kind]) | ("POST", ["fhir", kind, "_search"]):
                    return self._search(kind, request)
                case "GET", ["fhir", kind, id] if id in self.tables[kind]:
                    return _reply(200, self.tables[kind][id])
                case "POST", ["fhir", kind]:
                    return self._create(kind, request)
                case "PUT", ["fhir", kind, id]:
                    return self._update(kind, id, request)
                case _:
                    return _problem(404, "not-found")
        except (ValueError, KeyError, TypeError):
            return _problem(400, "invalid")

    def _search(self, kind: str, request: httpx.Request) -> httpx.Response:
        criteria = [*request.url.params.multi_items(), *parse_qsl(request.content.decode())]
        found, options = matching(self.tables[kind].values(), criteria), dict(criteria)
        offset = int(options.get("_offset", 0))
        end = offset + int(options.get("_count", _DEFAULT_PAGE))
        bundle: Resource = {"resourceType": "Bundle", "type": "searchset", "total": len(found)}
        if page := found[offset:end]:
            bundle["entry"] = [{"resource": each} for each in page]
        if page and end < len(found):
            query = httpx.QueryParams(tuple(criteria)).set("_offset", end)
            following = request.url.copy_with(path=f"/fhir/{kind}", params=query)
            bundle["link"] = [{"relation": "next", "url": str(following)}]
        return _reply(200, bundle)

    def _create(self, kind: str, request: httpx.Request) -> httpx.Response:
        condition = parse_qsl(request.headers.get("If-None-Exist", ""))
        if condition and (existing := matching(self.tables[kind].values(), condition)):
            return _reply(200, existing[0])
        stored = self.put(_body(kind, request) | {"id": uuid.uuid4().hex[:12]})
        return _reply(201, stored, Location=f"{kind}/{stored['id']}/_history/1")

    def _update(self, kind: str, id: str, request: httpx.Request) -> httpx.Response:
        earlier, expected = self.tables[kind].get(id), request.headers.get("If-Match")
        if expected and (not earlier or expected != f'W/"{earlier["meta"]["versionId"]}"'):
            return _problem(412, "conflict")
        return _reply(200 if earlier else 201, self.put(_body(kind, request) | {"id": id}))


def _body(kind: str, request: httpx.Request) -> Resource:
    resource: Resource = json.loads(request.content)
    if resource["resourceType"] != kind:
        raise ValueError(kind)
    return resource
