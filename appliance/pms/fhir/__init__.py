"""FHIR R4, in each of its three ways of booking."""
