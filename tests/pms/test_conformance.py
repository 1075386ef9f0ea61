import pytest

from appliance.evaluation.pms.conformance import Conformance
from appliance.evaluation.pms.trial import open_trial
from appliance.sandbox.stand_ins.systems import OVER_HTTP


class TestEveryAdapter(Conformance):
    @pytest.fixture(params=OVER_HTTP)
    async def trial(self, request, store, tmp_path):
        async with open_trial(OVER_HTTP[request.param], store, tmp_path) as opened:
            yield opened
