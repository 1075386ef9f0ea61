"""[console]: the staff's web pages."""

import socket
from pathlib import Path

from pydantic import Field, model_validator

from appliance.config.values import ExistingPath, FilePath, SecretPath, Section, is_loopback


class Console(Section):
    listen: str = "127.0.0.1"
    port: int = Field(default=8443, ge=1, le=65535)
    host_name: str | None = Field(default=None, pattern=r"^[A-Za-z0-9.-]+$")
    certificate_file: ExistingPath | None = None
    key_file: SecretPath | None = None
    own_certificate: FilePath = Field(default=Path("keys/console.pem"), validate_default=True)
    idle_minutes: float = Field(default=15, gt=0, le=480)

    @model_validator(mode="after")
    def _has_both(self) -> "Console":
        if bool(self.certificate_file) != bool(self.key_file):
            raise ValueError("certificate_file and key_file go together")
        return self

    @property
    def is_https(self) -> bool:
        return bool(self.certificate_file) or not is_loopback(self.listen)

    @property
    def host(self) -> str:
        return self.host_name or (socket.getfqdn() if self.listen == "0.0.0.0" else self.listen)

    @property
    def address(self) -> str:
        return f"http{'s' * self.is_https}://{self.host}:{self.port}"
