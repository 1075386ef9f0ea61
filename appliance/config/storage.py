"""[store], [retention] and [support]: where data is kept, for how long, and who can read it."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from appliance.config.values import FilePath, Section, listed

AgeKeys = Annotated[
    tuple[Annotated[str, Field(pattern=r"^age1[02-9ac-hj-np-z]{58}$")], ...],
    BeforeValidator(listed),
]


class Storage(Section):
    database: FilePath = Field(default=Path("data/clinicline.db"), validate_default=True)
    key_file: FilePath = Field(default=Path("keys/database.key"), validate_default=True)
    backups: FilePath = Field(default=Path("backups"), validate_default=True)
    escrow_to: AgeKeys = ()
    record_audio: bool = False


class Retention(Section):
    """Zero keeps it for ever."""

    calls_days: int = Field(default=365, ge=0, le=36_500)
    audio_days: int = Field(default=30, ge=0, le=36_500)
    backups_days: int = Field(default=14, ge=0, le=36_500)
    diagnostics_days: int = Field(default=30, ge=0, le=36_500)


class Support(Section):
    diagnostics: FilePath = Field(default=Path("diagnostics"), validate_default=True)
    keys: AgeKeys = ()
    listen: str = "127.0.0.1"
    port: int = Field(default=9464, ge=1, le=65535)
