"""Establishes who the patient is (R9).

Until the details match, the questions depend only on how many have been answered. They are the
same for a stranger, a near match and a patient whose postcode is wrong.
"""

from appliance.clinic.diary import Ability
from appliance.clinic.identity import has_second_detail, identify, split_spelling
from appliance.clinic.patients import HeardName, NewPatient, Patient
from appliance.dialogue.effects import FindPatients
from appliance.dialogue.events import PatientsRead
from appliance.dialogue.graph import Node
from appliance.dialogue.state import Identity
from appliance.dialogue.turn import NeedsPerson, Turn
from appliance.talk.acts import SELF, Act, Answer
from appliance.talk.lines import Phrase
from appliance.talk.reasons import Reason

MOST_NAMES, MOST_BIRTHS, MOST_POSTCODES = 4, 3, 2
MOST_FAILED_LOOKUPS = 9  # In the whole call, so that starting over buys no more guesses.


def take_identity(turn: Turn, act: Act) -> bool:
    state, node = turn.state, turn.state.node
    if _is_someone_else(state.identity, act):
        state.identity = Identity(subject=act.subject)
        for task in state.tasks:
            task.appointments = task.appointment = None
    who = state.identity
    who.subject = who.subject or act.subject
    is_new = act.new_patient
    if node is Node.BEEN_BEFORE and is_new is None and act.answer:
        is_new = act.answer is Answer.NO
    if who.patient is None:
        if is_new is not None:
            who.is_new, who.match = is_new, None
        if act.name:
            _take_name(who, act.name)
        if act.birth_date:
            who.births, who.match = (*who.births, act.birth_date), None
    if act.postcode:
        who.postcodes += (act.postcode,)
    phone = turn.phone_in(act) if node is Node.PHONE else None
    who.phone = phone or who.phone
    told = act.name or act.birth_date or act.postcode or phone or is_new is not None
    return bool(told or (act.subject and (node is Node.WHO or act.subject != SELF)))


def _is_someone_else(who: Identity, act: Act) -> bool:
    has_details = bool(who.names or who.births)
    if act.subject and has_details and act.subject != (who.subject or SELF):
        # "Book me in" while a child's details are being taken is only a manner of speaking.
        return act.subject != SELF or who.patient is not None
    if not isinstance(who.patient, Patient) or not who.patient.birth_date:
        return False
    names = (act.name,) if act.name and len(act.name.words) > 1 else who.names
    births = (act.birth_date or who.patient.birth_date,)
    return bool(act.name or act.birth_date) and not identify([who.patient], names, births).patient


def _take_name(who: Identity, name: HeardName) -> None:
    completes = len(who.names) == len(who.names[0].words) == 1 if who.names else False
    if completes and len(name.words) == 1 and name.words != who.names[0].words:
        who.names = (HeardName(who.names[0].words + name.words, name.spelled),)
    else:
        who.names += (name,)
    who.match = None


def establish(turn: Turn, *, verified: bool) -> bool:
    """True once the patient is known well enough. Otherwise a question or read is under way."""
    who = turn.state.identity
    too_many = (
        len(who.names) > MOST_NAMES
        or len(who.births) > MOST_BIRTHS
        or len(who.postcodes) > MOST_POSTCODES
    )
    if too_many and not (who.verified or (who.patient and not verified)):
        raise _unconfirmed()
    if verified and isinstance(who.patient, NewPatient):
        who.patient, who.match = None, None
    if who.patient is None and not _look_up(turn, verified):
        return False
    record = who.patient or (who.match and who.match.patient)
    if isinstance(record, Patient):
        number, country = turn.state.caller_number, turn.rules.region.country
        who.verified |= has_second_detail(record, number, who.postcodes, country)
    if record and (who.verified or not verified):
        who.patient = record
        if verified and not may_discuss(turn):
            raise NeedsPerson(Reason.PROXY, Phrase.NEEDS_STAFF)
        return True
    if who.is_new and not verified and not (who.match and who.match.needs_staff):
        return _register(turn)
    _try_again(turn, verified)
    return False


def may_discuss(turn: Turn) -> bool:
    """Whether this caller may hear of, or change, the patient's existing appointments."""
    who = turn.state.identity
    if not who.verified or not isinstance(who.patient, Patient):
        return False
    age = who.patient.age(turn.now.date())
    return who.subject in (None, SELF) or (age is not None and age <= turn.rules.proxy_max_age)


def _look_up(turn: Turn, verified: bool) -> bool:
    who = turn.state.identity
    if verified and who.subject is None:
        turn.ask(Node.WHO, Phrase.ASK_WHO)
    elif not who.names:
        turn.ask(Node.NAME, Phrase.ASK_NAME)
    elif len(who.names) == len(who.names[0].words) == 1 and not who.asked_last_name:
        who.asked_last_name = True
        turn.ask(Node.NAME, Phrase.ASK_LAST_NAME)
    elif not who.births:
        turn.ask(Node.BIRTH_DATE, Phrase.ASK_BIRTH_DATE)
    elif who.match is None:
        if turn.state.failed_lookups >= MOST_FAILED_LOOKUPS:
            raise _unconfirmed()
        heard = _family_names(who)
        # Before registering, to catch a patient whose date of birth was misheard.
        families = heard if who.is_new and _spelled_name(who) else ()
        turn.request(Node.FIND_PATIENT, FindPatients(who.births, families, heard))
    else:
        return True
    return False


def _family_names(who: Identity) -> tuple[str, ...]:
    spelled = [name[1].lower()] if (name := _spelled_name(who)) else []
    return tuple(sorted({*spelled, *(each.words[-1] for each in who.names if each.words)}))


def _spelled_name(who: Identity) -> tuple[str, str] | None:
    spoken = next((name.words for name in reversed(who.names) if len(name.words) > 1), ())
    spelled = next((name.spelled for name in reversed(who.names) if name.spelled), None)
    return split_spelling(spoken, spelled) if spelled else None


def on_patients(turn: Turn, found: PatientsRead) -> None:
    who = turn.state.identity
    who.match = identify(found.records, who.names, who.births)
    turn.state.failed_lookups += who.match.patient is None


def _try_again(turn: Turn, verified: bool) -> None:
    who = turn.state.identity
    if verified and not who.postcodes:
        turn.ask(Node.POSTCODE, Phrase.ASK_POSTCODE)
    elif who.match and who.match.needs_staff:
        raise _unconfirmed()
    elif who.patient is None and len(who.names) < 2:
        turn.ask(Node.SPELLING, Phrase.NOT_CONFIRMED, Phrase.ASK_SPELLING)
    elif who.patient is None and len(who.births) < 2:
        turn.ask(Node.BIRTH_DATE, Phrase.ASK_BIRTH_DATE_AGAIN)
    elif verified and len(who.postcodes) < MOST_POSTCODES:
        turn.ask(Node.POSTCODE, Phrase.NOT_CONFIRMED, Phrase.ASK_POSTCODE)
    elif not verified and who.is_new is None:
        turn.ask(Node.BEEN_BEFORE, Phrase.ASK_BEEN_BEFORE)
    elif who.patient is None and len(who.names) < 3:
        turn.ask(Node.NAME, Phrase.ASK_NAME_AGAIN)
    elif who.patient is None and len(who.births) < MOST_BIRTHS:
        turn.ask(Node.BIRTH_DATE, Phrase.ASK_BIRTH_DATE_AGAIN)
    else:
        raise _unconfirmed()


def _register(turn: Turn) -> bool:
    turn.require(Ability.REGISTER)
    who = turn.state.identity
    name, phone = _spelled_name(who), who.phone or turn.state.caller_number
    if name is None:
        turn.ask(Node.SPELLING, Phrase.ASK_SPELLING)
    elif phone is None:
        turn.ask(Node.PHONE, Phrase.ASK_PHONE)
    elif who.match is None or who.match.near:
        raise _unconfirmed()
    else:
        who.patient = NewPatient(*name, who.births[-1], phone)
    return who.patient is not None


def _unconfirmed() -> NeedsPerson:
    return NeedsPerson(Reason.IDENTITY, Phrase.NOT_CONFIRMED)
