"""A SIP call, as staff see it in real Chromium."""

import asyncio
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from appliance.cli.console import invitation
from appliance.config.config import load_config
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.sandbox.demo_clinic import HOST
from appliance.sandbox.rig import running_console, running_rig
from appliance.sandbox.staff import Manner

pytestmark = pytest.mark.flaky(reruns=1)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
async def desk(callers, tmp_path):
    changes = {"sip": {"pbx": f"{HOST}:{callers.phone.port}"}}
    changes["handoff"] = {"on_call": "199", "claim_seconds": 30}
    async with (
        running_rig(tmp_path, MONDAY_MORNING, 0, changes) as rig,
        running_console(tmp_path / "config.toml"),
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        page, problems = await browser.new_page(viewport={"width": 768, "height": 1024}), []
        page.on(
            "console", lambda message: message.type == "error" and problems.append(message.text)
        )
        page.on("pageerror", problems.append)
        await page.goto(await invitation(load_config(tmp_path / "config.toml"), "Noor", "manager"))
        await page.get_by_label("Choose a password").fill("a long enough password")
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("Nothing is waiting")).to_be_visible()
        callers.staff.manner = Manner.ACCEPTS
        call = await callers.dialler(rig).dial(1)
        await call.listen()
        yield page, call
        await call.end()
        await browser.close()
        assert problems == []


async def test_a_hand_off_appears_and_is_claimed_opened_and_closed(desk):
    page, call = desk
    await call.say("How much is a cleaning?")
    await page.evaluate("window.wasReloaded = false")
    await call.handset.speak(await call.voiced("Let me speak to a person, please."))
    await expect(page.get_by_role("heading", name="The caller asked for a person")).to_be_visible()
    await expect(page.get_by_text("$95")).to_be_visible()
    assert await page.evaluate("window.wasReloaded") is False
    await page.get_by_role("button", name="Claim").press("Enter")
    await expect(page.get_by_text("Noor has this")).to_be_visible()
    await page.get_by_role("link", name="Open call").press("Enter")
    await page.get_by_role("link", name="read", exact=False).first.press("Enter")
    await expect(page.locator(":target")).to_contain_text("a price of 95")
    await page.get_by_role("link", name="Worklist", exact=True).press("Enter")
    await page.get_by_role("button", name="Done").press("Enter")
    await expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    for tab in await page.locator("nav a").all_inner_texts():
        await page.get_by_role("link", name=tab, exact=True).click()
        assert await page.evaluate("document.documentElement.scrollWidth") <= 768


async def test_an_unclaimed_emergency_is_on_every_page_and_rings_the_on_call(desk, callers):
    page, call = desk
    await page.get_by_role("link", name="Overview").click()
    await call.handset.speak(await call.voiced("My husband has collapsed and is not breathing."))
    await expect(page.get_by_role("alert")).to_contain_text("Possible emergency")
    await asyncio.sleep(20)
    rung = len(callers.staff.rung_at)
    await page.get_by_role("alert").click()
    await expect(page.get_by_text("extension 199 has this")).to_be_visible(timeout=30_000)
    await expect(page.get_by_role("alert")).to_be_hidden()
    assert len(callers.staff.rung_at) == rung + 1
