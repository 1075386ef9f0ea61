"""`clinicline understand`: a call's own hearing and understanding, one line at a time."""

import json
from contextlib import AsyncExitStack
from datetime import datetime
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError, model_validator

from appliance.audio import read_wav
from appliance.call.models import Models, start
from appliance.call.recognition import Recognition
from appliance.call.understanding import LONGEST_TEXT, Understanding
from appliance.cli.stdin import input_lines
from appliance.clinic.diary import local
from appliance.config.values import Lower
from appliance.errors import UserError
from appliance.language.pack import languages, load_pack
from appliance.profiles import installed_profile
from appliance.sandbox.practice import CATALOGUE, ZONE
from appliance.speech.ear import speech_in
from appliance.talk.acts import Act, Answer, Tier, Urgency
from appliance.talk.expectation import Ask, Expectation


class Line(BaseModel):
    text: Annotated[str, Field(max_length=LONGEST_TEXT)] | None = None
    audio: Path | None = None
    asked: Annotated[Ask | None, Lower] = None
    now: datetime | None = None
    locale: str | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> "Line":
        if (self.text is None) == (self.audio is None):
            raise ValueError("give either text or audio")
        return self


class Interpreter:
    def __init__(self, models: Models, stack: AsyncExitStack, tiers: int) -> None:
        self._models, self._stack, self._tiers = models, stack, tiers
        self._by_country: dict[str, Understanding] = {}

    async def act(self, line: Line) -> Act:
        pack, asks, models = load_pack(line.locale or "en"), line.asked or Ask.INTENT, self._models
        understanding = await self._for(pack.country)
        expectation = Expectation(asks, consent=asks is Ask.YES_NO, language=pack.language)
        now = line.now or datetime.now(ZONE)
        now = now if now.tzinfo else local(now.replace(tzinfo=ZONE), ZONE)
        if line.audio is None:
            return await understanding.act(line.text or "", expectation, now)
        audio = read_wav(line.audio)
        if not models.recogniser.is_up:
            await start(self._stack, models.detector, models.recogniser, models.polyglot)
        speech = await speech_in(audio, models.detector)
        hear = Recognition(understanding, models).hear
        return (await hear(speech, expectation, now))[0] if len(speech) else Act()

    async def _for(self, country: str) -> Understanding:
        if country not in self._by_country:
            understanding = Understanding(load_pack(f"en-{country}"), self._models)
            understanding.llm = understanding.llm if self._tiers > 2 else None
            understanding.use(CATALOGUE, {}, languages())
            if self._tiers > 1:
                await understanding.warm()
            self._by_country[country] = understanding
        return self._by_country[country]


def report(act: Act) -> dict[str, object]:
    when, is_proposal = act.when, act.tier is Tier.LLM
    days = when.days if when and not when.bad_date else ()
    corrects = act.answer is Answer.QUALIFIED and when is not None
    answer = Answer.NO if corrects else act.answer
    return {
        "text": act.text,
        "answer": answer if answer in (Answer.YES, Answer.NO) else None,
        "intent": None if is_proposal else act.intent,
        "date": days[0] if len(days) == 1 else None,
        "time": when.at.value.strftime("%H:%M") if when and when.at else None,
        "birth_date": act.birth_date,
        "digits": act.digits,
        "urgency": Urgency.EMERGENCY if act.urgency is Urgency.SELF_HARM else act.urgency,
        "self_harm": act.urgency is Urgency.SELF_HARM,
        "proposal": act.intent if is_proposal else None,
        "days": days,
        "not_days": sorted(when.not_days) if when else [],
        "earliest": when and when.earliest and when.earliest.strftime("%H:%M"),
        "latest": when and when.latest and when.latest.strftime("%H:%M"),
        "bad_date": bool(when and when.bad_date),
        "name": act.name and {"words": act.name.words, "spelled": act.name.spelled},
        "postcode": act.postcode,
        "language": act.language,
        "translated": act.translated,
        "route": act.route,
        "control": act.control,
        "unfinished": act.unfinished,
        "tier": None if act.is_empty else act.tier,
    }


async def understand_lines(profile: str, tiers: int) -> bool:
    """A bad line gets an `error` in its place, so that the others stay in step."""
    models, all_good = Models(installed_profile(profile), languages()), True
    async with AsyncExitStack() as stack:
        await start(stack, *models.for_text)
        interpreter = Interpreter(models, stack, tiers)
        async for line in input_lines():
            if not line.strip():
                continue
            try:
                fields = report(await interpreter.act(Line.model_validate_json(line)))
            except ValidationError as error:
                mistakes = (": ".join([*map(str, e["loc"]), e["msg"]]) for e in error.errors())
                fields = report(Act()) | {"error": "; ".join(mistakes)}
            except UserError as error:
                fields = report(Act()) | {"error": str(error)}
            all_good &= "error" not in fields
            print(json.dumps(fields, default=str), flush=True)
    return all_good
