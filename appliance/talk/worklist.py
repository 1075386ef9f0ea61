"""What staff are told about a call that needs them."""

from dataclasses import dataclass

from appliance.talk.acts import Intent
from appliance.talk.reasons import Reason


@dataclass(frozen=True)
class Item:
    """A later item with the same call and reason replaces the earlier one."""

    reason: Reason
    wants: Intent | None = None
    patient_id: str | None = None
    patient_name: str | None = None
    verified: bool = False
    callback: str | None = None
    message: str | None = None
    language: str | None = None  # Unless it is the home language.
