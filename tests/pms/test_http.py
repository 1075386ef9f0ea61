import httpx
import pytest

from appliance.errors import UserError
from appliance.evaluation.pms.trial import Clock, adapter_from
from appliance.pms.errors import Rejected, Throttled
from appliance.pms.http import HOP_TIMEOUT_S

TABLE = {"url": "http://127.0.0.1/fhir"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Retry-After": "30"},
        {"Retry-After": "Mon, 01 Mar 2027 12:00:30 GMT"},
        {"X-RateLimit-Reset": "1803902430"},
        {"X-RateLimit-Reset": "30", "Retry-After": "30"},
    ],
)
async def test_a_wait_is_kept_by_the_servers_clock(headers):
    reply = httpx.Response(429, headers=headers | {"Date": "Mon, 01 Mar 2027 12:00:00 GMT"})
    replies, clock = iter([reply, httpx.Response(200, json="again")]), Clock()
    http = adapter_from(TABLE, clock, httpx.MockTransport(lambda _: next(replies))).http
    for pause_s in (29, 1):
        with pytest.raises(Throttled):
            await http.get("Slot")
        await clock.sleep(pause_s)
    assert await http.get("Slot") == "again"


@pytest.mark.parametrize(
    ("phase", "error"), [("connect", httpx.ConnectTimeout), ("pool", httpx.PoolTimeout)]
)
async def test_a_request_that_never_left_certainly_had_no_effect(phase, error):
    def time_out(request):
        assert request.extensions["timeout"][phase] < HOP_TIMEOUT_S
        raise error("")

    with pytest.raises(Rejected, match=r"cannot connect: \w+Timeout"):
        await adapter_from(TABLE, Clock(), httpx.MockTransport(time_out)).http.send("POST", "Slot")


@pytest.mark.parametrize(
    ("key", "text"),
    [("token_file", ""), ("token_file", "a\nb"), ("token_file", "caf\u00e9"), ("ca_file", "x")],
)
def test_a_file_that_holds_the_wrong_thing_is_explained(key, text, tmp_path):
    (tmp_path / "file").write_text(text)
    with pytest.raises(UserError):
        adapter_from(TABLE | {key: tmp_path / "file"}, Clock())
