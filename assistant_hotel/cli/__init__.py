"""The terminal. Modules here import the application late, so that --help and a typo answer at once."""

from assistant_hotel.cli.commands import main

__all__ = ["main"]
