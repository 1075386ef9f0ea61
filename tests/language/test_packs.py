import shutil
from decimal import Decimal

import pytest
import yaml

from appliance.audit.rules import _sums_in, _times_in
from appliance.clinic.diary import Evidence, Money
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.language.check import faults_in
from appliance.language.identify import Requests, written_in
from appliance.language.pack import PACKS, Pack, languages, load_pack
from appliance.language.reader import Reader
from appliance.language.render import Renderer
from appliance.sandbox.practice import CATALOGUE
from appliance.talk import lines
from appliance.talk.acts import Answer
from appliance.talk.expectation import Ask, Expectation

READERS = {language: Reader(load_pack(language), CATALOGUE, {}) for language in languages()}


def read(language, text, asks):
    return READERS[language].read(text, Expectation(asks, consent=True), MONDAY_MORNING).act


@pytest.mark.parametrize("language", languages())
def test_a_shipped_pack_is_whole(language):
    assert faults_in(load_pack(language)) == []


@pytest.mark.parametrize(
    ("file", "path", "value", "fault"),
    [
        ("lines", ("lines", "Booked"), None, "lines.lines.Booked is missing"),
        ("lines", ("lines", "Emergency"), "Llame ya.", "lacks the hole {emergency_number}"),
        ("lines", ("lines", "goodbye"), "Adiós, {nombre}.", "unknown hole {nombre}"),
        ("lines", ("lines", "goodbye"), "Adiós {", "broken hole"),
        ("urgency", ("emergency", "stroke"), None, "urgency.emergency.stroke is missing"),
        ("urgency", ("emergency", "fits"), [], "urgency.emergency.fits is empty"),
        ("urgency", ("emergency", "fits"), ["patatus"], "samples.fits is not taken as emergency"),
        ("phrases", ("intents", "book"), ["(cita"], "a pattern is not valid"),
        ("phrases", ("intents", "book"), ["<nada>"], "'nada', which is not defined"),
    ],
)
def test_a_damaged_pack_fails_its_check(tmp_path, file, path, value, fault):
    folder = shutil.copytree(PACKS / "es", tmp_path / "es")
    data = yaml.safe_load((folder / f"{file}.yaml").read_text())
    data[path[0]][path[1]] = value
    (folder / f"{file}.yaml").write_text(yaml.safe_dump(data, sort_keys=False))
    assert fault in "\n".join(faults_in(Pack(folder, "US")))


@pytest.mark.parametrize(
    ("language", "text", "day", "clock"),
    [
        ("es", "mañana por la mañana a las nueve menos cuarto", "03-02", "08:45"),
        ("es", "el veintitrés de marzo a la una y media", "03-23", "13:30"),
        ("fr", "vendredi à quinze heures trente", "03-05", "15:30"),
        ("fr", "le premier avril à onze heures moins le quart", "04-01", "10:45"),
        ("de", "übermorgen um halb drei", "03-03", "14:30"),
        ("de", "am einundzwanzigsten April um viertel vor zehn", "04-21", "09:45"),
    ],
)
def test_a_day_and_a_time(language, text, day, clock):
    when = read(language, text, Ask.WHEN).when
    assert ([f"{each:%m-%d}" for each in when.days], f"{when.at.value:%H:%M}") == ([day], clock)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "el veintiuno de agosto de mil novecientos setenta y siete"),
        ("fr", "le vingt et un août mille neuf cent soixante-dix-sept"),
        ("de", "einundzwanzigster August neunzehnhundertsiebenundsiebzig"),
    ],
)
def test_a_birth_date_in_words(language, text):
    assert str(read(language, text, Ask.BIRTH_DATE).birth_date) == "1977-08-21"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Yes, that is going to be difficult for me"),
        ("es", "Sí, eso va a ser complicado para mí"),
        *(("es", t) for t in ("Sí, pero más tarde", "Si mi hija puede", "Creo que sí", "Así no")),
        *(("es", t) for t in ("No está bien", "Sí, bueno, no", "¿Seguro?", "Claro que no")),
        *(("fr", t) for t in ("Oui, mais plus tard", "Je crois que oui", "C'est pas bon")),
        *(("de", t) for t in ("Ja, aber später", "Ich glaube schon", "Das passt nicht", "Jein")),
    ],
)
def test_a_doubtful_yes_is_not_consent(language, text):
    assert read(language, text, Ask.YES_NO).answer not in (Answer.YES, Answer.YES_TO_DETAILS)


def test_a_refused_range_rules_out_every_day_in_it():
    when = read("en", "I can't do Tuesday to Thursday", Ask.WHEN).when
    assert (when.days, sorted(day.day for day in when.not_days)) == ((), [2, 3, 4])


@pytest.mark.parametrize("country", ["US", "CA", "GB", "IE"])
@pytest.mark.parametrize("language", languages())
def test_the_audit_can_read_what_a_pack_says(language, country):
    renderer = Renderer(load_pack(f"{language}-{country}"), CATALOGUE)
    price = Evidence(
        Money(Decimal("1250.50"), {"GB": "GBP", "IE": "EUR"}.get(country, "USD")), 1, MONDAY_MORNING
    )
    words = " ".join(renderer.clauses(lines.Price(CATALOGUE.services[0], price)))
    assert list(_sums_in(words)) == [price.value.amount]
    assert (15, 45) in _times_in(" ".join(renderer.clauses_ahead(MONDAY_MORNING.date())))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Buenos días, quiero pedir una cita", "es"),
        ("Bonjour, je voudrais un rendez-vous", "fr"),
        ("Guten Tag, ich brauche einen Termin", "de"),
        ("I'd like an appointment for Maria de la Cruz", "en"),
        ("Maria de la Cruz", None),
        ("no", None),
        ("Hola", None),
    ],
)
def test_the_language_of_some_words(text, language):
    assert written_in(text) == language


@pytest.mark.parametrize(
    ("text", "at_the_start", "language"),
    [
        ("Spanish, please", True, "es"),
        ("¿Habla español?", False, "es"),
        ("Do you speak Mandarin?", False, "zh"),
        ("I need a Polish interpreter", False, "pl"),
        ("In English, please", False, "en"),
        ("French", False, None),
        ("It's for Dawn French", True, None),
        ("A scale and polish please", True, None),
        ("Does any dentist there speak German?", True, None),
        ("No hablo inglés", True, None),
    ],
)
def test_a_request_for_a_language(text, at_the_start, language):
    assert Requests().asked_for(text, at_the_start=at_the_start) == language
