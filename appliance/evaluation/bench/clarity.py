"""Transcribes what reached the caller, to check that each date, time and price can be heard."""

import re
from collections.abc import Sequence

from appliance.call.models import Models
from appliance.language.pack import load_pack
from appliance.language.text import Normaliser
from appliance.profiles import installed_profile
from appliance.sandbox.scripted_call import Exchange
from appliance.speech.whisper import Listen

_HALVES = {" o'clock": "", "in the morning": "AM", "in the (afternoon|evening)|noon": "PM"}


async def unclear_facts(exchanges: Sequence[Exchange]) -> tuple[int, list[str]]:
    """How many facts were said, and each one that the recogniser did not hear."""
    pack = load_pack("en-US")
    normalise, dated = Normaliser(pack), pack.compile(r"<weekday>|<month> \d+", r"[\d:]+ [ap]m")

    def facts(words: str) -> list[str]:
        for spoken, written in _HALVES.items():
            words = re.sub(spoken, written, words, flags=re.IGNORECASE)
        text = re.sub(r"(?<=\d)th\b|[:. ]00\b", "", normalise(words))
        text = re.sub(r"(?<=\d)[:. -](?=\d\d [ap]m)", "", text)
        return [
            *dated.findall(text),
            *re.findall(r"\$\d+", re.sub(r"(\d+) dollars", r"$\1", words)),
        ]

    count, unclear = 0, []
    async with Models(installed_profile("demo")).recogniser.running() as recogniser:
        for exchange in exchanges:
            if said := facts(exchange.words):
                heard = (await recogniser.ask(Listen(exchange.reply.audio, ""))).text
                count += len(said)
                unclear += [f"{fact}, in: {heard}" for fact in said if fact not in facts(heard)]
    return count, unclear
