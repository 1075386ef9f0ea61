"""What the dialogue remembers. Only `Turn` changes it, and only on its own copy."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from appliance.clinic.diary import Appointment, Catalogue, Clinician, Evidence, Service, Site, Slot
from appliance.clinic.identity import Match
from appliance.clinic.patients import HeardName, NewPatient, Patient
from appliance.clinic.rules import HOME_LANGUAGE, Rules
from appliance.clinic.when import When
from appliance.dialogue.effects import Outcome, ReadSlots, Say
from appliance.dialogue.graph import Node
from appliance.talk.acts import Act, Intent
from appliance.talk.expectation import Expectation
from appliance.talk.lines import Line
from appliance.talk.reasons import Reason


@dataclass(frozen=True)
class Setting:
    """`catalogue` is None while the diary is out of reach."""

    rules: Rules
    catalogue: Catalogue | None
    offers_at_once: int


@dataclass
class Task:
    intent: Intent
    turns: int = 0
    question: str = ""
    service: Service | None = None
    similar_services: tuple[Service, ...] = ()
    site: Site | None = None
    clinician: Clinician | None = None
    not_clinician: Clinician | None = None
    any_clinician: bool = False
    clinician_is_for_time: bool = False  # Chosen for one time only, so a new time clears it.
    wish: When = field(default_factory=When)
    passed: frozenset[datetime] = frozenset()
    reading: ReadSlots | None = None
    widened_to: date | None = None  # The wish found nothing, and the search has got this far.
    offers: tuple[Evidence[Slot], ...] = ()
    asked_clinician: bool = False
    slot: Evidence[Slot] | None = None
    reference: When | None = None
    appointments: tuple[Evidence[Appointment], ...] | None = None
    appointment: Evidence[Appointment] | None = None
    made_in_this_call: bool = False
    message: str | None = None
    callback: str | None = None
    callback_tries: int = 0
    callback_settled: bool = False


@dataclass
class Identity:
    subject: str | None = None
    is_new: bool | None = None
    names: tuple[HeardName, ...] = ()
    asked_last_name: bool = False
    births: tuple[date, ...] = ()
    postcodes: tuple[str, ...] = ()
    phone: str | None = None
    match: Match | None = None  # None until the latest details have been looked up.
    patient: Patient | NewPatient | None = None
    verified: bool = False


@dataclass
class State:
    node: Node = Node.START
    tasks: list[Task] = field(default_factory=list)  # The last is current; the others wait.
    identity: Identity = field(default_factory=Identity)
    caller_number: str | None = None
    language: str = HOME_LANGUAGE  # The caller's, which the clinic may have no pack for.
    knows_language: bool = False
    foreign_words: tuple[str, ...] = ()  # What was said in such a language, for staff.
    outcome: Outcome | None = None
    reason: Reason | None = None  # Why the call is, or was, being handed off.
    transfers: int = 0
    awaited: int | None = None
    requests: int = 0
    pending: tuple[Line, ...] = ()  # To be said before the next question.
    last_say: Say | None = None
    question: Line | None = None
    expectation: Expectation | None = None
    notice_heard: bool = False
    details_heard: bool = False
    held_act: Act | None = None  # An LLM's proposal, or what was said during a write.
    last_service: Service | None = None
    just_booked: Evidence[Appointment] | None = None
    slow: bool = False
    misses: int = 0
    turns: int = 0
    visits: Counter[Node] = field(default_factory=Counter)
    bookings: int = 0
    failed_lookups: int = 0
    finished_a_task: bool = False

    def copy(self) -> "State":
        return replace(
            self,
            tasks=[replace(task) for task in self.tasks],
            identity=replace(self.identity),
            visits=self.visits.copy(),
        )
