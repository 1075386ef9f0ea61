"""One step of the dialogue in the making. Flows speak and act only through it."""

from datetime import datetime, timedelta
from typing import Any

from appliance.clinic.diary import Ability, Evidence
from appliance.clinic.identity import e164
from appliance.clinic.patients import Patient
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.dialogue.effects import (
    Effect,
    Finish,
    Note,
    Outcome,
    Read,
    Request,
    Save,
    Say,
    Transfer,
    Write,
)
from appliance.dialogue.graph import GRAPH, Node, WiringError
from appliance.dialogue.state import Setting, State, Task
from appliance.talk.acts import Act
from appliance.talk.expectation import Expectation
from appliance.talk.lines import Line, Phrase
from appliance.talk.reasons import URGENT, Reason
from appliance.talk.worklist import Item

# Evidence may be 30 s old when it is spoken; the rest is left for the words that come before it.
FRESH_FOR = timedelta(seconds=15)


class NeedsPerson(Exception):
    """Raised anywhere in a flow to give the call to a person, saying why."""

    def __init__(self, reason: Reason, *lines: Line) -> None:
        self.reason, self.lines = reason, lines


class Turn:
    def __init__(self, setting: Setting, state: State, now: datetime) -> None:
        self.setting, self.rules, self.now = setting, setting.rules, now
        self.state = state.copy()
        self.effects: list[Effect] = []

    @property
    def task(self) -> Task:
        return self.state.tasks[-1]

    @property
    def notice(self) -> tuple[Line, ...]:
        """It counts as heard only once its last line has been."""
        return (Phrase.RECORDED, Phrase.NOTICE) if self.rules.records_audio else (Phrase.NOTICE,)

    @property
    def has_pack(self) -> bool:
        return self.state.language in self.rules.languages

    def is_fresh(self, evidence: Evidence[Any]) -> bool:
        return self.now - evidence.at <= FRESH_FOR

    def require(self, *abilities: Ability) -> None:
        """What the practice's system cannot do is for a person."""
        if self.setting.catalogue and self.setting.catalogue.lacks.intersection(abilities):
            raise NeedsPerson(Reason.STAFF_ONLY, Phrase.NEEDS_STAFF)

    def phone_in(self, act: Act) -> str | None:
        return e164(act.digits or "", self.rules.region.country)

    def say(self, *lines: Line) -> None:
        """Holds lines back until the reply is whole, so that a turn has one reply."""
        self.state.pending += tuple(line for line in lines if line not in self.state.pending)

    def ask(self, node: Node, *lines: Line, offers: tuple[datetime, ...] = ()) -> None:
        spec = GRAPH[node]
        if spec.asks is None:
            raise WiringError(f"{node} asks nothing")
        self.state.visits[node] += 1
        if self.state.visits[node] > spec.most_visits:
            self.state.pending = ()
            raise NeedsPerson(Reason.CIRCLES, Phrase.TROUBLE)
        self._enter(node)
        self.state.question = lines[-1]
        names = (name.words for name in self.state.identity.names if len(name.words) > 1)
        letters = max((len("".join(words)) for words in names), default=0)
        self.state.expectation = Expectation(spec.asks, offers, node is Node.READ_BACK, letters)
        self.speak(*lines, expectation=self.state.expectation)

    def speak(self, *lines: Line, expectation: Expectation | None = None) -> None:
        state = self.state
        lines = (*state.pending, *lines)
        if not (state.notice_heard or Phrase.NOTICE in lines or state.reason in URGENT):
            lines = (*self.notice, *lines)
        language = state.language if self.has_pack else HOME_LANGUAGE
        state.pending, state.last_say = (), Say(lines, expectation, language)
        self.effects.append(state.last_say)

    def request(self, node: Node, work: Read | Write | Save | Transfer) -> None:
        if type(work) is not GRAPH[node].requests:
            raise WiringError(f"{node} may not request {type(work).__name__}")
        self._enter(node)
        self.state.requests += 1
        self.state.awaited = self.state.requests
        self.effects.append(Request(self.state.requests, work))

    def finish_task(self) -> None:
        self.state.tasks.pop()
        self.state.visits.clear()
        self.state.finished_a_task = True

    def item(self, reason: Reason) -> Item:
        state, patient = self.state, self.state.identity.patient
        messages = [task for task in state.tasks if task.message is not None]
        heard_name = " ".join(word for name in state.identity.names[:1] for word in name.words)
        words = [*state.foreign_words, *(task.message for task in messages[-1:])]
        return Item(
            reason,
            wants=state.tasks[0].intent if state.tasks else None,
            patient_id=patient.id if isinstance(patient, Patient) else None,
            patient_name=patient.name if patient else heard_name.title() or None,
            verified=state.identity.verified,
            callback=(messages and messages[-1].callback) or state.caller_number,
            message=" ".join(dict.fromkeys(filter(None, words))) or None,
            language=None if state.language == HOME_LANGUAGE else state.language,
        )

    def note(self, reason: Reason) -> None:
        self.effects.append(Note(self.item(reason)))

    def end(self, *lines: Line) -> None:
        """The one way out of a call, so that every call records an outcome."""
        self._enter(Node.END)
        if lines:
            self.speak(*lines)
        self.state.outcome = self.state.outcome or Outcome.ENDED
        self.effects.append(Finish(self.state.outcome))

    def _enter(self, node: Node) -> None:
        if GRAPH[node].only_from not in (None, self.state.node):
            raise WiringError(f"{node} cannot follow {self.state.node}")
        self.state.node, self.state.awaited, self.state.details_heard = node, None, False
