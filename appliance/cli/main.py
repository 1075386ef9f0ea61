"""The command line: its entry point, and the commands that take calls."""

import io
import logging
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from appliance.cli import (
    console_commands,
    language_commands,
    order_commands,
    record_commands,
    upkeep_commands,
)
from appliance.cli.common import JsonFlag, config_of, finish, group, start_quickly
from appliance.errors import UserError
from appliance.privacy import forbid_core_dumps

app = group("Clinicline, a telephone receptionist on one box.")
app.add_typer(record_commands.app)
app.add_typer(upkeep_commands.app)
app.add_typer(console_commands.app)
app.add_typer(order_commands.app, name="orders")
app.add_typer(language_commands.app, name="languages")


def main() -> None:
    forbid_core_dumps()
    start_quickly()
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name must not stop a list, in any locale.
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(levelname)s %(message)s")
    logging.getLogger("appliance").setLevel(logging.INFO)  # Libraries' logs may quote patients.
    try:
        app(prog_name="clinicline")
    except UserError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        about = f"{error.filename}: " if error.filename else ""
        sys.exit(f"error: {about}{error.strerror or error}.")


@app.callback()
def options(
    context: Context,
    config: Annotated[Path, Option(envvar="CLINICLINE_CONFIG", help="The box's TOML file.")] = Path(
        "/etc/clinicline/config.toml"
    ),
) -> None:
    context.obj = config


@app.command()
def setup(
    profile: Annotated[str, Option(help="Which models: demo, cpu or gpu.")] = "demo",
    pjproject: Annotated[
        str | None, Option(help="pjsua2's source: debian (the default), upstream or a tarball.")
    ] = None,
) -> None:
    """Build pjsua2 and fetch a profile's models. It resumes if interrupted."""
    from appliance.cli.setup import set_up

    set_up(profile, pjproject)


@app.command()
def demo(
    serve: Annotated[bool, Option(help="Wait for calls from a softphone instead.")] = False,
    orders: Annotated[bool, Option(help="Order from a simulated surgery instead.")] = False,
    dir: Annotated[Path, Option(help="For the config, data and recording.")] = Path(
        "clinicline-demo"
    ),
    sip_port: Annotated[int, Option(min=1, max=65535, help="UDP port, with --serve.")] = 5060,
    pms_port: Annotated[int, Option(min=0, max=65535, help="FHIR port, with --serve.")] = 8080,
    now: Annotated[
        datetime | None,
        Option(parser=datetime.fromisoformat, metavar="ISO", help="Start the clock here."),
    ] = None,
    pms_delay_ms: Annotated[int, Option(min=0, help="Slow each PMS request.")] = 0,
) -> None:
    """Start the appliance and a demo clinic, and book by a real SIP call."""
    if serve:
        from appliance.cli.serve import serve_demo

        finish(serve_demo(dir, sip_port, pms_port, now, pms_delay_ms))
    elif orders:
        from appliance.cli.order_trials import demo_order

        finish(demo_order(dir))
    else:
        from appliance.cli.demo import place_demo_call

        finish(place_demo_call(dir, now, pms_delay_ms))


@app.command()
def run(
    context: Context,
    drain_seconds: Annotated[int, Option(min=0, help="Time for calls to end after SIGTERM.")] = 120,
) -> None:
    """Answer calls until SIGTERM."""
    config = config_of(context)
    from appliance.operations.service import serve

    finish(serve(config, drain_seconds))


@app.command()
def chat(
    context: Context,
    json: JsonFlag = False,
    caller: Annotated[str, Option(help="The number that the call comes from.")] = "",
) -> None:
    """Hold a call in text, against the live diary. An empty line is silence."""
    config = config_of(context)
    from appliance.cli.chat import hold_chat

    finish(hold_chat(config, caller, as_json=json))


@app.command()
def understand(
    profile: Annotated[str, Option(help="Which models.")] = "demo",
    tiers: Annotated[
        int, Option(min=1, max=3, help="1: phrases; 2: and embeddings; 3: and the LLM.")
    ] = 3,
) -> None:
    """Read JSON lines (text or audio, asked, now, locale) and print what each means."""
    from appliance.cli.understand import understand_lines

    finish(understand_lines(profile, tiers))


@app.command("eval")
def evaluate(
    paths: Annotated[
        list[Path] | None, Argument(help="Scenario files; the shipped ones if none.")
    ] = None,
    only: Annotated[str, Option(help="Run scenarios whose name has this in it.")] = "",
    model: Annotated[
        list[str] | None,
        Option(help="A profile, none (no LLM) or oracle (always right). Repeat it to compare."),
    ] = None,
    language: Annotated[str, Option(help="Run them in this language's pack.")] = "en",
    repeat: Annotated[int, Option(min=1, help="Runs of each, varying the wording and voice.")] = 1,
    audio: Annotated[bool, Option(help="Place real SIP calls instead of typing.")] = False,
    simulate: Annotated[
        int, Option(min=0, help="Instead, run this many calls full of faults.")
    ] = 0,
    orders: Annotated[bool, Option(help="Run the scenarios for calls to surgeries.")] = False,
    writes: Annotated[
        int, Option(min=0, help="Instead, make this many faulty writes through each PMS adapter.")
    ] = 0,
    seed: Annotated[int, Option(help="The first run's seed.")] = 0,
    json: JsonFlag = False,
) -> None:
    """Run scenarios against the demo clinic, and count each kind of failure."""
    if orders:
        from appliance.cli.order_trials import evaluate_orders

        seeds = range(seed, seed + repeat)
        return finish(evaluate_orders(paths or [], only, seeds, audio=audio, as_json=json))
    if writes:
        from appliance.cli.pms_trials import try_writes

        return finish(try_writes(range(seed, seed + writes)))
    from appliance.cli.evaluate import evaluate

    seeds, models = range(seed, seed + (simulate or repeat)), model or ["demo"]
    return finish(
        evaluate(
            paths or [],
            only,
            language,
            models,
            seeds,
            audio=audio,
            simulated=simulate > 0,
            as_json=json,
        )
    )


@app.command()
def bench(
    profile: Annotated[
        str, Option(help="Which models. The callers need demo's set up too.")
    ] = "demo",
    calls: Annotated[int, Option(min=1, help="Bookings made one at a time, a minute each.")] = 4,
    probes: Annotated[int, Option(min=0, help="Calls that interrupt and ask for a person.")] = 2,
    at_once: Annotated[
        list[int] | None, Option(min=1, max=29, help="A load to try; repeat it. [default: 2, 4, 6]")
    ] = None,
    rounds: Annotated[int, Option(min=1, help="Calls on each line at each load.")] = 1,
    peer: Annotated[str | None, Option(help="A command that starts an agent to compare.")] = None,
    pms: Annotated[bool, Option(help="Instead, time each PMS adapter and simulate a day.")] = False,
    stored: Annotated[
        int,
        Option(min=0, help="Store this many calls, time look-ups and pages, and add that load."),
    ] = 0,
    out: Annotated[Path, Option(help="For the JSON and the chart.")] = Path("clinicline-bench"),
) -> None:
    """Time replies at the caller's ear, and find how many calls this box can take."""
    if pms:
        from appliance.cli.pms_trials import time_adapters

        return finish(time_adapters(profile))
    from appliance.cli.bench import benchmark
    from appliance.evaluation.bench.run import Plan

    return finish(
        benchmark(Plan(profile, calls, probes, at_once or [2, 4, 6], rounds, peer, stored), out)
    )
