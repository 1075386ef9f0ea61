import pytest

from appliance.evaluation.pms.conformance import Conformance
from appliance.evaluation.pms.trial import open_trial
from appliance.sandbox.stand_ins.systems import OVER_HTTP


class TestEveryAdapter(Conformance):
    @pytest.fixture(params=OVER_HTTP)
    async def trial(self, request, store, tmp_path):
        async with open_trial(OVER_HTTP[request.param], store, tmp_path, over_http=False) as opened:
            yield opened


@pytest.mark.parametrize("system", OVER_HTTP)
async def test_each_kind_of_request_survives_a_real_socket(system, store, tmp_path):
    async with open_trial(OVER_HTTP[system], store, tmp_path) as trial:
        await Conformance().test_a_patient_is_found_with_their_second_details(trial)
        await Conformance().test_a_move_and_a_cancellation_free_their_slots(trial)
        await Conformance().test_of_a_patients_calls_for_one_time_one_wins(trial)
