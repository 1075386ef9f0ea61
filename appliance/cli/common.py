"""What the commands' definitions share. Their work is imported late, so that --help is quick."""

import atexit
import gc
import os
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from appliance.errors import UserError

if TYPE_CHECKING:
    from appliance.config.config import Config

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, one object to a line.")]
LARGEST_ID = 2**63 - 1  # SQLite's.


def group(help: str = "") -> typer.Typer:
    return typer.Typer(
        help=help,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )


def start_quickly() -> None:
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Looking for them reads every package.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]  # Its optional command line.
    gc.disable()  # Until `finish`. Collecting during imports, or at exit, finds nothing worth it.
    atexit.register(gc.freeze)


def finish(command: Coroutine[Any, Any, bool | None]) -> None:
    """A command that returns False has failed, and has said why."""
    import asyncio

    gc.freeze()
    gc.enable()
    if asyncio.run(command) is False:
        raise typer.Exit(1)


def config_of(context: typer.Context) -> "Config":
    from appliance.config.config import load_config

    return load_config(_existing(context.obj))


def local_config_of(context: typer.Context) -> "Config":
    """For a command that never reaches the PMS, and so need not wait for its adapter to load."""
    from appliance.config.config import load_config

    return load_config(_existing(context.obj), with_pms=False)


def _existing(config: Path) -> Path:
    if not config.exists():
        raise UserError(f"There is no {config}. Name another: clinicline --config FILE COMMAND")
    return config
