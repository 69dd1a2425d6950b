"""Tells Langfuse what a model costs, when it does not know the model's name."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any, Literal

import httpx
from langfuse.api import LangfuseAPI, Model, ModelScope, ModelUsageUnit, PricingTierInput
from langfuse.api.core import ApiError

from assistant_hotel.domain.errors import UserError
from assistant_hotel.settings import Settings

_TIMEOUT = 10

Change = Literal["created", "updated", "unchanged"]


def register_price(settings: Settings, prices: Mapping[str, float], dry_run: bool) -> Change:
    """`prices` are dollars a token, by usage type. A dry run only reads."""
    if not (settings.langfuse_public_key and settings.langfuse_secret_key and settings.langfuse_base_url):
        raise UserError("price.not_configured")
    try:
        with httpx.Client(timeout=_TIMEOUT) as http:
            api = LangfuseAPI(
                base_url=settings.langfuse_base_url.rstrip("/"),
                username=settings.langfuse_public_key,
                password=settings.langfuse_secret_key.get_secret_value(),
                httpx_client=http,
            )
            return _register(api, settings.model, dict(prices), dry_run)
    except ApiError as error:
        raise UserError("price.refused", status=str(error.status_code)) from None
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        raise UserError("price.unreachable") from None


def _register(api: LangfuseAPI, name: str, prices: dict[str, float], dry_run: bool) -> Change:
    known = _own_model(api, name)
    if known and [tier.prices for tier in known.pricing_tiers] == [prices]:
        return "unchanged"
    definition: dict[str, Any] = {
        "model_name": name,
        "match_pattern": f"(?i)^{re.escape(name)}$",
        "unit": ModelUsageUnit.TOKENS,
        "pricing_tiers": [
            PricingTierInput(name="Standard", is_default=True, priority=0, conditions=[], prices=prices)
        ],
    }
    if known and not dry_run:
        api.models.upsert(known.id, **definition)
    elif not dry_run:
        api.models.create(**definition)
    return "updated" if known else "created"


def _own_model(api: LangfuseAPI, name: str) -> Model | None:
    """The project's own definition. It overrides Langfuse's and the organisation's, which can't be edited."""
    for number in count(1):
        page = api.models.list(page=number, limit=100)
        models: list[Model] = page.data
        for model in models:
            if model.model_name == name and model.scope == ModelScope.PROJECT:
                return model
        if number >= page.meta.total_pages:
            break
    return None
