"""From a caller's audio to an act, in whichever language it turns out to be.

Told to expect English, Whisper may quietly translate. So a caller's first long words are always
checked for their language, and any doubt goes to the larger model.
"""

import asyncio
import re
import time
from dataclasses import replace
from datetime import datetime

from appliance.audio import RATE, Pcm
from appliance.call.models import Models
from appliance.call.understanding import Understanding
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.language.identify import known_words
from appliance.language.pack import language_name
from appliance.speech.whisper import Heard, Identify, Listen
from appliance.talk.acts import Act, Answer, Route
from appliance.talk.expectation import KEYPAD_ASKS, NAME_ASKS, Ask, Expectation
from appliance.workers.worker import Ticket

_SHORTEST_S = 1.2  # With its margins. A word or two can sound like any language.
# Chances of the call's language: enough to settle it, to trust words understood, and too little.
_SETTLED, _TRUSTED, _DOUBTED = 0.7, 0.5, 0.3
# To switch: the other language's least chance, and the most for the call's own.
_LIKELY, _RULED_OUT = 0.45, 0.1
_LONG_S = 2.5
_SURELY_A_PAUSE_S, _LONGEST_HEARD_AGAIN_S = 0.1, 6
_FEWEST_KNOWN_WORDS = 2  # A name has none.
_FULL_DATE = re.compile(r"[a-z]{3}.* \d{4}\b")  # Bare digits run together too easily.


def _mark(language: str) -> str:
    """In the text itself, so that no page, export or log can show a translation unmarked."""
    return f"[Machine translation from {language_name(language)}] "


class Recognition:
    def __init__(self, understanding: Understanding, models: Models) -> None:
        self._understanding, self._models = understanding, models

    async def hear(
        self, audio: Pcm, expectation: Expectation, now: datetime, ticket: Ticket | None = None
    ) -> tuple[Act, dict[str, int]]:
        """The act, with no text if there were no words, and each stage's time in ms."""
        speech, began = (
            _Speech(self._understanding, self._models, audio, now, ticket),
            time.monotonic(),
        )
        if expectation.language not in self._understanding.spoken:
            act = await speech.translated(expectation.language)
            return act, {"recognise": round(1000 * (time.monotonic() - began))}
        may_switch = len(audio) >= _SHORTEST_S * RATE and expectation.asks not in NAME_ASKS
        heard = await speech.words(
            expectation, identify=may_switch and not expectation.knows_language
        )
        recognised = time.monotonic()
        act = await self._understanding.act(heard.text, expectation, now) if heard.text else Act()
        if may_switch and heard.languages:
            act = await speech.in_its_language(act, heard.languages, expectation)
        is_missed = act.is_empty and not act.unfinished and act.language in (None, HOME_LANGUAGE)
        if (
            is_missed
            and expectation.language == HOME_LANGUAGE
            and expectation.asks is not Ask.SPELLING
        ):
            act = await speech.heard_again(act, expectation)
        stages = {"recognise": recognised - began, "understand": time.monotonic() - recognised}
        return act, {stage: round(1000 * seconds) for stage, seconds in stages.items()}


class _Speech:
    def __init__(
        self,
        understanding: Understanding,
        models: Models,
        audio: Pcm,
        now: datetime,
        ticket: Ticket | None,
    ) -> None:
        self._understanding, self._models = understanding, models
        self._audio, self._now, self._ticket = audio, now, ticket
        self._is_foreign = False

    async def words(
        self, asked: Expectation, *, identify: bool = False, again: bool = False
    ) -> Heard:
        language, models = asked.language, self._models
        is_first_model = language == HOME_LANGUAGE and not again
        topic = f"{asked.asks}_again" if again and asked.asks is Ask.BIRTH_DATE else asked.asks
        prompt = self._understanding.renderer_in(language).prompt(topic, self._now.date())
        request = Listen(
            self._audio, prompt, is_first_model and asked.asks in KEYPAD_ASKS, language, identify
        )
        return await (models.recogniser if is_first_model else models.polyglot).ask(
            request, self._ticket
        )

    async def in_its_language(self, act: Act, chances: dict[str, float], asked: Expectation) -> Act:
        own = chances.get(asked.language, 0)
        if own >= _SETTLED:
            return replace(act, language=act.language or asked.language)
        # The sound decides, since words that look like the call's own may be a translation.
        act = replace(act, language=None) if act.language == asked.language else act
        if own >= _TRUSTED and not (act.is_empty or act.question):
            return act
        chances = (await self._models.polyglot.ask(Identify(self._audio), self._ticket)).languages
        other, chance = next(iter(chances.items()))
        if other == asked.language:
            return replace(act, language=act.language or other) if chance >= _SETTLED else act
        own_again = chances.get(asked.language, 0)
        is_likely = chance >= _LIKELY and own_again <= _RULED_OUT
        is_not_own = max(own, own_again) <= _DOUBTED and len(self._audio) >= _LONG_S * RATE
        if not (is_likely or is_not_own):
            return act
        self._is_foreign = True
        switched = await (self._as(other, asked) if is_likely else self.translated(other))
        urgency = next((each.urgency for each in (switched, act) if each.is_emergency), None)
        if is_likely and self._is_more_than_a_name(switched, other):
            return replace(
                switched, urgency=urgency or switched.urgency, language=switched.language or other
            )
        if is_not_own and act.route is not Route.PERSON:
            # Whatever was made of it in the call's language may be invented.
            return Act(switched.text if switched.is_emergency else act.text, urgency=urgency)
        return replace(act, urgency=urgency or act.urgency)

    def _is_more_than_a_name(self, act: Act, language: str) -> bool:
        if not act.text:
            return len(self._audio) >= _LONG_S * RATE
        words = act.text.removeprefix(_mark(language))
        known = known_words(words, HOME_LANGUAGE if act.translated else language)
        return known >= _FEWEST_KNOWN_WORDS or act.is_emergency

    async def _as(self, language: str, asked: Expectation) -> Act:
        if language not in self._understanding.spoken:
            return await self.translated(language)
        asked = replace(asked, language=language, knows_language=True)
        return await self._understanding.act((await self.words(asked)).text, asked, self._now)

    async def translated(self, language: str) -> Act:
        request = Listen(self._audio, "", language=None)
        text = (await self._models.polyglot.ask(request, self._ticket)).text
        if not text:
            return Act(translated=True)
        # As a message, so that nothing in it is taken for a request.
        english = await self._understanding.act_in(
            HOME_LANGUAGE, text, Expectation(Ask.MESSAGE), self._now
        )
        return Act(_mark(language) + text, urgency=english.urgency, translated=True)

    async def heard_again(self, missed: Act, asked: Expectation) -> Act:
        """By the larger model, in the wait that follows words that were not understood."""
        if self._is_foreign or len(self._audio) > _LONGEST_HEARD_AGAIN_S * RATE:
            return missed
        await asyncio.sleep(_SURELY_A_PAUSE_S)  # Resumed speech cancels it at no cost.
        text = (await self.words(asked, again=True)).text
        act = (
            await self._understanding.act_in(HOME_LANGUAGE, text, asked, self._now)
            if text
            else missed
        )
        # Told to expect one, it may make a yes out of a cough (R5).
        consents = asked.consent and act.answer in (Answer.YES, Answer.YES_TO_DETAILS)
        is_unsure_date = act.birth_date and not _FULL_DATE.search(text)
        # Half of a dictated answer must not become some other whole one.
        is_detail = act.birth_date or act.digits or act.postcode or act.urgency or act.route
        is_astray = asked.asks in KEYPAD_ASKS and not is_detail
        if act.is_empty or consents or is_unsure_date or is_astray:
            return missed
        return replace(act, language=missed.language)
