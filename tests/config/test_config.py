import re
from datetime import date, datetime, time
from pathlib import Path

import pytest

from appliance.config.config import load_config
from appliance.errors import UserError
from appliance.talk.reasons import Reason

CLEAN = """
[clinic]
name = "Elm Dental"
region = "UK"
timezone = "Europe/London"
holidays = "GB-ENG"
[clinic.hours]
monday = "08:30-12:30, 13:30-18:00"
[sip]
pbx = "pbx.example.org"
password_file = "sip.password"
[handoff]
reception = ["100"]
clinical = ["101"]
[pms]
url = "https://pms.example.org/fhir"
"""


@pytest.fixture
def load(tmp_path):
    def written(old="", new=""):
        assert old in CLEAN
        (tmp_path / "config.toml").write_bytes(CLEAN.replace(old, new, 1).encode())
        return load_config(tmp_path / "config.toml")

    return written


def test_the_example_in_the_manual_loads(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/configuration.md").read_text()
    (tmp_path / "config.toml").write_text(re.search(r"```toml\n(.*?)```", manual, re.S)[1])
    (tmp_path / "documents").mkdir()
    for name in ("sip.password", "pms.token"):
        (tmp_path / name).touch()
    assert load_config(tmp_path / "config.toml").store.database.is_relative_to(tmp_path)


def test_defaults_are_safe(load):
    assert load().sip.transport == "tls"
    assert 0 not in dict(load().retention).values()


def test_hours_have_lunch_and_holidays(load):
    hours = load().clinic_rules().hours
    assert hours.weekly[0] == ((time(8, 30), time(12, 30)), (time(13, 30), time(18)))
    assert not hours.is_open(datetime.fromisoformat("2027-03-01T13:00Z"))
    assert hours.next_open_day(datetime.fromisoformat("2027-03-29T09:00Z")) == date(2027, 4, 5)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\ufeff\r\n"),
        ('"UK"', '" gb"'),
        ("\n", "\r"),
        ("monday", "Monday"),
        ('"08:30-12:30, 13:30-18:00"', '"8.30am to 12:30pm; 1:30 PM \u2013 6pm"'),
        ('"08:30-12:30, 13:30-18:00"', '["0830-1230", "1330-1800"]'),
        ('["100"]', "100"),
        (' = "Elm Dental"', '\u00a0=\u00a0"Elm\u00a0Dental"'),
    ],
)
def test_ordinary_variants_read_the_same(load, old, new):
    assert load(old, new) == load()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('region = "UK"', "", "clinic.region: add this required key"),
        ("timezone", "timezon", "clinic.timezon: there is no such key; did you mean timezone"),
        ("Europe/London", "London", "clinic.timezone: give an IANA time zone"),
        ("13:30-18:00", "1:30-6", "clinic.hours.monday: .* 24-hour clock"),
        ('password_file = "sip.password"', "", "sip: over TLS .* password_file"),
        ("https", "http", 'pms: .*plain_http_host = "pms.example.org"'),
        ('"100"', '"100@elsewhere"', "handoff.reception.0.extension: give an extension"),
        ('pbx = "pbx.example.org"', "", "sip: name the PBX"),
        ('holidays = "GB-ENG"', 'closures = ["01/02/2027"]', "closures.0.first: write dates year"),
        ("[sip]", "[sip", "not valid TOML.*line 9"),
        ('"Elm Dental"', "\u201cElm Dental\u201d", "line 3.*straight quotes"),
        ('"pbx.example.org"', '"sip:pbx.example.org"', "sip.pbx: give only a host"),
        ("[clinic.hours]\nmonday", "hours", r"write \[clinic.hours\]"),
        pytest.param("pbx =", "a . 'b'." * 9000 + "pbx =", "limit of 20 parts", id="deep key"),
        pytest.param('["100"]', "[" * 9000, "nested too deeply", id="deep list"),
        pytest.param('["100"]', "1" * 9000, "too long", id="long number"),
    ],
)
def test_a_mistake_names_the_key_and_the_fix(load, old, new, message):
    with pytest.raises(UserError, match=message):
        load(old, new)


@pytest.mark.parametrize("spell", ["2-6", "1:30-5", "7-9", "1:30-17:00", "2-2:30pm", "2-6pm"])
def test_hours_that_may_be_in_either_half_of_the_day_are_refused(load, spell):
    with pytest.raises(UserError, match="morning or the afternoon"):
        load("08:30-12:30, 13:30-18:00", spell)


@pytest.mark.parametrize("spell", ["02:00-06:00", "2am-6", "2-6am", "0-24", "6-20", "7-12", "9-11"])
def test_hours_that_plainly_begin_in_the_morning_are_taken(load, spell):
    assert load("08:30-12:30, 13:30-18:00", spell).clinic.hours.monday[0][0] < time(12)


def test_clinical_calls_try_the_clinical_queue_first(load):
    targets = load().handoff.targets
    assert [t.extension for t in targets(Reason.EMERGENCY, after_hours=True)] == ["101", "100"]
    assert [t.extension for t in targets(Reason.DEPOSIT, after_hours=False)] == ["100"]
