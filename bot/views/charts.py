from collections.abc import Sequence

from assistant_hotel.domain.charts import Chart
from bot.views.blocks import Block


def blocks(charts: Sequence[Chart]) -> list[Block]:
    return []
