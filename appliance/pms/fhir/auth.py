"""Basic or SMART authentication. A bearer token is only a header."""

import httpx

from appliance.config.secrets import read_secret
from appliance.pms.context import Context
from appliance.pms.fhir.settings import FhirSettings


def auth_for(settings: FhirSettings, context: Context) -> httpx.Auth | None:
    if settings.smart:
        from appliance.pms.fhir.smart import BackendService  # Its libraries are slow to load.

        return BackendService(settings, settings.smart, context)
    if settings.username and settings.password_file:
        return httpx.BasicAuth(settings.username, read_secret(settings.password_file))
    return None
