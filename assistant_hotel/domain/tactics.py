"""Tactics: concrete ways to pull a lever."""

from pydantic import BaseModel


class Recommendation(BaseModel):
    pass
