"""`clinicline chat`."""

import json

from appliance.call.box import open_box
from appliance.call.text_call import Reply, TextCall
from appliance.cli.stdin import input_lines
from appliance.clinic.identity import e164
from appliance.config.config import Config


async def hold_chat(config: Config, caller: str, *, as_json: bool) -> None:
    def show(reply: Reply) -> None:
        offers = [start.isoformat() for start in reply.offers]
        fields = {"say": reply.say, "asks": reply.asks, "offers": offers, "outcome": reply.outcome}
        print(json.dumps(fields) if as_json else reply.say, flush=True)

    async with open_box(config, speech=False) as (box, _):
        call = TextCall(box)
        try:
            show(await call.start(e164(caller, box.rules.region.country)))
            async for line in input_lines():
                show(await call.tell(line))
                if call.conversation.is_over:
                    break
        finally:
            await call.end()
