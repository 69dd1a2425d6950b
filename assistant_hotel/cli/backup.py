"""`assistant-hotel backup`."""

from typing import Annotated

import typer

from assistant_hotel.cli.output import say


def backup_command(
    destination: Annotated[
        str, typer.Argument(help="A new file, or a folder to put a dated one in.", show_default="here")
    ] = ".",
) -> None:
    """Copy the database and the bot's queue, and print the files' names. Safe while the bot runs."""
    from assistant_hotel.adapters.sql.backup import back_up
    from assistant_hotel.settings import load_settings

    for file in back_up(load_settings().database_url, destination):
        say(str(file))
