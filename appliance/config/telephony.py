"""[sip] and [handoff]: the PBX, and the only destinations that are ever dialled."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, IPvAnyNetwork, model_validator

from appliance.config.values import (
    ExistingPath,
    Extension,
    FilePath,
    Lower,
    SecretPath,
    Section,
    listed,
)
from appliance.talk.reasons import URGENT, Reason


def _host(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9.-]+(:\d{1,5})?", text):
        raise ValueError('give only a host and any port, like "pbx.example.org:5061"')
    return text


Host = Annotated[str, AfterValidator(_host)]
_CLINICAL = URGENT | {Reason.CLINICAL, Reason.RESULTS, Reason.REFILL, Reason.PROFESSIONAL}


class Sip(Section):
    pbx: Host | None = None
    transport: Annotated[Literal["tls", "tcp", "udp"], Lower] = "tls"
    listen: str = "0.0.0.0"
    port: int | None = Field(default=None, ge=1, le=65535)
    rtp_port: int = Field(default=40000, ge=0, le=65000)
    extension: Extension = "clinicline"
    auth_id: str | None = None
    password_file: SecretPath | None = None
    domain: Host | None = None
    proxy: Host | None = None
    ca_file: ExistingPath | None = None
    also_from: Annotated[tuple[IPvAnyNetwork, ...], BeforeValidator(listed)] = ()
    pause_file: FilePath = Field(default=Path("paused"), validate_default=True)
    max_calls: int = Field(default=4, ge=1, le=30)

    @model_validator(mode="after")
    def _can_be_called(self) -> "Sip":
        if self.pbx is None and (self.password_file or not self.also_from):
            raise ValueError('name the PBX, as in pbx = "pbx.example.org"')
        # The box has no certificate, so over TLS calls come only down the connection that it opens.
        if self.transport == "tls" and not self.password_file:
            raise ValueError(
                "over TLS the box must register to get calls: give a password_file, "
                'or for an IP trunk set transport = "tcp" or "udp"'
            )
        return self


class Target(Section):
    extension: Extension
    blind: bool = False

    @model_validator(mode="before")
    @classmethod
    def _bare_extension(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"extension": given}


Targets = Annotated[tuple[Target, ...], BeforeValidator(listed), Field(max_length=5)]


class Handoff(Section):
    reception: Annotated[Targets, Field(min_length=1)]
    clinical: Targets = ()
    after_hours: Targets = ()
    routes: dict[Annotated[Reason, Lower], Targets] = Field(default_factory=dict)
    on_call: Extension | None = None
    claim_seconds: float = Field(default=90, ge=1, le=3600)
    ring_seconds: float = Field(default=20, ge=1, le=120)

    def targets(self, reason: Reason, *, after_hours: bool) -> tuple[Target, ...]:
        if after_hours and self.after_hours:
            return self.after_hours
        first = self.routes.get(reason) or (self.clinical if reason in _CLINICAL else ())
        return tuple(dict.fromkeys((*first, *self.reception)))
