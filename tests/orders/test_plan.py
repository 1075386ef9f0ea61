import json
from pathlib import Path

import pytest

from appliance.config.orders import Orders
from appliance.errors import UserError
from appliance.evaluation.orders.scenario import SETTINGS
from appliance.orders.plan import CarePlan, read_plan

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = (DOCS / "care-plan.example.json").read_text()


@pytest.fixture
def read(tmp_path):
    def changed(old="", new="", encoding="utf-8"):
        assert old in EXAMPLE
        (tmp_path / "plan.json").write_text(EXAMPLE.replace(old, new, 1), encoding)
        return read_plan(tmp_path / "plan.json", Orders(**SETTINGS), "US")

    return changed


def test_the_published_schema_is_the_one_in_use():
    assert json.loads((DOCS / "care-plan.schema.json").read_text()) == CarePlan.model_json_schema()


def test_only_identity_surgery_and_medicines_are_kept(read):
    kept = str(read())
    assert all(word in kept for word in ("Edith", "Riverside", "50mcg"))
    dropped = ("0163", "breakfast", "Gardening", "Hypertension", "Noor", "Colin", "Hilltop")
    assert not any(word in kept for word in dropped)


@pytest.mark.parametrize(
    "change",
    [
        ("1938-04-12", "12 April 1938"),
        ("1938-04-12", "1938/4/12"),
        ("1938-04-12", "1938-04-12T00:00:00.000Z"),
        ("date_of_birth", "Date of Birth"),
        ('"quantity": 28', '"quantity": 28.0'),
        ('"id": "r-17",', '"id": "r-17", "health_number": " ",'),
        ("Edith Palmer", "Edith\u00a0 Palmer"),
        ('"medications"', '"Medications"'),
        ("Riverside Surgery", "the riverside surgery "),
        ("(212) 555-0150", "+1 212.555.0150"),
        ("", "", "utf-8-sig"),
        ("", "", "utf-16"),
    ],
)
def test_ordinary_forms_are_the_same_plan(read, change):
    assert read(*change) == read()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"directions"', '"stopped"', r"medications\[0\].stopped: there is no such field"),
        ('"visits"', '"prescriptions"', "prescriptions: there is no such field"),
        ('"strength": "5 mg",', "", r"medications\[0\].strength: this is required"),
        ("5 mg", ".5 mg", "starts with a digit"),
        ("Amlodipine", "Amlodipine [[ s ]]", r"medications\[0\].name"),
        ("1938-04-12", "12/04/1938", "more than one date"),
        ('"quantity": 28', '"quantity": 28, "quantity": 280', "given twice"),
        ('"Levothyroxine", "strength": "50mcg"', '"amlodipine", "strength": "5MG"', "listed twice"),
        ("555-0150", "555-0151", "surgery.phone: .* another number"),
        ("Riverside", "Hillside", "surgery.name: no entry in orders.surgeries"),
        ("5 mg", "2,5 mg", "decimal comma"),
        ("5 mg", "0,125 mg", "decimal comma"),
        ('"quantity": 28', '"quantity": 0', "cannot be zero"),
        ('"id"', "".join(f'"k{n}": 1, ' for n in range(100)) + '"id"', "limit of 100 fields"),
        ('"Gardening"', "[" * 100_000, "not valid JSON"),
    ],
)
def test_anything_else_is_refused_by_its_place(read, old, new, message):
    with pytest.raises(UserError, match=message) as refusal:
        read(old, new)
    assert "Edith" not in str(refusal.value)


@pytest.mark.parametrize(
    "number", ["911", "1 900 555 0150", "+44 20 7946 0000", "*72", "212 555 0150 x12"]
)
def test_only_ordinary_numbers_can_be_in_the_directory(number):
    with pytest.raises(ValueError, match="never dialled"):
        Orders(**SETTINGS | {"surgeries": {"Odd": number}}).check_numbers("US")


def test_names_that_differ_by_a_digit_are_two_medicines(read):
    both = (f'{{"name": "Vitamin B{n}", "strength": "1,000 mcg", "quantity": 1}},' for n in (1, 12))
    assert len(read('"medications": [', '"medications": [' + "".join(both)).medicines) == 4


@pytest.mark.parametrize("number", [2125550150, "+1 (212) 555\u20130150", "1-212-555-0150"])
def test_the_directory_takes_a_number_as_it_is_typed(number):
    settings = Orders(**SETTINGS | {"surgeries": {"Riverside Surgery": number}, "dial_prefix": 9})
    settings.check_numbers("US")
    order = read_plan(DOCS / "care-plan.example.json", settings, "US")
    assert settings.dialled(order.surgery.phone) == "92125550150"
