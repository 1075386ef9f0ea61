import pytest

from appliance.audit.entry import Kind
from appliance.audit.rules import check_call
from appliance.call.text_call import TextCall
from appliance.talk.acts import Act, Answer, Urgency

NUMBER = "+12125550177"


class Call(TextCall):
    briefing = ()

    async def transfer(self, transfer):
        clauses = map(self.box.understanding.renderer.clauses, transfer.briefing)
        self.briefing = " ".join(clause for line in clauses for clause in line)
        return await super().transfer(transfer)

    async def translated(self, text, **fields):
        self.conversation.hear(Act(text, language="pl", translated=True, **fields))
        return await self._reply()

    async def item(self):
        return (await self.box.store.worklist.of_call(self.conversation.id))[0].item

    async def entries(self):
        await self.box.flush()
        return await self.box.store.log.entries(self.conversation.id)


@pytest.fixture
async def dial(text_rig):
    calls = []

    async def start(*lines, staff_answer=True, **changes):
        box = await text_rig.box(text_rig.clinic().handle, changes=changes)
        calls.append(call := Call(box, staff_answer=staff_answer))
        call.box, call.reply = box, await call.start(NUMBER)
        for line in lines:
            call.reply = await call.tell(line)
        return call

    yield start
    for call in calls:
        await call.end()
        assert check_call(await call.entries()) == []


TO_READ_BACK = ("A cleaning on Friday at ten with Dr Patel", "Jane Miller", "March 14th 1985")


async def test_first_words_switch_the_call_and_are_acted_on(dial):
    reply = (await dial("Hola, quiero una limpieza el viernes")).reply
    assert reply.lines == ("notice", "Offer", "ask_which_time")
    assert "viernes 5 de marzo" in reply.say


async def test_the_keys_are_offered_after_silence_and_one_switches_and_switches_back(dial):
    call = await dial("", clinic={"languages": "Spanish"})
    assert "Para español, marque 2." in call.reply.say
    assert "ayudarle" in (await call.tell("2")).say
    assert "How can I help" in (await call.tell("1")).say


async def test_a_yes_in_a_new_language_needs_the_read_back_in_that_language(dial):
    call = await dial(*TO_READ_BACK, "Sí, por favor, está muy bien")
    assert call.reply.lines[-2:] == ("ReadBack", "ask_consent")
    assert "Puedo reservar" in call.reply.say
    assert (await call.tell("Sí")).outcome == "booked"


async def test_a_name_does_not_switch(dial):
    call = await dial(TO_READ_BACK[0], "Maria de los Angeles Garcia")
    assert call.conversation.state.language == "en"


async def test_two_urgent_words_are_enough(dial):
    assert "llame al 911" in (await dial(*TO_READ_BACK, "no respira")).reply.say


async def test_a_pack_that_is_off_goes_to_a_person_and_still_warns(dial):
    off = {"clinic": {"languages": []}}
    call = await dial("Quiero una limpieza el viernes a las diez", **off)
    assert (call.reply.outcome, call.reply.offers) == ("handoff", ())
    assert "The caller speaks Spanish." in call.briefing
    assert "call 911" in (await dial("Mi marido no puede respirar", **off)).reply.say


async def test_a_translated_yes_books_nothing(dial):
    call = await dial(*TO_READ_BACK)
    assert (await call.translated("Yes.", answer=Answer.YES)).outcome == "handoff"
    assert Kind.WRITE not in {entry.kind for entry in await call.entries()}
    assert "The caller speaks Polish." in call.briefing


async def test_a_translated_emergency_is_an_emergency(dial):
    call = await dial()
    reply = await call.translated("He is not breathing.", urgency=Urgency.EMERGENCY)
    assert reply.lines[0] == "Emergency"
    item = await call.item()
    assert (item.reason, item.language, item.message) == ("emergency", "pl", "He is not breathing.")


async def test_with_nobody_to_take_it_the_translations_are_left_as_a_message(dial):
    call = await dial(staff_answer=False)
    assert (await call.translated("I need a dentist.")).asks == "message"
    assert (await call.translated("Please ring me.")).outcome == "message"
    item = await call.item()
    assert (item.message, item.callback) == ("I need a dentist. Please ring me.", NUMBER)


async def test_a_question_is_answered_only_from_documents_in_its_language(dial):
    assert "Maple Square" in (await dial("Where is the nearest subway station?")).reply.say
    reply = (await dial("¿Dónde está la estación de metro más cercana?")).reply
    assert reply.lines[-2:] == ("no_answer", "offer_person")


async def test_the_clinic_can_name_a_service_in_a_language(dial):
    names = {"Cleaning": {"names": {"es": "tartrectomía"}}}
    call = await dial("Por favor, ¿cuánto cuesta una tartrectomía?", services=names)
    assert "tartrectomía cuesta $95" in call.reply.say
