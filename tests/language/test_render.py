from decimal import Decimal
from typing import get_args

import pytest

from appliance.clinic.diary import Evidence, Money, Service
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.language.pack import load_pack
from appliance.language.render import Renderer
from appliance.sandbox.practice import CATALOGUE
from appliance.talk import lines
from appliance.talk.acts import Intent
from appliance.talk.order_lines import OrderPhrase
from appliance.talk.reasons import Reason

PACK = load_pack("en-US")
RENDERER = Renderer(PACK, CATALOGUE)


def test_the_pack_has_every_line_and_no_other():
    classes = {kind.__name__ for kind in get_args(lines.Line) if not issubclass(kind, str)}
    assert set(PACK.lines["lines"]) == classes | {*lines.Phrase, *OrderPhrase}
    assert set(PACK.lines["reasons"]) == set(Reason)
    assert set(PACK.lines["intents"]) == set(Intent)


@pytest.mark.parametrize(
    ("line", "spoken"),
    [
        (lines.Emergency("911"), "call 9 1 1 now"),
        (
            lines.Price(
                CATALOGUE.services[0], Evidence(Money(Decimal("65.5"), "USD"), 1, MONDAY_MORNING)
            ),
            "65 dollars and 50 cents",
        ),
        (lines.NoPrice(Service("x", "Polish|[[p]] {price}")), "the polish p {price}."),
    ],
)
def test_how_a_line_is_spoken(line, spoken):
    assert spoken in " ".join(map(RENDERER.pronounced, RENDERER.clauses(line)))
