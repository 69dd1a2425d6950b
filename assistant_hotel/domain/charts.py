"""A chart, as data. Each surface draws it or prints its caption."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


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
