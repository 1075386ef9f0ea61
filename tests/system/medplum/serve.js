// Puts Medplum's FHIR router, with validation on, behind a loopback port, and prints the port.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

globalThis.WebSocket ??= class {}; // Only named at import, and missing before Node 22.
const medplum = await import("@medplum/core");
const { readJson } = await import("@medplum/definitions");
const { FhirRouter, MemoryRepository } = await import("@medplum/fhir-router");

medplum.indexStructureDefinitionBundle(readJson("fhir/r4/profiles-types.json"));
medplum.indexStructureDefinitionBundle(readJson("fhir/r4/profiles-resources.json"));
medplum.indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));

const router = new FhirRouter();
let repository = new MemoryRepository();

async function route(incoming) {
  const { method, headers } = incoming;
  const [url, sent] = [incoming.url.replace(/^\/fhir\/?/, ""), await text(incoming)];
  if (method === "DELETE" && url === "") {
    repository = new MemoryRepository();
    return [medplum.allOk];
  }
  const isForm = headers["content-type"]?.includes("form");
  const body = isForm ? Object.fromEntries(new URLSearchParams(sent)) : sent && JSON.parse(sent);
  if (body && !isForm) medplum.validateResource(body);
  const request = { method, url, headers, body, pathname: "", params: {}, query: {} };
  return router.handleRequest(request, repository);
}

const listener = createServer(async (incoming, reply) => {
  const failed = (error) => [medplum.normalizeOperationOutcome(error)];
  const [outcome, result = outcome] = await route(incoming).catch(failed);
  reply.writeHead(medplum.getStatus(outcome), { "Content-Type": "application/fhir+json" });
  reply.end(JSON.stringify(result));
});
listener.listen(0, "127.0.0.1", () => console.log(listener.address().port));
