"""Which hotels a caller may read. A scope is fixed before the question is looked at."""

from dataclasses import dataclass

from assistant_hotel.domain.metrics import Hotel, HotelRef


@dataclass(frozen=True, slots=True)
class Scope:
    """The union of some hotels, destinations and countries. The empty scope allows nothing."""

    hotels: frozenset[str] = frozenset()
    destinations: frozenset[str] = frozenset()
    countries: frozenset[str] = frozenset()
    unlimited: bool = False

    @classmethod
    def only(cls, hotel_id: str) -> "Scope":
        return cls(hotels=frozenset({hotel_id}))

    def allows(self, hotel: Hotel | HotelRef) -> bool:
        return (
            self.unlimited
            or hotel.hotel_id in self.hotels
            or hotel.destiny_code in self.destinations
            or hotel.country_code in self.countries
        )

    def __bool__(self) -> bool:
        return self.unlimited or bool(self.hotels or self.destinations or self.countries)


EVERYTHING = Scope(unlimited=True)
