"""The commands that read and erase what is stored."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Context, Option

from appliance.cli.common import LARGEST_ID, JsonFlag, finish, group, local_config_of

app = group()
calls = group("Find and read stored calls. Each use is audited.")
patient = group("Export or erase one patient's calls.")
app.add_typer(calls, name="calls")
app.add_typer(patient, name="patient")


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError as error:
        raise BadParameter("write it year first, like 2027-03-01 or 2027-03-01T09:30") from error


Moment = Annotated[
    datetime | None, Option(parser=_moment, metavar="ISO", help="A date, and any time.")
]
PatientId = Annotated[str | None, Option("--id", help="The patient's id in the PMS.")]
ResidentId = Annotated[str | None, Option(help="The patient's id in a care plan.")]
Number = Annotated[str | None, Option(help="A number called from, or left to ring back.")]
AlsoCalls = Annotated[list[str] | None, Option("--call", help="A call's id. Repeat it.")]
Why = Annotated[str, Option(help="For the audit log, which is never erased: give no name.")]


@app.command()
def verify(context: Context) -> None:
    """Replay every stored call against the rules. Exits 1 on any violation."""
    from appliance.cli.records import print_verdict

    finish(print_verdict(local_config_of(context)))


@app.command()
def worklist(
    context: Context,
    json: JsonFlag = False,
    done: Annotated[
        int | None, Option(min=1, max=LARGEST_ID, help="Mark this item as done.")
    ] = None,
) -> None:
    """List what is left for staff, emergencies first."""
    from appliance.cli.records import print_worklist

    finish(print_worklist(local_config_of(context), done, as_json=json))


@app.command()
def audit(context: Context) -> None:
    """Print who has looked at, exported or erased stored data, as JSON lines."""
    from appliance.cli.records import print_audit

    finish(print_audit(local_config_of(context)))


@calls.command("list")
def list_calls(
    context: Context,
    name: Annotated[str | None, Option(help="A patient's name, or one word of it.")] = None,
    id: PatientId = None,
    resident: ResidentId = None,
    number: Number = None,
    outcome: Annotated[str | None, Option(help="Such as booked or handoff.")] = None,
    since: Moment = None,
    before: Moment = None,
    limit: Annotated[int, Option(min=1, max=10_000)] = 20,
    json: JsonFlag = False,
) -> None:
    """List calls, the newest first."""
    from appliance.cli.records import print_calls
    from appliance.store.calls import Filter

    wanted = Filter(id, name, number, outcome, since, before, resident)
    finish(print_calls(local_config_of(context), wanted, limit, as_json=json))


@calls.command()
def show(
    context: Context,
    call: Annotated[str | None, Argument(help="A call's id; the latest if none.")] = None,
    wav: Annotated[Path | None, Option(help="Save its audio here, unencrypted.")] = None,
    json: JsonFlag = False,
) -> None:
    """Print what was heard, said, read and written in one call."""
    from appliance.cli.records import print_call

    finish(print_call(local_config_of(context), call, wav, as_json=json))


@calls.command()
def hold(context: Context, call: str, release: bool = False) -> None:
    """Put a call on legal hold, so that nothing erases it."""
    from appliance.cli.records import hold_call

    finish(hold_call(local_config_of(context), call, not release))


@patient.command()
def export(
    context: Context,
    reason: Why,
    id: PatientId = None,
    resident: ResidentId = None,
    number: Number = None,
    call: AlsoCalls = None,
) -> None:
    """Print their calls as JSON lines. Check them for other people's details before sending."""
    from appliance.cli.patient import Request, export_patient

    request = Request(id, resident, number, call or [], reason)
    finish(export_patient(local_config_of(context), request))


@patient.command()
def erase(
    context: Context,
    reason: Why,
    id: PatientId = None,
    resident: ResidentId = None,
    number: Number = None,
    call: AlsoCalls = None,
    yes: Annotated[bool, Option("--yes", help="Without it, the calls are only listed.")] = False,
) -> None:
    """Erase their calls, with any audio, worklist items and orders. The PMS is not touched."""
    from appliance.cli.patient import Request, erase_patient

    request = Request(id, resident, number, call or [], reason)
    finish(erase_patient(local_config_of(context), request, is_sure=yes))
