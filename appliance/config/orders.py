"""[orders]: ringing surgeries for repeat prescriptions. Without it, the box never does."""

from typing import Any

import phonenumbers
from phonenumbers import PhoneNumberType
from pydantic import Field, HttpUrl, model_validator

from appliance.config.clinic import Week
from appliance.config.values import SecretPath, Section, is_loopback

_ORDINARY = (
    PhoneNumberType.FIXED_LINE,
    PhoneNumberType.FIXED_LINE_OR_MOBILE,
    PhoneNumberType.TOLL_FREE,
    PhoneNumberType.UAN,
    PhoneNumberType.VOIP,
)
_USUAL_HOURS = dict.fromkeys(
    ("monday", "tuesday", "wednesday", "thursday", "friday"), "10:00-16:00"
)


class Orders(Section):
    surgeries: dict[str, str] = Field(min_length=1, max_length=5000)
    callback: str
    hours: Week = Week.model_validate(_USUAL_HOURS)
    dial_prefix: str = Field(default="", pattern=r"^\d{0,4}$")
    attempts: int = Field(default=3, ge=1, le=10)
    retry_minutes: int = Field(default=60, ge=1)
    longest_wait_minutes: int = Field(default=20, ge=1, le=40)
    calls_a_day: int = Field(default=50, ge=1)
    webhook_url: HttpUrl | None = None
    webhook_secret_file: SecretPath | None = None

    @model_validator(mode="after")
    def _signs_its_reports(self) -> Any:
        if bool(self.webhook_url) != bool(self.webhook_secret_file):
            raise ValueError("webhook_url and webhook_secret_file go together")
        if (url := self.webhook_url) and url.scheme != "https" and not is_loopback(url.host):
            raise ValueError("webhook_url must be https")
        return self

    def check_numbers(self, country: str) -> None:
        if not _parsed(self.callback, country):
            raise ValueError("orders.callback: give a whole telephone number")
        for name, text in self.surgeries.items():
            number = _parsed(text, country)
            is_home = number and phonenumbers.region_code_for_number(number) == country
            if not (number and is_home and phonenumbers.number_type(number) in _ORDINARY):
                raise ValueError(
                    f'orders.surgeries."{name}": give an ordinary landline in this country.'
                    " Mobile, premium, foreign and short numbers are never dialled"
                )

    def dialled(self, phone: str) -> str:
        national = phonenumbers.PhoneNumberFormat.NATIONAL
        written = phonenumbers.format_number(phonenumbers.parse(phone), national)
        return self.dial_prefix + "".join(filter(str.isdigit, written))


def _parsed(text: str, country: str) -> phonenumbers.PhoneNumber | None:
    try:
        number = phonenumbers.parse(text, country)
    except phonenumbers.NumberParseException:
        return None
    return number if phonenumbers.is_valid_number(number) else None
