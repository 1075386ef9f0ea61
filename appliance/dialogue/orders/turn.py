"""The five nodes, what each may do (R7), and one step in the making.

No effect names a job: the runtime binds that. The only way to CLOSE is through RECORD.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto

from appliance.clinic.medicines import Ending, ItemOutcome, Order, Result
from appliance.dialogue.effects import Say
from appliance.dialogue.graph import WiringError
from appliance.talk.expectation import Ask, Expectation
from appliance.talk.lines import Line
from appliance.talk.remarks import Option


class Node(StrEnum):
    MENU = auto()
    INTRODUCE = auto()
    ORDER = auto()
    RECORD = auto()
    CLOSE = auto()


@dataclass(frozen=True)
class Press:
    key: str


@dataclass(frozen=True)
class Journal:
    """Stores the outcomes so far. The next item is spoken only once that is done."""

    items: tuple[ItemOutcome, ...]


@dataclass(frozen=True)
class Record:
    result: Result


Effect = Say | Press | Journal | Record

TOOLS: dict[Node, tuple[type, ...]] = {
    Node.MENU: (Say, Press),
    Node.INTRODUCE: (Say,),
    Node.ORDER: (Say, Journal),
    Node.RECORD: (Record,),
    Node.CLOSE: (Say,),
}
EDGES = {
    Node.MENU: (Node.INTRODUCE, Node.RECORD),
    Node.INTRODUCE: (Node.MENU, Node.ORDER, Node.RECORD),
    Node.ORDER: (Node.MENU, Node.INTRODUCE, Node.RECORD),
    Node.RECORD: (Node.CLOSE,),
    Node.CLOSE: (Node.RECORD,),  # For "oh wait", said during the goodbye.
}


class Stage(StrEnum):
    """What the ORDER node is asking."""

    PATIENT = auto()
    ITEM = auto()
    SPELLING = auto()
    SAY_IT_BACK = auto()
    REFERENCE = auto()
    CHECK_REFERENCE = auto()


@dataclass(frozen=True)
class Setting:
    order: Order
    provider: str
    callback: str
    longest_wait: timedelta
    records_audio: bool = False


@dataclass
class State:
    items: tuple[ItemOutcome, ...]
    waiting_since: datetime
    node: Node = Node.MENU
    stage: Stage = Stage.PATIENT
    item: int = -1  # The latest that was journalled.
    item_heard: int = -1
    options: tuple[Option, ...] = ()
    chosen: tuple[tuple[tuple[Option, ...], Option], ...] = ()  # Each menu, and what was chosen.
    offers: int = 0  # Options heard since the last choice, repeats included.
    prompts: int = 0  # Requests for a key that could not be made out, since any word of a queue.
    silences: int = 0
    misses: int = 0
    turns: int = 0
    on_hold: bool = False
    heard_voicemail: bool = False
    was_asked: bool = False
    disclosed: bool = False
    spelled_name: bool = False
    amount_in_doubt: bool = False
    reference: str | None = None
    reference_tries: int = 0
    has_doubt: bool = False
    result: Result | None = None
    pending: tuple[Line, ...] = ()
    last_say: Say | None = None
    question_heard: bool = False  # Whether the last question was played to its end.
    is_working: bool = False

    @property
    def focus(self) -> int:
        """The item that a remark is about. Until one has been heard whole, it is the one before."""
        is_ahead = self.stage is Stage.ITEM and self.item_heard < self.item
        return max(0, self.item - is_ahead)


@dataclass
class Turn:
    setting: Setting
    state: State
    now: datetime
    effects: list[Effect] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.state = replace(self.state)

    def enter(self, node: Node) -> None:
        state = self.state
        if node is not state.node and node not in EDGES[state.node]:
            raise WiringError(f"{node} cannot follow {state.node}")
        state.node, state.misses, state.silences, state.on_hold = node, 0, 0, False
        state.is_working = False

    def use(self, effect: Effect) -> None:
        if not isinstance(effect, TOOLS[self.state.node]):
            raise WiringError(f"{self.state.node} may not {type(effect).__name__}")
        self.state.is_working = isinstance(effect, Journal | Record)
        self.effects.append(effect)

    def say(self, *lines: Line) -> None:
        self.state.pending += tuple(line for line in lines if line not in self.state.pending)

    def ask(self, asks: Ask | None, *lines: Line) -> None:
        state = self.state
        self.say(*lines)
        state.last_say = Say(state.pending, Expectation(asks) if asks else None)
        state.pending, state.question_heard = (), False
        self.use(state.last_say)

    def set_outcome(self, item: int, outcome: ItemOutcome) -> None:
        items = self.state.items
        self.state.items = (*items[:item], outcome, *items[item + 1 :])

    def record(self, ending: Ending, *farewell: Line, reference: str | None = None) -> None:
        state = self.state
        self.say(*farewell)
        self.enter(Node.RECORD)
        state.result = Result(ending, state.items, reference, state.has_doubt)
        self.use(Record(state.result))
