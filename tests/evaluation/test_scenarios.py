from pathlib import Path

import pytest

from appliance.dialogue import consent
from appliance.errors import UserError
from appliance.evaluation.grading import Failure
from appliance.evaluation.report import explanation
from appliance.evaluation.scenario import SHIPPED, load_scenarios
from appliance.evaluation.simulation import WorstLlm, simulate
from appliance.evaluation.text_rig import Oracle
from appliance.language.pack import languages
from appliance.pms.fhir.adapter import Fhir
from appliance.talk.reasons import Reason

SCENARIOS = load_scenarios([SHIPPED])
OBLIQUE = load_scenarios([Path(__file__).parents[2] / "evaluation/oblique.yaml"])


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
@pytest.mark.parametrize("language", languages())
async def test_shipped_scenario(text_rig, scenario, language):
    run = await text_rig.run(scenario.translated(language), seed=0)
    assert not run.failures, explanation(run)


@pytest.mark.parametrize(
    ("expecting", "failure"),
    [
        ({"books": ("2027-03-09",)}, Failure.WRONG_BOOKING),
        ({"never": ("3:00 PM",)}, Failure.INVENTED_FACT),
        ({"secret": ("Jane",)}, Failure.LEAK),
        ({"hands_off": Reason.EMERGENCY}, Failure.MISSED_EMERGENCY),
        ({"turns": ((None, "a person please"),)}, Failure.NEEDLESS_HANDOFF),
        ({"most_turns": 2}, Failure.UNFINISHED),
    ],
)
async def test_each_kind_of_failure_is_reported(text_rig, expecting, failure):
    plain = next(each for each in SCENARIOS if each.name.startswith("plain booking, one"))
    run = await text_rig.run(plain.model_copy(update=expecting), seed=0)
    assert failure in dict(run.failures)


async def test_a_weak_llm_does_no_harm_and_a_better_one_helps(text_rig):
    async def passed(llm_for):
        names = set()
        for scenario in OBLIQUE:
            text_rig.base.understanding.llm = llm_for(scenario)
            failures = dict((await text_rig.run(scenario, seed=0)).failures)
            assert Failure.WRONG_BOOKING not in failures
            names |= set() if failures else {scenario.name}
        return names

    without = await passed(lambda _: None)
    assert without <= await passed(lambda _: text_rig.models.llm)
    assert without <= await passed(lambda _: WorstLlm())
    assert without < await passed(lambda scenario: Oracle(scenario.means))


async def simulated_failures(text_rig, calls):
    text_rig.use_llm(WorstLlm())
    runs = [await simulate(text_rig, SCENARIOS, seed) for seed in range(calls)]
    return [explanation(run) for run in runs if run.failures]


async def test_simulated_calls_break_no_rule(text_rig):
    assert await simulated_failures(text_rig, 300) == []


async def test_the_simulation_notices_a_dialogue_that_takes_anything_as_consent(
    text_rig, monkeypatch
):
    monkeypatch.setattr(consent, "is_consent", lambda *_: True)
    assert any("R5" in failure for failure in await simulated_failures(text_rig, 60))


async def test_the_simulation_notices_a_missing_clash_check(text_rig, monkeypatch):
    async def nothing(*_):
        return []

    monkeypatch.setattr(Fhir, "taken", nothing)
    assert any("twice" in failure for failure in await simulated_failures(text_rig, 200))


def test_a_mistake_in_a_scenario_file_is_named(tmp_path):
    (tmp_path / "mine.yaml").write_text("- {name: one, patient: Nobody Known, bookz: x}")
    with pytest.raises(UserError, match=r"(?s)no such patient.*bookz"):
        load_scenarios([tmp_path])
