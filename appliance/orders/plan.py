"""Reads a care plan, and keeps only the patient's identity, the surgery and the medicines.

A plan whose shape is not wholly known is refused. Messages name the place, and never a value.
"""

import json
import re
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any

from dateutil import parser
from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, field_validator

from appliance.clinic import names
from appliance.clinic.identity import e164
from appliance.clinic.medicines import Medicine, Order, Resident, Surgery
from appliance.config.orders import Orders
from appliance.config.values import Section
from appliance.errors import UserError

LARGEST_BYTES, MOST_MEDICINES = 5_000_000, 30
_NUMBER_AS_TEXT = BeforeValidator(lambda value: str(value) if type(value) is int else value)
_ONE_LINE = BeforeValidator(lambda value: " ".join(value.split()) if type(value) is str else value)
_ELSEWHEN = (datetime(2000, 1, 1), datetime(2001, 2, 2))  # noqa: DTZ001 - only their dates count

Dropped = Annotated[Any, Field(description="Accepted, and neither stored nor spoken.")]
Words = Annotated[str, Field(pattern=r"^\w[\w .,'’/()%+&-]*$", max_length=160), _ONE_LINE]  # noqa: RUF001
Amount = Annotated[Words, Field(pattern=r"^\d[\w .,/()%+-]*$", max_length=40), _NUMBER_AS_TEXT]
Code = Annotated[Words, _NUMBER_AS_TEXT]


class _Part(Section):
    model_config = ConfigDict(hide_input_in_errors=True)


class PlanPatient(_Part):
    name: Words
    date_of_birth: date
    id: Code | None = None
    address: Words | None = None
    health_number: Code | None = None
    phone: Dropped = None

    @field_validator("date_of_birth", mode="before")
    @classmethod
    def _only_one_reading(cls, text: object) -> date:
        if year_first := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", str(text).strip()):
            return date(*map(int, year_first.groups()))
        readings = set()
        with suppress(ValueError, OverflowError):
            readings = {
                parser.parse(str(text)[:40], dayfirst=first, default=default).date()
                for first, default in zip((True, False), _ELSEWHEN, strict=True)
            }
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
    if path.stat().st_size > LARGEST_BYTES:
        raise UserError(f"{path} is larger than the limit of {LARGEST_BYTES:,} bytes.")
    try:
        plan = CarePlan.model_validate(json.loads(path.read_bytes(), object_pairs_hook=_once_each))
    except ValidationError as error:
        places = (_explain(each["loc"], each["type"], each["msg"]) for each in error.errors()[:20])
        raise UserError(
            "\n  ".join([f"{path} is not a care plan that we know:", *places])
        ) from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {error}.") from None
    medicines = tuple(Medicine(m.name, m.strength, m.quantity) for m in plan.medications)
    seen = [(names.letters(m.name), m.strength.lower().replace(" ", "")) for m in medicines]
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
        "string_pattern_mismatch": "give plain words; a strength or quantity starts with a digit",
    }
    return f"{where[1:] or 'the plan'}: {meanings.get(kind, message.removeprefix('Value error, '))}"


def _listed(surgery: PlanSurgery, settings: Orders, country: str, path: Path) -> Surgery:
    """Both the name and the number must be the directory's."""
    phone = e164(surgery.phone, country)
    for name, number in settings.surgeries.items():
        if phone and e164(number, country) == phone:
            ours, theirs = (
                names.letters(re.sub(r"(?i)^the ", "", n)) for n in (name, surgery.name)
            )
            if ours == theirs:
                return Surgery(name, phone)
    raise UserError(f"{path}: surgery: no entry in orders.surgeries has this name and number.")
