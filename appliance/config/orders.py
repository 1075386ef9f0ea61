"""[orders]: ringing surgeries for repeat prescriptions. Without it, the box never does."""

from typing import Annotated

from pydantic import Field, HttpUrl, model_validator

from appliance.config.clinic import Week
from appliance.config.values import SecretPath, Section, is_loopback

_Number = Annotated[str, Field(coerce_numbers_to_str=True)]
_USUAL_HOURS = dict.fromkeys(
    ("monday", "tuesday", "wednesday", "thursday", "friday"), "10:00-16:00"
)


class Orders(Section):
    surgeries: dict[str, _Number] = Field(min_length=1, max_length=5000)
    callback: _Number
    hours: Week = Field(default=_USUAL_HOURS, validate_default=True)
    dial_prefix: str = Field(default="", pattern=r"^\d{0,4}$", coerce_numbers_to_str=True)
    attempts: int = Field(default=3, ge=1, le=10)
    retry_minutes: int = Field(default=60, ge=1)
    longest_wait_minutes: int = Field(default=20, ge=1, le=40)
    calls_a_day: int = Field(default=50, ge=1)
    webhook_url: HttpUrl | None = None
    webhook_secret_file: SecretPath | None = None

    @model_validator(mode="after")
    def _signs_its_reports(self) -> "Orders":
        if bool(self.webhook_url) != bool(self.webhook_secret_file):
            raise ValueError("webhook_url and webhook_secret_file go together")
        if (url := self.webhook_url) and url.scheme != "https" and not is_loopback(url.host):
            raise ValueError("webhook_url must be https")
        return self

    def check_numbers(self, country: str) -> None:
        from appliance.config import directory

        if not directory.parsed(self.callback, country):
            raise ValueError("orders.callback: give a whole telephone number, with no extension")
        for name, text in self.surgeries.items():
            if not directory.is_ordinary(text, country):
                raise ValueError(
                    f'orders.surgeries."{name}": give one ordinary landline in this country, with'
                    " no extension. Mobile, premium, foreign and short numbers are never dialled"
                )

    def dialled(self, phone: str) -> str:
        from appliance.config import directory

        return self.dial_prefix + directory.national_digits(phone)
