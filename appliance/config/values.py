"""Kinds of value that several sections share, read as people really type them."""

import ipaddress
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    model_validator,
)


class Section(BaseModel):
    # Deferred, so that each command builds one validator, and not one for every section.
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _plain_keys(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        plain = {re.sub("[- ]", "_", key.strip().lower()): value for key, value in table.items()}
        if len(plain) < len(table):
            raise ValueError("one key is given twice, in different spellings")
        return plain


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("folder", ""), path.expanduser())


def _existing(path: Path) -> Path:
    if not path.exists():
        raise ValueError(f"{path} does not exist")
    return path


def _extension(number: object) -> str:
    if not re.fullmatch(r"[\w*+.-]{1,64}", str(number).strip(), re.ASCII):
        raise ValueError('give an extension as the PBX knows it, such as "100"')
    return str(number).strip()


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address((host or "").strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
FilePath = Annotated[Path, AfterValidator(_beside_config)]
ExistingPath = Annotated[FilePath, AfterValidator(_existing)]
# Not checked until it is read: under systemd, only the running service can see its secrets.
SecretPath = FilePath
Extension = Annotated[str, BeforeValidator(_extension)]
