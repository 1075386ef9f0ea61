"""The three writes, and how one can end.

A write takes its slot only as evidence, so there is no way to write a bare time (R2).
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from appliance.clinic.diary import Appointment, Evidence, Slot
from appliance.clinic.patients import NewPatient, Patient


@dataclass(frozen=True)
class Book:
    slot: Evidence[Slot]
    patient: Patient | NewPatient


@dataclass(frozen=True)
class Move:
    slot: Evidence[Slot]
    patient: Patient
    appointment: Evidence[Appointment]


@dataclass(frozen=True)
class Cancel:
    patient: Patient
    appointment: Evidence[Appointment]


Change = Book | Move | Cancel


@dataclass(frozen=True)
class Receipt:
    """The PMS's acknowledgement. Only a finished write makes one (R3)."""

    key: str
    appointment: Appointment
    patient: Patient


class Refusal(StrEnum):
    TAKEN = auto()
    DEPOSIT_REQUIRED = auto()
    NOT_WRITTEN = auto()
    UNKNOWN = auto()  # The PMS may hold all or part of the change.
