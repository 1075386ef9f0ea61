"""`clinicline demo`: one scripted call, shown as it happens."""

from datetime import datetime
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.text import Text

from appliance.audio import write_wav
from appliance.audit.entry import Kind
from appliance.call.verify import verify
from appliance.pms.fhir.rest import KEY_SYSTEM, Resource
from appliance.sandbox import demo_clinic, practice
from appliance.sandbox.handset import callers_phone
from appliance.sandbox.mouth import open_mouths
from appliance.sandbox.persona import Cue, Person, Persona
from appliance.sandbox.rig import running_rig
from appliance.sandbox.scripted_call import Dialler, Exchange

console = Console(highlight=False, markup=False)


def _persona(now: datetime | None) -> Persona:
    day = practice.working_days(demo_clinic.today_at(now))[2]
    script: list[tuple[Cue | None, str]] = [
        (None, f"Hello, I'd like to book a cleaning on {day:%A}."),
        (Cue.OFFER, "The second one, please."),
    ]
    always = {Cue.SERVICE: "A cleaning.", Cue.NAME: "My name is Jane Miller."}
    return Persona(Person.on_file("Jane Miller"), script, always)


async def place_demo_call(folder: Path, now: datetime | None, pms_delay_ms: int) -> bool:
    console.print("Starting the appliance and the demo clinic ...", style="dim")
    async with (
        running_rig(folder, now, pms_delay_ms) as rig,
        callers_phone() as phone,
        open_mouths(voices=1) as mouths,
    ):
        console.print(f"Dialling {rig.address}\n", style="dim")
        call, waits = await Dialler(rig, phone, mouths).dial(), []
        async for exchange in call.run(_persona(now)):
            _show(exchange, exchange.reply.wait_ms if exchange.said else call.greeting_ms)
            waits += [exchange.reply.wait_ms] if exchange.said and exchange.reply.wait_ms else []
        keys = [entry.body["key"] for entry in await call.end() if entry.kind is Kind.WRITE]
        booked = [
            row
            for key in keys
            for row in await rig.search(
                "Appointment", identifier=f"{KEY_SYSTEM}|{key}", status="booked"
            )
        ]
        verdict = await verify(rig.store.log)
    write_wav(folder / "call.wav", *call.handset.recording())
    console.print(f"\nFirst greeting audio: {call.greeting_ms} ms after the INVITE")
    if waits:
        console.print(
            f"Reply time at the caller's ear: p50 {median(waits):.0f} ms, worst {max(waits)} ms"
        )
    console.print(*map(_described, booked) if booked else ["The PMS holds no new appointment."])
    console.print(f"{verdict}\nRecording: {folder / 'call.wav'}")
    return bool(booked) and not verdict.violations


def _show(exchange: Exchange, wait_ms: int | None) -> None:
    if exchange.said:
        console.print(Text.assemble(("Caller          ", "cyan"), exchange.said))
    console.print(Text.assemble((f"Agent {wait_ms or '-':>5} ms  ", "green"), exchange.words))


def _described(appointment: Resource) -> str:
    actors = ", ".join(each["actor"]["reference"] for each in appointment["participant"])
    return (
        f"The PMS holds Appointment/{appointment['id']}: {appointment['status']},"
        f" {appointment['serviceType'][0]['text']}, {appointment['start']}, {actors}"
    )
