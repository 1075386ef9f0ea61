"""FHIR R4, for servers that store `Slot`s and leave the client to keep them consistent."""
