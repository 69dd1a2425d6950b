"""`assistant-hotel register-price`."""

import math
from decimal import Decimal
from typing import Annotated

import typer

from assistant_hotel.cli.output import say
from assistant_hotel.cli.session import terminal_language
from assistant_hotel.domain.errors import UserError


def _price(flag: str, tokens: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar="USD", help=f"Per million {tokens}.")
    return option


def price_command(
    ctx: typer.Context,
    input_: Annotated[float, _price("--input", "input tokens")],
    output: Annotated[float, _price("--output", "output tokens")],
    cache_read: Annotated[float | None, _price("--cache-read", "tokens read from the cache")] = None,
    cache_write: Annotated[float | None, _price("--cache-write", "tokens written to the cache")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change.")] = False,
) -> None:
    """Tell Langfuse what the configured model costs. Cached tokens cost as input unless priced."""
    from assistant_hotel.adapters.langfuse_prices import register_price
    from assistant_hotel.bootstrap import open_pack
    from assistant_hotel.settings import load_settings

    per_million = {
        "input": input_,
        "output": output,
        "cache_read_input_tokens": input_ if cache_read is None else cache_read,
        "cache_creation_input_tokens": input_ if cache_write is None else cache_write,
    }
    if not all(0 <= price < math.inf for price in per_million.values()):
        raise UserError("price.not_a_price")
    settings = load_settings()
    per_token = {usage: float(Decimal(str(price)).scaleb(-6)) for usage, price in per_million.items()}
    change = register_price(settings, per_token, dry_run)
    texts = open_pack(settings).texts(terminal_language(getattr(ctx.obj, "language", None)))
    say(
        texts(
            f"price.{'would' if dry_run and change != 'unchanged' else 'done'}.{change}", model=settings.model
        )
    )
    for usage, price in per_million.items():
        say(f"  {usage}: {price:g}")
