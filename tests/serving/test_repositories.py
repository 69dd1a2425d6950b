"""One contract for the SQL, CSV and MCP sources of hotels."""

import pytest

from assistant_hotel.adapters.csv_hotels import CsvHotels
from assistant_hotel.adapters.mcp_hotels import McpHotels
from assistant_hotel.domain.scope import EVERYTHING, Scope
from assistant_hotel.resources import SAMPLE_HOTELS
from assistant_hotel.settings import Settings
from tests.serving.conftest import MINE, THEIRS


@pytest.mark.parametrize("source", ["sql", "csv", "mcp"])
def test_the_contract(app, key, request, source):
    hotels = {
        "sql": lambda: app.hotels,
        "csv": lambda: CsvHotels(SAMPLE_HOTELS, app.hotels.as_of(), app.pack),
        "mcp": lambda: McpHotels(
            Settings(mcp_url=request.getfixturevalue("mcp_url"), mcp_token=key()), app.pack
        ),
    }[source]()
    mine, theirs = hotels.get(MINE, Scope.only(MINE)), hotels.get(THEIRS, EVERYTHING)
    assert (mine.hotel_name, mine.country_code, mine.as_of) == (
        "Pousada Vento Sul do Jerivá",
        "BR",
        hotels.as_of(),
    )
    assert mine == app.hotels.get(MINE, EVERYTHING)
    assert hotels.get("480165", EVERYTHING).rn_cy is None
    assert hotels.previous(mine) is None
    assert hotels.bands(mine) == app.hotels.bands(mine) != {}

    for scope in (Scope(), Scope.only(THEIRS), Scope(countries=frozenset({"MX"}))):
        assert hotels.get(MINE, scope) is None
        assert (
            hotels.search(mine.hotel_name, scope) == hotels.mentioned(f"e a {mine.hotel_name}?", scope) == []
        )
        assert MINE not in [ref.hotel_id for ref in hotels.page(scope, limit=99).hotels]
    assert hotels.get(MINE, Scope(destinations=frozenset({mine.destiny_code}))) == mine
    assert hotels.get("nobody", EVERYTHING) is hotels.get("a\x00b", EVERYTHING) is None

    assert [ref.hotel_id for ref in hotels.search("vento sul do geriva", EVERYTHING)] == [MINE]
    assert [ref.hotel_id for ref in hotels.mentioned(f"e o {theirs.hotel_name}?", EVERYTHING)] == [THEIRS]
    first, rest = hotels.page(EVERYTHING, limit=7), hotels.page(EVERYTHING, offset=7, limit=99)
    assert len({ref.hotel_id for ref in first.hotels + rest.hotels}) == first.total == 40
