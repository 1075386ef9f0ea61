from dataclasses import replace

import pytest

from appliance.clinic.desk import Choices
from appliance.documents.library import Library
from appliance.errors import UserError
from appliance.language.pack import load_pack


async def test_a_document_that_goes_bad_holds_up_no_choice(text_rig, tmp_path, caplog):
    async def new_box():
        changes = {"clinic": {"documents": str(tmp_path)}}
        box = await text_rig.box(text_rig.clinic().handle, changes=changes)
        box.library = Library(embed, load_pack("en-US"))
        return box

    embed, document = text_rig.models.embedder.ask, tmp_path / "parking.md"
    document.write_text("# Parking\n\nParking is free behind the building.")
    box, choices = await new_box(), Choices(answers=(("Is there wifi?", "The wifi is free."),))
    await box.follow(choices, embed)
    document.write_text("")
    choices = replace(choices, answers=(("Is there a lift?", "The lift is by the door."),))
    await box.follow(choices, embed)
    known = str(list(box.library.openings("en")))
    assert "Parking is free" in known and "The lift" in known and "wifi" not in known
    assert box.choices == choices and "parking.md has no text" in caplog.text
    with pytest.raises(UserError, match="has no text"):
        await (await new_box()).follow(choices, embed)
