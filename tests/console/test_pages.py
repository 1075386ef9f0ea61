import csv
import io
import re
from dataclasses import replace

import httpx

from appliance.audit.entry import Kind
from appliance.call.box import Box
from appliance.call.text_call import TextCall
from appliance.documents.library import Library
from appliance.evaluation.orders.scenario import OrderScenario
from appliance.language.pack import load_pack
from appliance.pms.connect import adapter_for
from appliance.store.choices import read_choices
from appliance.talk.reasons import Reason
from appliance.talk.worklist import Item

MARKUP = "=<script>alert(1)</script>"
BOOKING = ("I am Jane Miller, born March 14th 1985. Book it on Thursday at 2pm with Dr Chen", "yes")


async def ring(site, rig, *lines, rename=None):
    """A text call, logged where the console reads."""
    adapter = adapter_for(site.config, httpx.MockTransport(site.clinic.handle))
    library = Library(rig.models.embedder.ask, load_pack("en-US"))
    box = Box(site.config, site.store, adapter, rig.base.understanding, library)
    await box.refresh()
    await box.follow(await read_choices(site.store.database), rig.models.embedder.ask)
    call = TextCall(box)
    replies = [await call.start("+12125550141")] + [await call.tell(line) for line in lines]
    if rename:
        call.conversation.record(Kind.IDENTIFIED, id="x", name=rename)
    await call.end()
    return call.conversation.id, replies, box


async def test_each_spoken_fact_links_to_its_evidence(site, text_rig):
    call, _, _ = await ring(site, text_rig, "how much is a cleaning?", *BOOKING)
    browser = await site.browser("reception")
    assert call in (await browser.submit("/calls", who="miller", outcome="booked")).text
    assert call in (await browser.submit("/calls", who="212 555 0141", last="2027-03-01")).text
    assert call not in (await browser.submit("/calls", first="2027-03-02")).text
    page = (await browser.get(f"/calls/{call}")).text
    links = set(re.findall(r'href="#((?:read|receipt)-[^"]+)', page))
    assert len(links) == 3 and all(f'id="{link}"' in page for link in links)
    assert "no rule broken" in page
    await site.store.database.execute("UPDATE payloads SET body = replace(body, '$95', '$59')")
    assert "was edited" in (await browser.get(f"/calls/{call}")).text


async def test_markup_and_formulas_stay_text(site, text_rig):
    question = f"Do you have a {MARKUP} fountain?"
    call, _, _ = await ring(site, text_rig, question, "leave a message", MARKUP, rename=MARKUP)
    browser = await site.browser("manager")
    await browser.submit("/settings/save", change="answer", question=MARKUP, answer=MARKUP)
    await browser.submit("/worklist/1", action="note", note=MARKUP)
    for path in ("/worklist", "/calls", f"/calls/{call}", "/overview", "/settings"):
        page = (await browser.get(path)).text
        assert "&lt;script&gt;" in page and "<script>alert" not in page, path
    _, row = csv.reader(io.StringIO((await browser.submit("/calls/export")).text))
    assert row[2:4] == ["'+12125550141", f"'{MARKUP}"]
    assert "fountain" not in (await (await site.browser("support")).get("/overview")).text


async def test_a_managers_choices_reach_the_next_call(site, text_rig):
    async def save(change, **form):
        return (await browser.submit("/settings/save", change=change, **form)).text

    browser, question = await site.browser("manager"), "Is there a fish tank in the waiting room?"
    assert "no digits" in await save("greeting", value="Cleanings are $5 today")
    assert "cannot hold a price" in await save("answer", question="Fee?", answer="Forty dollars.")
    await save("greeting", value="Good day from Maple Street.")
    await save("close", first="2027-03-04")
    await save("answer", question=question, answer="There is a fish tank by the door.")
    await save("mode", value="after_hours")
    _, replies, box = await ring(site, text_rig, question, "a cleaning on Thursday")
    assert replies[0].say.startswith("Good day from Maple Street. I'm an automated")
    assert "fish tank by the door" in replies[1].say
    assert replies[2].lines[0] == "NothingOn" and box.leaves_calls_to_staff
    await save("mode", value="messages_only")
    _, replies, _ = await ring(site, text_rig, "Please ring me", "yes", "book a cleaning")
    assert [reply.asks for reply in replies] == ["message", "yes_no", "intent", "message"]
    await browser.submit("/pause", value="pause")
    assert site.config.sip.pause_file.exists()


async def test_an_order_is_approved_in_the_managers_name(site):
    order = OrderScenario(name="one").order
    id, _ = await site.store.jobs.submit(replace(order, medicines=order.medicines[:1]), site.now())
    page = await (await site.browser("manager")).submit(f"/orders/{id}", action="approve")
    assert "approved by manager person" in page.text


async def test_trying_it_reads_the_diary_and_leaves_no_trace(site):
    browser, before = await site.browser("reception"), site.clinic.copy().tables
    await browser.submit("/try/say", action="start")
    page = await browser.submit("/try/say", text="a cleaning on Thursday with Dr Chen")
    chip = re.search(r'name="chip" value="([^"]+)', page.text)[1]
    for text in (chip, "Jane Miller", "March 14th 1985", "Yes"):
        page = await browser.submit("/try/say", text=text)
    assert "This one has not" in page.text
    assert {kind: site.clinic.tables[kind] for kind in before} == before
    assert (await site.store.calls.latest(), await site.store.worklist.open_items()) == (None, [])


async def test_the_worklist_names_the_callers_language(site):
    await site.store.worklist.put("a-call", site.now(), Item(Reason.LANGUAGE, language="pl"))
    assert "<dd>Polish</dd>" in (await (await site.browser("manager")).get("/worklist")).text
