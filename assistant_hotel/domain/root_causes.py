"""Reads the root_cause column: a Spanish list such as "Tarifa de proveedor: 60.00%, Otra: 40.00%"."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Kind = Literal[
    "supplier_rate", "competitor_strategy", "base_rate", "roompack", "inventory", "discount", "promotion"
]

_KINDS: dict[Kind, re.Pattern[str]] = {
    "supplier_rate": re.compile(r"^tarifa del? proveedor$"),
    "competitor_strategy": re.compile(r"^estrategia del? competidor$"),
    "base_rate": re.compile(r"^disparidad \w+ tarifa base$"),
    "roompack": re.compile(r"^disparidad \w+ room ?pack$"),
    "inventory": re.compile(r"^disparidad \w+ inventario$"),
    # The pipeline has no one spelling for these two.
    "discount": re.compile(r"descuento"),
    "promotion": re.compile(r"\bpromo"),
}
_ITEM = re.compile(r"([^,;:]+)(?::\s*(\d+(?:[.,]\d+)?)\s*%?)?")


@dataclass(frozen=True, slots=True)
class RootCause:
    name: str  # as written
    kind: Kind | None
    share_pct: float | None

    @property
    def is_the_platforms(self) -> bool:
        """The platform has to fix it, so the hotel must not be asked to cut its price for it."""
        return self.kind in ("supplier_rate", "competitor_strategy")


def parse_root_causes(text: str | None) -> list[RootCause]:
    """Largest share first; equal shares keep the pipeline's order."""
    causes = [
        RootCause(name, _kind(name), float(share.replace(",", ".")) if share else None)
        for written, share in _ITEM.findall(text or "")
        if (name := " ".join(written.split()))
    ]
    return sorted(causes, key=lambda cause: -(cause.share_pct or 0))


@lru_cache(maxsize=1024)
def leading_root_cause(text: str | None) -> RootCause | None:
    return next(iter(parse_root_causes(text)), None)


@lru_cache(maxsize=256)
def _kind(name: str) -> Kind | None:
    return next((kind for kind, pattern in _KINDS.items() if pattern.search(name.casefold())), None)
