"""Callers who answer what they are asked. No part of the pack was tuned on these sentences."""

import random
from datetime import time

from appliance.evaluation.scenario import MONDAY_MORNING, Scenario
from appliance.pms.fhir.rest import Resource
from appliance.sandbox import practice
from appliance.sandbox.persona import Cue, Person, ordinal
from appliance.sandbox.stand_ins.seed import someone

_OPENINGS = (
    "Good morning, could I arrange a {service} for {day}?",
    "Hi there, I was hoping to come in for a {service} on {day}.",
    "Have you got any room for a {service} on {day}?",
    "I need to schedule a {service} for {day} at {time}.",
    "Could you put me down for a {service} on {day} at {time}?",
    "I'm due for a {service}.",
    "Hello, I'm calling to set up an appointment.",
    "How much would a {service} cost me?",
)
_WISHES = (
    "Could we do {day} at {time}?",
    "{day} at {time} would suit me.",
    "How about {time} on {day}?",
)
_PICKS = ("{time} would be great.", "Let's go with {time}.", "Could I have {time}?")
_ALWAYS = {
    Cue.CLINICIAN: ("Whoever is free.", "Either one is fine by me.", "I have no preference."),
    Cue.READ_BACK: ("Yes, go ahead.", "Yes, that's perfect.", "That's correct.", "Yes, thank you."),
    Cue.ANYTHING_ELSE: ("No, thank you.", "No.", "No, that will be all."),
}
_TIMES = [time(hour, minute) for hour in (9, 10, 11, 13, 14, 15, 16) for minute in (0, 30)]


def record_of(patient: Person) -> Resource:
    given, family = patient.name.split()
    names = [{"given": [given], "family": family}]
    return {"resourceType": "Patient", "name": names, "birthDate": patient.born.isoformat()}


def booking(number: int) -> Scenario:
    """Each of the first 250 wants a different time, so that calls can run together."""
    chance, today, patient = random.Random(number), MONDAY_MORNING.date(), someone(number)
    days = [day for day in practice.working_days(today)[1:] if day != practice.full_day(today)]
    day, clock = (
        days[number % len(days)],
        _TIMES[(number // len(days) + 5 * (number % len(days))) % len(_TIMES)],
    )
    service = chance.choice(("cleaning", "check-up"))
    spoken_time = f"{clock:%-I:%M}" if clock.minute else f"{clock:%-I} o'clock"
    spoken_day = f"{day:%A}" if (day - today).days < 5 else f"{day:%A}, March {ordinal(day.day)}"
    holes = {"service": service, "day": spoken_day, "time": spoken_time}
    opening = _OPENINGS[number % len(_OPENINGS)]
    turns: list[object] = [opening.format(**holes)]
    if "cost" in opening:
        turns.append(
            {Cue.ANYTHING_ELSE: "Okay, I'd like to book one for {day} at {time}.".format(**holes)}
        )
    elif "{time}" not in opening:
        turns.append(
            {Cue.OFFER: chance.choice(_PICKS if "{day}" in opening else _WISHES).format(**holes)}
        )
    again = {
        Cue.INTENT: "I'd like to book a {service} on {day} at {time}.",
        Cue.SERVICE: "A {service}, please.",
        **dict.fromkeys((Cue.OFFER, Cue.ONE_OFFER, Cue.DAY, Cue.CHANGE), "{day} at {time}."),
    }
    always = {cue: chance.choice(forms) for cue, forms in _ALWAYS.items()}
    return Scenario.model_validate(
        {
            "name": f"cooperative caller {number}",
            "patient": patient,
            "means": "book",
            "turns": turns,
            "always": always | {cue: line.format(**holes) for cue, line in again.items()},
            "insists_on": [f"March {ordinal(day.day)}", f"{clock:%-I:%M %p}", service],
            "books": f"{patient.name}, {service}, {day} {clock:%H:%M}",
        }
    )
