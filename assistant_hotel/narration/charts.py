from collections.abc import Callable, Sequence

from assistant_hotel.domain.charts import Chart
from assistant_hotel.domain.metrics import Hotel
from assistant_hotel.domain.topics import Understanding
from assistant_hotel.narration.facts import FactSheet


def charts_for(
    sheet: FactSheet, asked: Understanding, history: Callable[[int], Sequence[Hotel]]
) -> list[Chart]:
    return []
