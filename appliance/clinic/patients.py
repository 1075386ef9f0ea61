"""Patients, as the PMS holds them and as callers name them."""

from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta


@dataclass(frozen=True)
class Patient:
    id: str
    given: tuple[str, ...]
    family: str
    birth_date: date | None
    phones: tuple[str, ...] = ()
    postcodes: tuple[str, ...] = ()
    bookable: bool = True  # False for an inactive, merged or deceased record.

    @property
    def name(self) -> str:
        return " ".join((*self.given[:1], self.family))

    def age(self, today: date) -> int | None:
        return relativedelta(today, self.birth_date).years if self.birth_date else None


@dataclass(frozen=True)
class NewPatient:
    given: str
    family: str
    birth_date: date
    phone: str

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}"


@dataclass(frozen=True)
class HeardName:
    """One attempt at a name. `spelled` holds each unbroken run of letters, in lower case."""

    words: tuple[str, ...] = ()
    spelled: tuple[str, ...] = ()
