"""The flags that several commands share."""

from typing import Annotated

import typer

from assistant_hotel.domain.metrics import Audience, Language

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
HotelName = Annotated[str, typer.Option(metavar="NAME_OR_ID", help="The hotel.")]
Reader = Annotated[Audience, typer.Option(case_sensitive=False, help="Staff also see competitors' averages.")]
HotelLanguage = Annotated[Language | None, typer.Option(case_sensitive=False, help="Default: the hotel's.")]
TerminalLanguage = Annotated[
    Language | None, typer.Option(case_sensitive=False, help="Default: the terminal's.")
]
