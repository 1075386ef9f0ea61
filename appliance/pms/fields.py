"""Values from PMS fields. What some system wrote for "nothing" is absent, never a value."""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal

import phonenumbers

from appliance.clinic.diary import Money

_LONGEST = 120
_NOTHING = re.compile(
    r"|none|null|undefined|unknown|n/a|-+"
    r"|(?-i:nil|nan|NaN)"  # Nil and Nan are given names.
    r"|.*(\{\{.*\}\}|\$\{.*\}|<\|.*\|>|\[/?inst\]).*|<.*>",
    re.IGNORECASE,
)


def text_of(*candidates: object) -> str | None:
    """The first that is a real value."""
    return next(iter(texts_of(*candidates)), None)


def texts_of(*candidates: object) -> tuple[str, ...]:
    texts = (" ".join(each[:_LONGEST].split()) for each in candidates if isinstance(each, str))
    return tuple(text for text in texts if not _NOTHING.fullmatch(text))


def words_of(*candidates: object) -> tuple[str, ...]:
    return tuple(" ".join(texts_of(*candidates)).split())


def date_of(text: object) -> date | None:
    with suppress(ValueError):  # It may be only a year or a month.
        born = date.fromisoformat(str(text))
        return born if born != date.min else None
    return None


def money_of(amount: object, country: str) -> Money | None:
    """Zero is what many systems hold for a price that nobody has entered."""
    from babel.numbers import get_territory_currencies  # Slow to load.

    with suppress(ArithmeticError):
        if (value := Decimal(str(amount))).is_finite() and value > 0:
            return Money(value, get_territory_currencies(country)[0])
    return None


def national(phone: str) -> tuple[str, bool]:
    """A number as staff would type it, and whether it may be a mobile."""
    parsed = phonenumbers.parse(phone)
    is_landline = phonenumbers.number_type(parsed) == phonenumbers.PhoneNumberType.FIXED_LINE
    text = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL)
    return text, not is_landline
