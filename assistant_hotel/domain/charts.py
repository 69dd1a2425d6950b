"""A chart, as data. Each surface draws it or prints its caption."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict

MAX_CHARTS = 2
MAX_TITLE = 50
MAX_LABEL = 20

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*%?")


class Series(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    values: list[float]


class Chart(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Literal["bar", "line", "pie"]
    title: str
    # One for each value of a series.
    labels: list[str]
    series: list[Series]
    # The same figures in words.
    caption: str
    # What the values count, for the axis.
    unit: str = ""

    def is_told_in(self, text: str) -> bool:
        """Whether the text has every figure of the caption, which would then only repeat it."""
        return set(_NUMBER.findall(self.caption)) <= set(_NUMBER.findall(text))
