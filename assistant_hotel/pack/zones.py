"""The pack's time zones."""

from babel.core import get_global
from pydantic import BaseModel

from assistant_hotel.pack import Pack


class KnownZones(BaseModel):
    countries: dict[str, str]
    places: dict[str, list[str]]

    def main(self, country: str | None) -> str | None:
        """The country's only zone, or the one that the pack gives it."""
        zones = get_global("territory_zones").get(country or "", ())
        return self.countries.get(country or "") or (zones[0] if len(zones) == 1 else None)


def known_zones(pack: Pack) -> KnownZones:
    return pack.read("zones.yaml", KnownZones)
