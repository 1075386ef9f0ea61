"""[pms]: the keys that every system shares. Each adapter's `Settings` adds its own."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, HttpUrl, ValidationInfo, model_validator

from appliance.config.values import ExistingPath, Lower, Section, is_loopback

ADAPTERS = "clinicline.pms"


class Pms(Section):
    kind: Annotated[str, Lower] = "fhir"
    ca_file: ExistingPath | None = None
    plain_http_host: str | None = None
    share: float = Field(default=1, gt=0, le=1)

    @model_validator(mode="after")
    def _is_private(self) -> "Pms":
        for url in (value for _, value in self if isinstance(value, HttpUrl)):
            host = (url.host or "").strip("[]")
            if url.scheme == "http" and host != self.plain_http_host and not is_loopback(host):
                raise ValueError(
                    f'use an https url, or accept the risk: plain_http_host = "{host}"'
                )
            if url.password or url.username:
                raise ValueError("take the credentials out of the url, and put them in a file")
        return self


@cache
def adapter_class(kind: str) -> Any:
    from importlib.metadata import entry_points

    installed = entry_points(group=ADAPTERS)
    for each in installed:
        if each.name == kind.replace("_", "-").replace(" ", "-"):
            return each.load()
    raise ValueError(f"kind must be one of: {', '.join(sorted(installed.names))}")


def _of_its_kind(table: Any, info: ValidationInfo) -> Any:
    if not isinstance(table, dict):
        return table
    if not (info.context or {}).get("with_pms", True):
        return Pms.model_construct()
    kind = next((value for key, value in table.items() if key.lower() == "kind"), "fhir")
    settings = adapter_class(str(kind).strip().lower()).Settings
    return settings.model_validate(table, context=info.context)


AnyPms = Annotated[Pms, BeforeValidator(_of_its_kind)]
