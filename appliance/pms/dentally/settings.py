"""Dentally has no appointment types, so the practice says what each service is."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, HttpUrl

from appliance.config.pms import Pms
from appliance.config.values import SecretPath, Section, listed

# A practice may add reasons of its own, but whether those can be written is not documented.
Reason = Literal[
    "Exam",
    "Scale & Polish",
    "Exam + Scale & Polish",
    "Continuing Treatment",
    "Emergency",
    "Review",
    "Other",
]


def _in_any_case(reason: object) -> object:
    typed = " ".join(str(reason).lower().split()).replace(" and ", " & ")
    return next((each for each in get_args(Reason) if each.lower() == typed), reason)


class DentallyService(Section):
    reason: Annotated[Reason, BeforeValidator(_in_any_case)]
    minutes: int = Field(ge=5, le=480)
    by: Annotated[tuple[str, ...], BeforeValidator(listed)] = ("Dentist",)
    treatment_code: str | None = None


class DentallySettings(Pms):
    url: HttpUrl = HttpUrl("https://api.dentally.co")
    token_file: SecretPath
    services: dict[str, DentallyService] = Field(min_length=1)
    price_plan: str | None = None
    new_patient: dict[str, Any] = Field(default_factory=dict)
