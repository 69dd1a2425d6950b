"""`assistant-hotel access key`: keys to the HTTP API and the MCP server."""

from typing import Annotated

import typer

from assistant_hotel.cli.output import say, warn
from assistant_hotel.cli.session import ACTOR, open_app, terminal_language
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import Audience
from assistant_hotel.domain.scope import EVERYTHING

key_commands = typer.Typer(help="Keys to the HTTP API and the MCP server.", no_args_is_help=True)

_Name = Annotated[str, typer.Argument(help="What the key is for, such as crm.")]


@key_commands.command()
def create(
    ctx: typer.Context,
    name: _Name,
    targets: Annotated[list[str] | None, typer.Argument(help="Its hotels, as for a grant.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every hotel, future ones too.")] = False,
    audience: Annotated[Audience, typer.Option(help="Staff also see competitors' averages.")] = "hotel",
) -> None:
    """Make a key and print it, once."""
    from assistant_hotel.adapters.sql.keys import Key

    if bool(targets) == everything:
        raise UserError("serving.keys.which_hotels")
    with open_app() as app:
        scope = app.access.scope_named(" ".join(targets)) if targets else EVERYTHING
        say(app.keys.create(Key(name, audience, scope), ACTOR))
        warn(app.pack.texts(terminal_language(ctx.obj.language))("serving.keys.created"))


@key_commands.command()
def revoke(name: _Name) -> None:
    """Stop a key from working, from its next request."""
    with open_app() as app:
        app.keys.revoke(name, ACTOR)


@key_commands.command("list")
def list_keys() -> None:
    """List the keys' names, audiences and scopes."""
    with open_app() as app:
        for key in app.keys.all():
            places = [f"destination:{code}" for code in key.scope.destinations]
            places += [f"country:{code}" for code in key.scope.countries]
            say(f"{key.name}  {key.audience}  {', '.join(sorted([*key.scope.hotels, *places])) or '*'}")
