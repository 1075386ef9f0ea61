"""[pms] for a FHIR server."""

from typing import Annotated, Literal

from pydantic import Field, HttpUrl, model_validator

from appliance.config.pms import Pms
from appliance.config.values import Lower, SecretPath, Section

_SCOPE = " ".join(
    [f"system/{kind}.crus" for kind in ("Appointment", "Patient", "Slot")]
    + [
        f"system/{kind}.rs"
        for kind in (
            "ChargeItemDefinition",
            "Coverage",
            "HealthcareService",
            "Location",
            "Practitioner",
            "PractitionerRole",
            "Schedule",
        )
    ]
)


class Smart(Section):
    client_id: str
    key_id: str
    key_file: SecretPath
    scope: str = _SCOPE


class FhirSettings(Pms):
    url: HttpUrl
    booking: Annotated[Literal["slots", "server", "ihe", "medplum", "none"], Lower] = "slots"
    requests_per_minute: int = Field(default=1200, ge=10)
    token_file: SecretPath | None = None
    username: str | None = None
    password_file: SecretPath | None = None
    smart: Smart | None = None
    token_url: HttpUrl | None = None

    @model_validator(mode="after")
    def _signs_in_one_way(self) -> "FhirSettings":
        if bool(self.username) != bool(self.password_file):
            raise ValueError("username and password_file go together")
        if sum(map(bool, (self.token_file, self.username, self.smart))) > 1:
            raise ValueError("give only one of token_file, username and [pms.smart]")
        return self
