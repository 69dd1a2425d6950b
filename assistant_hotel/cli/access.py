"""`assistant-hotel access`: grants and the audit log, for whoever can open the database."""

import re
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from assistant_hotel.cli.keys import key_commands
from assistant_hotel.cli.output import say, say_json, warn
from assistant_hotel.cli.session import ACTOR, open_app, terminal_language
from assistant_hotel.domain.errors import UserError

if TYPE_CHECKING:
    from assistant_hotel.bootstrap import App
    from assistant_hotel.pack import Texts

access_commands = typer.Typer(help="Say which hotels each member of staff may see.", no_args_is_help=True)
access_commands.add_typer(key_commands, name="key")

_TARGETS = "Hotel ids or names, destination:RIO or country:BR, with commas between."

_User = Annotated[str, typer.Argument(help="A Slack member id, such as U012AB3CD.")]
_Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@access_commands.command()
def grant(
    ctx: typer.Context, user: _User, targets: Annotated[list[str], typer.Argument(help=_TARGETS)]
) -> None:
    """Let a member of staff see hotels, destinations or countries."""
    user = _member_id(user)
    with open_app() as app:
        labels = app.access.grant(user, " ".join(targets), ACTOR)
        say(_texts(ctx, app)("terminal.access.granted", user=user, targets="; ".join(labels)))


@access_commands.command()
def revoke(
    ctx: typer.Context,
    user: _User,
    targets: Annotated[list[str] | None, typer.Argument(help=_TARGETS)] = None,
) -> None:
    """Take grants back: all of them, unless some are named."""
    user = _member_id(user)
    with open_app() as app:
        texts = _texts(ctx, app)
        labels = app.access.revoke(user, " ".join(targets or []), ACTOR)
        outcome = "revoked" if labels else "held_nothing"
        say(texts(f"terminal.access.{outcome}", user=user, targets="; ".join(labels)))
        if app.access.is_admin(user):
            warn(texts("terminal.access.still_admin", user=user))


@access_commands.command("list")
def list_grants(
    ctx: typer.Context,
    user: Annotated[str | None, typer.Argument(help="Only this member's.")] = None,
    as_json: _Json = False,
) -> None:
    """List the grants."""
    with open_app() as app:
        grants = app.access.grants(_member_id(user) if user else None)
        if as_json:
            say_json([asdict(held) for held in grants])
        elif grants:
            say("\n".join(f"{held.user_id}  {app.access.label(held)}" for held in grants))
        else:
            warn(_texts(ctx, app)("terminal.access.no_grants"))


@access_commands.command()
def audit(
    ctx: typer.Context,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many entries.")] = 50,
    as_json: _Json = False,
) -> None:
    """Show who changed grants and channel bindings, newest first."""
    with open_app() as app:
        entries = app.access.audit(limit)
        if as_json:
            say_json([asdict(entry) | {"at": entry.at.isoformat()} for entry in entries])
            return
        for entry in entries:
            ids = " ".join(f"{name}={value}" for name, value in entry.ids.items())
            say(f"{entry.at:%Y-%m-%d %H:%M:%S} UTC  {entry.actor}  {entry.action}  {ids}")
        if not entries:
            warn(_texts(ctx, app)("terminal.access.no_entries"))


def _member_id(typed: str) -> str:
    """A grant to "@maria" would be stored and never match anyone, so only an id will do."""
    match = re.fullmatch(r"<?@?([UW][A-Z0-9_]+)(\|[^>]*)?>?", typed.strip())
    if not match:
        raise UserError("terminal.access.not_a_member_id", user=typed)
    return match[1]


def _texts(ctx: typer.Context, app: "App") -> "Texts":
    return app.pack.texts(terminal_language(ctx.obj.language))
