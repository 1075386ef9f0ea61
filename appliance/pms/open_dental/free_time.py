"""Free time as the vendor advises for real offices: shifts, less blockouts and appointments."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date

from appliance.clinic.diary import Service, Slot
from appliance.pms.http import Row
from appliance.pms.open_dental.office import OCCUPYING, Office, listed_in, provider_of
from appliance.pms.windows import Window, starts_in, without


def chair_of(slot: Slot) -> str:
    return slot.id.partition("@")[0]


def blocks(schedule: Row, chair: str, bookable: Collection[str]) -> bool:
    """Which blockouts forbid booking cannot be read, so all do unless the practice says not."""
    return (
        schedule["SchedType"] == "Blockout"
        and schedule["blockoutType"].casefold() not in bookable
        and chair in (listed_in(schedule["operatories"]) or [chair])
    )


def free_slots(
    office: Office,
    service: Service,
    providers: Collection[str],
    schedules: list[Row],
    appointments: list[Row],
    bookable: Collection[str],
) -> Iterator[Slot]:
    busy = defaultdict[tuple[str, str, date], list[Window]](list)
    for row in appointments:
        if row["AptStatus"] in OCCUPYING:
            span = office.span_of(row)
            busy["provider", provider_of(row), span[0].date()].append(span)
            busy["chair", str(row["Op"]), span[0].date()].append(span)
    for row in (each for each in schedules if each["SchedType"] == "Blockout"):
        span = office.window_of(row)
        for chair in (each for each in office.chairs if blocks(row, each, bookable)):
            busy["chair", chair, span[0].date()].append(span)
    length, offered = office.length(service.id), set()
    for row in schedules:
        if row["SchedType"] != "Provider" or (id := str(row["ProvNum"])) not in providers:
            continue
        shift, clinician = office.window_of(row), office.clinicians[id]
        for chair in office.chairs_of(row):
            day, site = shift[0].date(), office.site_of(chair)
            for window in without(shift, busy["provider", id, day] + busy["chair", chair, day]):
                for at in starts_in(window, length):
                    if (id, at) not in offered:
                        offered.add((id, at))
                        yield Slot(f"{chair}@{at}", service, clinician, site, at, at + length)
