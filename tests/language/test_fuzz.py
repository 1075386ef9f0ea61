"""Every parser, on what each pack's own patterns match: no crash, and no impossible value."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from re import _parser

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from appliance.clinic.diary import Catalogue
from appliance.language.birth_date import OLDEST_AGE
from appliance.language.identify import Requests, written_in
from appliance.language.menus import MenuReader
from appliance.language.numbers import Numbers
from appliance.language.pack import languages, load_pack
from appliance.language.reader import Reader
from appliance.language.references import LONGEST, References
from appliance.language.text import Normaliser
from appliance.language.when import MOST_DAYS
from appliance.talk.expectation import Ask, Expectation

SEEDED = settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
NOW = datetime(2027, 3, 10, 9, 30, tzinfo=UTC)
EDGES = (NOW, NOW.replace(2028, 2, 29, 23, 50), NOW.replace(2027, 12, 31), NOW.replace(2027, 1, 31))
ODD = (
    *("0", "00", "0th", "31th", "99", "24:30", "25:00", "9:75", "0/0", "2/30", "13/13/13", "1800"),
    *(
        "12/31/9999",
        "1/1/0001",
        "9999",
        "9" * 30,
        ",",
        ".",
        "?",
        "-",
        "#",
        "²",
        "٣",
        "\u0130",
        "\0",
    ),
)
CLASSES = {"CATEGORY_DIGIT": "00112345678999", "CATEGORY_SPACE": " "}


def matching(parsed, random):
    """Words that fit a parsed pattern, but for what it says must not be there."""
    said = ""
    for operator, value in parsed:
        match operator.name:
            case "LITERAL":
                said += chr(value)
            case "RANGE":
                said += chr(random.randint(*value))
            case "CATEGORY":
                said += random.choice(CLASSES.get(value.name, "aeo"))
            case "IN":
                said += matching([random.choice(value)], random)
            case "BRANCH":
                said += matching(random.choice(value[1]), random)
            case "ASSERT" if random.random() < 0.5:  # Or else the next pattern may supply them.
                said += matching(value[1], random)
            case "SUBPATTERN":
                said += matching(value[3], random)
            case "MAX_REPEAT" | "MIN_REPEAT":
                count = random.randint(value[0], min(value[1], value[0] + 3))
                said += "".join(matching(value[2], random) for _ in range(count))
    return said


def strings(data):
    if isinstance(data, dict | list):
        return [s for v in (data.values() if isinstance(data, dict) else data) for s in strings(v)]
    return [data]


@cache
def grammar(pack, *, orders=False):
    """Groups of patterns, of which each is as likely as any other."""
    when, words = pack.when, pack.words
    groups = [
        *(when[table] for table in ("days", "days", "times", "times", "context")),
        [when["context"][link] for link in when["context"] if link.endswith("_link")],
        [part["say"] for part in when["day_parts"]],
        [pack.phrases["names"][key] for key in ("born", "date", "postcode", "lead_in")],
        [pack.phrases[key] for key in ("intents", "picks", "language_requests")],
        [Numbers(pack).words, words["months"], list(words["repeats"]), r"\d{1,4}"],
        [words["letters"], list(words["other_language_names"]), "[A-Z]-?"],
    ]
    if orders:
        menu = pack.orders["menu"]
        groups[:-2] = [menu["key"], menu["topics"], menu["described_first"], pack.orders["symbols"]]
    groups.append(list(map(re.escape, ODD)))
    return [[_parser.parse(pack.compile(each).pattern) for each in strings(g)] for g in groups]


def utterance(groups, random):
    count = random.randint(1, 6)
    return " ".join(matching(random.choice(random.choice(groups)), random) for _ in range(count))


def utterances(pack, *, orders=False):
    groups = grammar(pack, orders=orders)
    return (
        st.randoms(use_true_random=True).map(lambda random: utterance(groups, random)) | st.text()
    )


@cache
def reader_of(pack):
    return Reader(pack, Catalogue(), {})


def check(act, now):
    today = now.date()
    if act.birth_date:
        assert today.year - OLDEST_AGE <= act.birth_date.year and act.birth_date <= today
    assert re.fullmatch("[0-9]*", act.digits or "")
    assert re.fullmatch("[A-Z0-9]{0,9}", act.postcode or "")
    assert not act.name or all((*act.name.words, *act.name.spelled))
    for when in filter(None, (act.when, act.old_when)):
        assert list(when.days) == sorted(set(when.days)), "days out of order"
        assert len(when.days) <= MOST_DAYS, "too many days"
        assert all(abs(day - today) < timedelta(200 * 366) for day in when.days), "far day"
        assert not (when.bad_date and when.days)
        assert when.latest is None or (when.earliest or time(0)) < when.latest, "no hours"


@pytest.mark.parametrize("language", languages())
@SEEDED
@given(data=st.data(), now=st.sampled_from(EDGES))
def test_no_answer_to_any_question_gives_an_impossible_value(language, data, now):
    pack = load_pack(language)
    said = data.draw(utterances(pack))
    for asks in Ask:
        check(reader_of(pack).read(said, Expectation(asks, (now,)), now).act, now)
    assert written_in(said) in (None, *languages())
    assert re.fullmatch("[a-z]{2,3}", requests().asked_for(said, at_the_start=True) or "en")


requests = cache(Requests)


@SEEDED
@given(said=utterances(load_pack("en"), orders=True))
def test_a_menu_gives_only_keys_and_a_reference_only_its_characters(said):
    pack = load_pack("en")
    for option in MenuReader(pack).options(Normaliser(pack)(said)):
        assert re.fullmatch("[0-9*#]+", option.key) if option.key else option.topic
    assert re.fullmatch(rf"\S{{0,{LONGEST}}}", References(pack).read(said) or "")


def when_in(said, language="en"):
    act = reader_of(load_pack(language)).read(said, Expectation(Ask.WHEN), NOW).act
    check(act, NOW)
    return act.when


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("said", ["25:00", "25.15", "25-10", "25 15", "9.75", "24:30", "1.2.3.4"])
def test_no_part_of_an_impossible_time_is_taken_for_one(language, said):
    when = when_in(said, language)
    assert when is None or when.at is None


@pytest.mark.parametrize(("language", "said"), [("fr", "9h75"), ("de", "25 Uhr 15")])
def test_nor_is_part_of_one_with_a_word_in_it(language, said):
    assert when_in(said, language) is None


@pytest.mark.parametrize("said", ["after 12/31/9999", "1/1/0001", "13 am", "in the next 0 hours"])
def test_what_no_diary_has_is_marked(said):
    assert when_in(said).bad_date


@pytest.mark.parametrize(
    ("said", "earliest", "latest"),
    [
        ("after five and before seven", time(17), time(19)),
        ("before eleven but after six", time(6), time(11)),
        ("after 5 pm, no, before 2 pm", None, time(14)),
        ("from 5 pm to midnight", time(17), None),
        ("10.30-11.30", time(10, 30), time(11, 30)),
    ],
)
def test_hours_never_end_before_they_start(said, earliest, latest):
    when = when_in(said)
    assert (when.days, when.earliest, when.latest) == ((), earliest, latest)


@pytest.mark.parametrize("said", ["à Noël", "Noël 2027"])
def test_a_name_may_depend_on_the_words_around_it(said):
    assert when_in(said, "fr").days == (date(2027, 12, 25),)


def test_a_list_of_days_is_bounded():
    assert len(when_in("in april or in may or in june or in july").days) == MOST_DAYS
