import re

from appliance.audit.entry import NO_CALL
from appliance.config.console import Console
from appliance.console.accounts import Role
from appliance.console.app import GUARDED
from appliance.console.certificate import tls_files

PASSWORD = "a long enough password"
ANYONE = {"/", "/sign-out", "/overview"}
MANAGERS = {"/calls/export", "/orders", "/orders/1", "/settings", "/settings/save"}
REQUESTS = [
    (method, re.sub(r"\{.*\}", "1", route.path))
    for route in GUARDED
    for method in route.methods - {"HEAD"}
]


async def test_every_route_refuses_the_signed_out(site):
    stranger = await site.browser()
    for method, path in REQUESTS:
        reply = await stranger.request(method, path)
        assert reply.status_code == 401 or reply.headers["location"] == "/sign-in", path
        assert "default-src 'none'" in reply.headers["content-security-policy"]


async def test_every_route_refuses_the_wrong_role_and_a_forged_form(site):
    support, reception, manager = [
        await site.browser(r) for r in ("support", "reception", "manager")
    ]
    for method, path in REQUESTS:
        for browser in [support] * (path not in ANYONE) + [reception] * (path in MANAGERS):
            assert "Your role cannot" in (await browser.request(method, path)).text, path
        if method == "POST":
            assert (await manager.post(path, data={"csrf": "guess"})).status_code == 403, path
    elsewhere = {"sec-fetch-site": "cross-site"}
    assert (await manager.post("/sign-in", headers=elsewhere)).status_code == 403
    assert (await manager.submit("/calls", who="x" * 30_000)).status_code == 413


async def test_five_wrong_passwords_lock_a_login(site):
    async def sign_in(password):
        reply = await browser.post(
            "/sign-in", data={"name": "Manager Person", "password": password}
        )
        return reply.status_code == 303

    browser = await site.browser("manager")
    for tries, is_open in ((4, True), (5, False)):
        assert not any([await sign_in("wrong") for _ in range(tries)])
        assert await sign_in(PASSWORD) == is_open


async def test_a_link_works_once_and_wants_a_long_password(site):
    browser, link = (
        await site.browser(),
        f"/welcome/{await site.accounts.invite('Jo', Role.SUPPORT)}",
    )
    assert (await browser.post("/sign-in", data={"name": "Jo", "password": ""})).status_code == 401
    codes = [
        (await browser.post(link, data={"password": p})).status_code
        for p in ("x", PASSWORD, PASSWORD)
    ]
    assert codes == [400, 303, 404]


async def test_idleness_and_removal_end_a_session_and_refreshing_does_not_prolong_it(site):
    browser, other = await site.browser("reception"), await site.browser("manager")
    login = next(iter(site.logins.values()))
    login.active -= 14 * 60
    assert (await browser.get("/worklist/items")).status_code == 200
    login.active -= 2 * 60
    await site.accounts.remove("manager person")
    assert [(await each.get("/worklist/items")).status_code for each in (browser, other)] == [
        401,
        401,
    ]


async def test_views_are_audited(site):
    await (await site.browser("reception")).get("/calls")
    last = (await site.store.log.entries(NO_CALL))[-1].body
    assert (last["who"], last["what"]) == ("reception person", "list calls")


def test_its_own_certificate_is_kept_until_the_host_name_changes(tmp_path):
    def certificate(name):
        given = {"listen": "0.0.0.0", "host_name": name, "own_certificate": tmp_path / "own.pem"}
        tls_files(Console(**given))
        return (tmp_path / "own.pem").read_bytes()

    assert certificate("a.example") == certificate("a.example") != certificate("b.example")
