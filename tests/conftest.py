import pytest
from hypothesis import settings

from appliance.evaluation.scenario import SHIPPED, load_scenarios
from appliance.evaluation.text_rig import open_text_rig
from appliance.evaluation.voice_rig import open_callers
from appliance.store.store import open_store

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=200, database=None
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
async def shared_text_rig(tmp_path_factory):
    async with open_text_rig(tmp_path_factory.mktemp("text")) as rig:
        yield rig


@pytest.fixture
def text_rig(shared_text_rig):
    yield shared_text_rig
    shared_text_rig.use_llm(None)
    shared_text_rig.base.understanding.llm = shared_text_rig.models.llm


@pytest.fixture(scope="session")
def scenarios():
    return {scenario.name: scenario for scenario in load_scenarios([SHIPPED])}


@pytest.fixture(scope="session")
async def callers():
    async with open_callers(voices=2) as opened:
        yield opened


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "clinic.db", tmp_path / "key") as opened:
        yield opened
