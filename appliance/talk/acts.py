"""What one utterance means. An utterance can do several things, so an act has many fields."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto

from appliance.clinic.diary import Clinician, Service, Site
from appliance.clinic.patients import HeardName
from appliance.clinic.when import When
from appliance.talk.expectation import Ask
from appliance.talk.remarks import Remark

SELF = "self"


class Answer(StrEnum):
    YES = auto()
    YES_TO_DETAILS = auto()  # "Yes, Friday": consent only if the details are the ones read back.
    QUALIFIED = auto()
    NO = auto()


class Intent(StrEnum):
    BOOK = auto()
    MOVE = auto()
    CANCEL = auto()
    LOOKUP = auto()
    PRICE = auto()
    INSURANCE = auto()
    SERVICES = auto()
    QUESTION = auto()
    MESSAGE = auto()


DIARY_INTENTS = frozenset({Intent.BOOK, Intent.MOVE, Intent.CANCEL})


class Control(StrEnum):
    REPEAT = auto()
    SLOWER = auto()
    WAIT = auto()
    START_OVER = auto()
    NEVER_MIND = auto()
    ROBOT = auto()
    HELP = auto()
    HELLO = auto()
    GOODBYE = auto()
    LANGUAGE = auto()


class Urgency(StrEnum):
    EMERGENCY = auto()
    SELF_HARM = auto()
    CLINICAL = auto()


class Route(StrEnum):
    """Callers who go straight to a person."""

    PERSON = auto()
    PROFESSIONAL = auto()
    RELAY = auto()
    RESULTS = auto()
    REFILL = auto()
    COMPLAINT = auto()
    NO_TRANSCRIPTION = auto()
    BENEFITS = auto()
    LANGUAGE = auto()


class Pick(StrEnum):
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()
    FOURTH = auto()
    FIFTH = auto()
    MIDDLE = auto()
    LAST = auto()
    ANY = auto()
    DESCRIBED = auto()  # "The morning one": `when` says which.
    OTHER = auto()
    EARLIER = auto()
    LATER = auto()
    OTHER_DAY = auto()


class Tier(StrEnum):
    PHRASES = auto()
    EMBEDDING = auto()
    LLM = auto()
    KEYPAD = auto()


@dataclass(frozen=True)
class Act:
    text: str = ""
    urgency: Urgency | None = None
    route: Route | None = None
    control: Control | None = None
    answer: Answer | None = None
    intent: Intent | None = None
    aside: Intent | None = None  # Something asked as well: "book a cleaning, and how much is it?"
    question: str = ""
    services: tuple[Service, ...] = ()
    similar_services: tuple[Service, ...] = ()  # What was said fits each of these.
    clinician: Clinician | None = None
    not_clinician: Clinician | None = None
    unknown_clinician: bool = False
    site: Site | None = None
    when: When | None = None
    old_when: When | None = None  # The appointment meant in "move Tuesday's to Friday".
    pick: Pick | None = None
    subject: str | None = None  # Who it is for: SELF, or a word such as "son".
    new_patient: bool | None = None
    name: HeardName | None = None
    birth_date: date | None = None
    digits: str | None = None
    postcode: str | None = None
    wrong: Ask | None = None  # "The name is wrong."
    remark: Remark | None = None  # On a call to a surgery.
    language: str | None = None  # The one that it was surely in, or that it asked for.
    translated: bool = False  # `text` is a model's English for it, and only its urgency is read.
    backchannel: bool = False  # "Mm-hm", "okay": may only mean "I am listening".
    thanks: bool = False
    unfinished: bool = False
    tier: Tier = Tier.PHRASES

    @property
    def is_emergency(self) -> bool:
        return self.urgency in (Urgency.EMERGENCY, Urgency.SELF_HARM)

    @property
    def is_courtesy(self) -> bool:
        """Only "yes", "perfect" or "thank you"."""
        is_polite = self.answer is Answer.YES or (self.thanks and self.answer is None)
        return is_polite and replace(self, answer=None, thanks=False).is_empty

    @property
    def is_empty(self) -> bool:
        return self == Act(
            self.text, language=self.language, unfinished=self.unfinished, tier=self.tier
        )
