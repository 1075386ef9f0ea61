"""What the commands' definitions share. Their work is imported late, so that --help is quick."""

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from appliance.config.config import Config

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, one object to a line.")]


def group(help: str = "") -> typer.Typer:
    return typer.Typer(
        help=help,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


def finish(command: Coroutine[Any, Any, bool | None]) -> None:
    """A command that returns False has failed, and has said why."""
    import asyncio

    if asyncio.run(command) is False:
        raise typer.Exit(1)


def config_of(context: typer.Context) -> "Config":
    from appliance.config.config import load_config

    return load_config(context.obj)
