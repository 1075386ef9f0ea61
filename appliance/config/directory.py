"""Telephone numbers in the directory of surgeries. Only a box that orders needs to load this."""

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType

_ORDINARY = (
    PhoneNumberType.FIXED_LINE,
    PhoneNumberType.FIXED_LINE_OR_MOBILE,
    PhoneNumberType.TOLL_FREE,
    PhoneNumberType.UAN,
    PhoneNumberType.VOIP,
)


def _number(text: str, country: str) -> PhoneNumber | None:
    try:
        number = phonenumbers.parse(text, country)
    except phonenumbers.NumberParseException:
        return None
    return number if phonenumbers.is_valid_number(number) and not number.extension else None


def parsed(text: str, country: str) -> str | None:
    """In E.164. None for one with an extension, which would be neither dialled nor spoken."""
    number = _number(text, country)
    return phonenumbers.format_number(number, PhoneNumberFormat.E164) if number else None


def is_ordinary(text: str, country: str) -> bool:
    return (
        (number := _number(text, country)) is not None
        and phonenumbers.region_code_for_number(number) == country
        and phonenumbers.number_type(number) in _ORDINARY
    )


def national_digits(phone: str) -> str:
    written = phonenumbers.format_number(phonenumbers.parse(phone), PhoneNumberFormat.NATIONAL)
    return "".join(filter(str.isdigit, written))
