"""The nodes of the conversation: what each asks, and the only work it may request (R7)."""

from dataclasses import dataclass
from enum import StrEnum, auto

from appliance.dialogue import effects
from appliance.talk.expectation import Ask


class Node(StrEnum):
    START = auto()
    INTENT = auto()
    CHECK_INTENT = auto()
    SERVICE = auto()
    DAY = auto()
    READ_SLOTS = auto()
    OFFER = auto()
    CLINICIAN = auto()
    WHO = auto()
    NAME = auto()
    SPELLING = auto()
    BIRTH_DATE = auto()
    POSTCODE = auto()
    BEEN_BEFORE = auto()
    PHONE = auto()
    FIND_PATIENT = auto()
    READ_APPOINTMENTS = auto()
    WHICH_APPOINTMENT = auto()
    READ_BACK = auto()
    CHANGE = auto()
    WRITE = auto()
    READ_TERMS = auto()
    READ_COVER = auto()
    READ_DOCUMENTS = auto()
    OFFER_PERSON = auto()
    TRANSFER = auto()
    MESSAGE = auto()
    SAME_NUMBER = auto()
    CALLBACK = auto()
    CHECK_CALLBACK = auto()
    SAVE_MESSAGE = auto()
    END = auto()


@dataclass(frozen=True)
class Spec:
    asks: Ask | None = None
    requests: type | None = None
    only_from: Node | None = None
    most_visits: int = 4  # Within one task. More means that the call is going in circles.


GRAPH = {
    Node.START: Spec(),
    Node.INTENT: Spec(Ask.INTENT, most_visits=5),
    Node.CHECK_INTENT: Spec(Ask.YES_NO),
    Node.SERVICE: Spec(Ask.SERVICE),
    Node.DAY: Spec(Ask.WHEN),
    Node.READ_SLOTS: Spec(requests=effects.ReadSlots),
    Node.OFFER: Spec(Ask.WHEN, most_visits=7),
    Node.CLINICIAN: Spec(Ask.CLINICIAN),
    Node.WHO: Spec(Ask.PATIENT),
    Node.NAME: Spec(Ask.NAME, most_visits=5),
    Node.SPELLING: Spec(Ask.SPELLING),
    Node.BIRTH_DATE: Spec(Ask.BIRTH_DATE, most_visits=6),
    Node.POSTCODE: Spec(Ask.POSTCODE),
    Node.BEEN_BEFORE: Spec(Ask.YES_NO),
    Node.PHONE: Spec(Ask.PHONE),
    Node.FIND_PATIENT: Spec(requests=effects.FindPatients),
    Node.READ_APPOINTMENTS: Spec(requests=effects.ReadAppointments),
    Node.WHICH_APPOINTMENT: Spec(Ask.WHEN),
    Node.READ_BACK: Spec(Ask.YES_NO, most_visits=5),
    Node.CHANGE: Spec(Ask.WHEN),
    Node.WRITE: Spec(requests=effects.Write, only_from=Node.READ_BACK),
    Node.READ_TERMS: Spec(requests=effects.ReadTerms),
    Node.READ_COVER: Spec(requests=effects.ReadCover),
    Node.READ_DOCUMENTS: Spec(requests=effects.ReadDocuments),
    Node.OFFER_PERSON: Spec(Ask.YES_NO, most_visits=3),
    Node.TRANSFER: Spec(requests=effects.Transfer),
    Node.MESSAGE: Spec(Ask.MESSAGE),
    Node.SAME_NUMBER: Spec(Ask.YES_NO),
    Node.CALLBACK: Spec(Ask.PHONE),
    Node.CHECK_CALLBACK: Spec(Ask.YES_NO),
    Node.SAVE_MESSAGE: Spec(requests=effects.Save),
    Node.END: Spec(),
}


class WiringError(Exception):
    """A flow tried something that its node does not declare."""
