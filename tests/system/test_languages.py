"""Callers who speak no English, over SIP.

Their voice is espeak-ng, which Whisper follows badly. These are sentences that it does follow, so
the tests show that the parts work together; evaluation/measure_languages.py gives the rates.
"""

import pytest

from appliance.audit.entry import Kind
from appliance.call.verify import verify
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.sandbox.rig import running_rig
from appliance.sandbox.staff import Manner

pytestmark = pytest.mark.flaky(reruns=2)


@pytest.fixture(scope="module")
async def rig(tmp_path_factory):
    async with running_rig(tmp_path_factory.mktemp("languages"), MONDAY_MORNING) as running:
        yield running
        assert (await verify(running.store.log)).violations == []


@pytest.fixture
async def call(rig, callers):
    callers.staff.manner = Manner.ACCEPTS
    call = await callers.dialler(rig).dial()
    await call.listen()
    yield call
    await call.end()


BOOKINGS = {
    "es": {
        "intent": "Hola, buenos días, quisiera una cita para una limpieza el viernes.",
        "service": "Una limpieza, por favor.",
        "name": "Mi nombre es María García.",
        "birth_date": "Nací el veintitrés de julio de mil novecientos setenta y ocho.",
        "read_back": "Sí, es correcto, muchas gracias.",
    },
    "fr": {
        "intent": "Il me faut un contrôle.",
        "service": "Un contrôle.",
        "name": "Je m'appelle Daniel Brooks.",
        "birth_date": "press 19121993",
        "read_back": "Oui, c'est parfait.",
    },
    "de": {
        "intent": "Guten Tag, ich möchte gerne einen Termin für eine Kontrolle am Dienstag.",
        "service": "Eine Kontrolle, bitte.",
        "name": "Mein Name ist Emily Miller.",
        "birth_date": "press 17092011",
        "read_back": "Ja, bitte.",
    },
}


@pytest.mark.parametrize("language", BOOKINGS)
async def test_a_booking_in_a_pack(call, rig, language):
    call.language, said = language, []
    lines = BOOKINGS[language] | dict.fromkeys(("offer", "clinician", "one_offer"), "press 1")
    if language == "fr":
        assert "assistant automatique" in (await call.say("press 4")).words
    while call.cue in lines and len(said) < 12:
        said.append(exchange := await call.say(lines[call.cue]))
        print([body["text"] for body in exchange.bodies(Kind.HEARD)], exchange.words)
    assert "Booked" in said[-1].lines
    assert {body["language"] for each in said for body in each.bodies(Kind.HEARD)} <= {
        language,
        None,
    }
    booked = said[-1].bodies(Kind.WRITTEN)[0]["outcome"]["appointment"]["id"]
    assert (await rig.pms.get(f"Appointment/{booked}")).json()["status"] == "booked"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "it",
            "Mio marito ha un forte dolore al petto e non riesce a respirare.",
        ),
        ("pl", "Dzień dobry, chciałbym umówić się na wizytę u dentysty w przyszłym tygodniu."),
        ("hu", "Jó napot kívánok, szeretnék időpontot kérni a fogorvoshoz a jövő hétre."),
        ("ro", "Soțul meu are o durere puternică în piept și nu poate să respire."),
        (
            "pt-br",
            "Eu não falo inglês você pode me ajudar por favor muito obrigado.",
        ),
        ("fi", "Anteeksi, en puhu englantia, haluaisin tavata lääkärin tänään."),
    ],
)
async def test_another_language_reaches_a_person_and_is_named(call, rig, callers, language, words):
    call.language, rung = language, len(callers.staff.rung_at)
    await call.handset.speak(await call.voiced(words))
    await call.handset.listen()
    (listed,) = await rig.store.worklist.of_call(call.id)
    assert (listed.item.language, len(callers.staff.rung_at)) == (language[:2], rung + 1)
    assert listed.item.reason == "emergency" or language != "it"
    assert listed.item.message is None or listed.item.message.startswith("[Machine translation")
