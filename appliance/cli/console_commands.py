"""`clinicline console` and `clinicline users`."""

from typing import Annotated

from typer import Context, Option

from appliance.cli.common import config_of, finish, group, local_config_of

app = group()
users = group("Logins for the console.")
app.add_typer(users, name="users")


@app.command()
def console(context: Context) -> None:
    """Serve the staff's web pages until SIGTERM."""
    from appliance.cli.console import serve_console

    finish(serve_console(config_of(context)))


@users.command()
def add(
    context: Context,
    name: str,
    role: Annotated[
        str | None,
        Option(help="reception (the default), manager or support. A reset keeps its role."),
    ] = None,
) -> None:
    """Add a login, or reset one, and print a one-time link for setting its password."""
    from appliance.cli.console import add_user

    finish(add_user(local_config_of(context), name, role))


@users.command()
def remove(context: Context, name: str) -> None:
    """Remove a login. It is signed out at once."""
    from appliance.cli.console import remove_user

    finish(remove_user(local_config_of(context), name))


@users.command("list")
def list_users(context: Context) -> None:
    """List the logins."""
    from appliance.cli.console import list_users

    finish(list_users(local_config_of(context)))
