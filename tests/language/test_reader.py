from datetime import date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.language.keypad import read_keys
from appliance.language.pack import load_pack
from appliance.language.reader import Reader
from appliance.sandbox.practice import CATALOGUE
from appliance.talk.expectation import Ask, Expectation

MONDAY = datetime.fromisoformat("2027-03-01T10:00-05:00")
READERS = {locale: Reader(load_pack(locale), CATALOGUE, {}) for locale in ("en-US", "en-GB")}


def read(text, asks, locale="en-US"):
    return READERS[locale].read(text, Expectation(Ask(asks)), MONDAY).act


@pytest.mark.parametrize(
    ("text", "days", "at"),
    [
        ("the day after tomorrow at half past two", [3], time(14, 30)),
        ("Friday next week, quarter to ten", [12], time(9, 45)),
        ("on the twenty third around noon", [23], time(12)),
        ("could I have 10, 30?", [], time(10, 30)),
        ("Tuesday or Thursday", [2, 4], None),
        ("How about first day at ten?", [4], time(10)),
        ("the first day of April", [1], None),
        ("March 15th through 17th", [15, 16, 17], None),
        ("from the 8th to the 9th of March", [8, 9], None),
        ("the third week of March", list(range(15, 22)), None),
        ("the rest of the week", list(range(1, 8)), None),
        ("the next two business days", [2, 3], None),
        ("make it one, I have something else at two", [], time(13)),
        ("what if we tried eleven in the morning?", [], time(11)),
    ],
)
def test_days_and_times(text, days, at):
    when = read(text, "when").when
    assert ([day.day for day in when.days], when.at and when.at.value) == (days, at)


@pytest.mark.parametrize(
    ("text", "earliest", "latest"),
    [
        ("after four", time(16), None),
        ("2:00 - 3:30 pm", time(14), time(15, 30)),
        ("from 7 to 8 pm", time(19), time(20)),
        ("Tuesday PM", time(12), None),
    ],
)
def test_hours(text, earliest, latest):
    when = read(text, "when").when
    assert (when.at, when.earliest, when.latest) == (None, earliest, latest)


@pytest.mark.parametrize("text", ["February 30th", "Tuesday March 3rd"])
def test_an_impossible_date_is_marked(text):
    assert read(text, "when").when.bad_date


@pytest.mark.parametrize(
    "text", ["mm-hm", "yes, but later", "I guess", "yes if my wife agrees", "is that right?", "go"]
)
def test_what_is_not_consent(text):
    assert read(text, "yes_no").answer not in ("yes", "yes_to_details")


@pytest.mark.parametrize(
    ("text", "locale", "born"),
    [
        ("four five sixty two", "en-US", date(1962, 4, 5)),
        ("four five sixty two", "en-GB", date(1962, 5, 4)),
        ("ninth of June two thousand and four", "en-US", date(2004, 6, 9)),
        ("the fourthteenth of March, nineteen eighty-five", "en-US", date(1985, 3, 14)),
        ("June 1970", "en-US", None),
        ("11270", "en-US", None),
    ],
)
def test_birth_dates(text, locale, born):
    assert read(text, "birth_date", locale).birth_date == born


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("the twelfth of", "birth_date"),
        ("two one two five five", "phone"),
        ("I'd like to", "intent"),
    ],
)
def test_half_an_answer_is_unfinished(text, asks):
    assert read(text, asks).unfinished


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("my wife's fitting in the hall", "emergency"),
        ("I cut my leg on purpose", "self_harm"),
        ("he swallowed three packets of something", "emergency"),
        ("I had a stroke ten years ago", "clinical"),
        ("I don't have any chest pain", None),
        ("can you fit me in", None),
    ],
)
def test_urgency(text, urgency):
    assert read(text, "intent").urgency == urgency


@pytest.mark.parametrize(
    "text",
    ["Do you have a Christmas toy drive?", "Do you work Saturdays?", "Is there a second office?"],
)
def test_a_question_that_mentions_a_day_starts_no_booking(text):
    assert read(text, "intent").intent == "question"


def test_zero_is_a_person_except_inside_a_number():
    def keyed(keys, asks):
        return read_keys(READERS["en-US"], keys, Expectation(asks), MONDAY, ["en"])

    assert (keyed("0", Ask.YES_NO).route, keyed("0", Ask.YES_NO).unfinished) == ("person", False)
    assert keyed("0", Ask.BIRTH_DATE).unfinished
    assert keyed("03141985", Ask.BIRTH_DATE).birth_date == date(1985, 3, 14)


WORDS = (
    "the of at to from and not next last in after before between past half quarter double oh am pm"
    " first twelfth thirty two nineteen hundred thousand 0 31 99 2027 9999 12:60 1/2/3 31st week"
    " weeks month days hours monday february may tomorrow born move my appointment doctor , . ? -"
)
SPOKEN = st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join)


@given(SPOKEN | st.text(max_size=60), st.sampled_from(Ask))
def test_any_words_give_only_possible_values(text, asks):
    act = read(text, asks)
    assert act.birth_date is None or date(1900, 1, 1) < act.birth_date <= MONDAY.date()
    assert act.digits is None or act.digits.isdigit()
    assert act.when is None or list(act.when.days) == sorted(set(act.when.days))
