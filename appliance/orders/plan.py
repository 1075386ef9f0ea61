"""Reads a care plan, and keeps only the patient's identity, the surgery and the medicines.

A plan whose shape is not wholly known is refused. Messages name the place, and never a value.
"""

import json
import re
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any

from anyascii import anyascii
from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from appliance.clinic.medicines import Medicine, Order, Resident, Surgery
from appliance.config import directory
from appliance.config.orders import Orders
from appliance.config.values import Section
from appliance.errors import UserError
from appliance.files import read_at_most

LARGEST_BYTES, MOST_MEDICINES, _MOST_FIELDS = 5_000_000, 30, 100
_NUMBER_AS_TEXT = BeforeValidator(  # A spreadsheet exports 28 as 28.0.
    lambda value: str(value).removesuffix(".0") if type(value) in (int, float) else value
)
_BLANK_IS_NONE = BeforeValidator(
    lambda value: value.strip() or None if type(value) is str else value
)
_ONE_LINE = BeforeValidator(lambda value: " ".join(value.split()) if type(value) is str else value)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]00:00[:.0]*(?:Z|[+-][\d:]+)?)?")
_ELSEWHEN = (datetime(2000, 1, 1), datetime(2001, 2, 2))  # noqa: DTZ001 - only their dates count

Dropped = Annotated[Any, Field(description="Accepted, and neither stored nor spoken.")]
Words = Annotated[str, Field(pattern=r"^\w[\w .,'’/()%+&#-]*$", max_length=160), _ONE_LINE]  # noqa: RUF001
Amount = Annotated[Words, Field(pattern=r"^\d[\w .,/()%+-]*$", max_length=40), _NUMBER_AS_TEXT]
Code = Annotated[Words, _NUMBER_AS_TEXT]


class _Part(Section):
    model_config = ConfigDict(hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _has_few_fields(cls, table: Any) -> Any:
        if isinstance(table, dict) and len(table) > _MOST_FIELDS:
            raise ValueError(f"it has more than the limit of {_MOST_FIELDS} fields")
        return table


class PlanPatient(_Part):
    name: Words
    date_of_birth: date
    id: Annotated[Code | None, _BLANK_IS_NONE] = None
    address: Annotated[Words | None, _BLANK_IS_NONE] = None
    health_number: Annotated[Code | None, _BLANK_IS_NONE] = None
    phone: Dropped = None

    @field_validator("date_of_birth", mode="before")
    @classmethod
    def _only_one_reading(cls, text: object) -> date:
        if year_first := _YEAR_FIRST.fullmatch(str(text).strip()):
            return date(*map(int, year_first.groups()))
        from dateutil import parser

        readings = set()
        with suppress(ValueError, OverflowError):
            readings = {
                parser.parse(str(text)[:40], dayfirst=first, default=default).date()
                for first, default in zip((True, False), _ELSEWHEN, strict=True)
            }
        if not readings:
            raise ValueError("it is not a date: write it year first, like 1941-03-09")
        if len(readings) != 1 or not re.search(r"\d{4}", str(text)):
            raise ValueError("it could be more than one date: write it year first, like 1941-03-09")
        return readings.pop()


class PlanSurgery(_Part):
    name: Words
    phone: str = Field(max_length=40)
    address: Dropped = None
    doctor: Dropped = None


class PlanMedicine(_Part):
    name: Words
    strength: Amount
    quantity: Amount
    directions: Dropped = None

    @field_validator("strength", "quantity")
    @classmethod
    def _is_one_amount(cls, amount: str) -> str:
        if re.search(r"\d,(?!\d{3}(?!\d))\d|\b0,\d", amount):
            raise ValueError("a decimal comma would be misheard: write a point, like 2.5 mg")
        if not re.search(r"[1-9]", amount):
            raise ValueError("it cannot be zero")
        return amount


class CarePlan(_Part):
    """A care plan, as Clinicline takes it."""

    patient: PlanPatient
    surgery: PlanSurgery
    medications: list[PlanMedicine] = Field(min_length=1, max_length=MOST_MEDICINES)
    profile: Dropped = None
    health_status: Dropped = None
    visits: Dropped = None
    family: Dropped = None
    pharmacy: Dropped = None


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        raise ValueError("one key is given twice in the same place")
    return table


def read_plan(path: Path, settings: Orders, country: str) -> Order:
    content = read_at_most(path, LARGEST_BYTES)
    try:
        plan = CarePlan.model_validate(json.loads(content, object_pairs_hook=_once_each))
    except ValidationError as error:
        places = (_explain(each["loc"], each["type"], each["msg"]) for each in error.errors()[:20])
        raise UserError(
            "\n  ".join([f"{path} is not a care plan that we know:", *places])
        ) from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {error}.") from None
    medicines = tuple(Medicine(m.name, m.strength, m.quantity) for m in plan.medications)
    seen = [(_plain(m.name), m.strength.lower().replace(" ", "")) for m in medicines]
    if twice := [at for at, each in enumerate(seen) if each in seen[:at]]:
        raise UserError(f"{path}: medications[{twice[0]}] is listed twice.")
    who = plan.patient
    resident = Resident(who.name, who.date_of_birth, who.id, who.address, who.health_number)
    return Order(resident, _listed(plan.surgery, settings, country, path), medicines)


def _explain(place: tuple[int | str, ...], kind: str, message: str) -> str:
    where = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place)
    meanings = {
        "extra_forbidden": "there is no such field",
        "missing": "this is required",
        "string_type": "give text",
        "model_type": "give one JSON object",
        "string_pattern_mismatch": "give plain words; a strength or quantity starts with a digit",
    }
    return f"{where[1:] or 'the plan'}: {meanings.get(kind, message.removeprefix('Value error, '))}"


def _listed(surgery: PlanSurgery, settings: Orders, country: str, path: Path) -> Surgery:
    """Both the name and the number must be the directory's."""
    phone, theirs = directory.parsed(surgery.phone, country), _plain(surgery.name)
    listed = {name: text for name, text in settings.surgeries.items() if _plain(name) == theirs}
    for name, text in listed.items():
        if phone and directory.parsed(text, country) == phone:
            return Surgery(name, phone)
    if listed:
        raise UserError(f"{path}: surgery.phone: orders.surgeries gives it another number.")
    raise UserError(f"{path}: surgery.name: no entry in orders.surgeries has this name.")


def _plain(name: str) -> str:
    """Digits count: B1 is not B12."""
    return re.sub(r"^the |[^a-z0-9]", "", anyascii(name).lower().replace("&", "and"))
