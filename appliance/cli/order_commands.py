"""`clinicline orders`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from appliance.cli.common import LARGEST_ID, JsonFlag, finish, group, local_config_of

app = group("Order repeat prescriptions by phone.")
JobId = Annotated[int, Argument(min=1, max=LARGEST_ID, help="From: orders list.")]
DryRun = Annotated[bool, Option("--dry-run", help="Only print what would be said.")]


@app.command()
def submit(context: Context, plan: Path, dry_run: DryRun = False) -> None:
    """Make a job from a care plan in JSON. Nothing is dialled until it is approved."""
    from appliance.cli import orders

    finish(orders.submit(local_config_of(context), plan, dry_run=dry_run))


@app.command("list")
def list_jobs(
    context: Context, limit: Annotated[int, Option(min=1, max=10_000)] = 50, json: JsonFlag = False
) -> None:
    """List jobs, the newest first."""
    from appliance.cli import orders

    finish(orders.list_jobs(local_config_of(context), limit, as_json=json))


@app.command()
def show(context: Context, job: JobId, dry_run: DryRun = False, json: JsonFlag = False) -> None:
    """Print a job, with each item's outcome."""
    from appliance.cli import orders

    finish(orders.show_job(local_config_of(context), job, as_json=json, dry_run=dry_run))


@app.command()
def approve(
    context: Context, job: JobId, by: Annotated[str, Option(help="Who approves it.")]
) -> None:
    """Let a job be dialled."""
    from appliance.cli import orders

    finish(orders.approve(local_config_of(context), job, by))


@app.command()
def cancel(context: Context, job: JobId) -> None:
    """Stop a job that is waiting."""
    from appliance.cli import orders

    finish(orders.cancel(local_config_of(context), job))


@app.command()
def schema() -> None:
    """Print the care plan's JSON Schema."""
    from appliance.orders.plan import CarePlan

    print(json.dumps(CarePlan.model_json_schema(), indent=2))
