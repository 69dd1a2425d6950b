"""What an answer's advice rested on, so that a later change of advice can be traced to its cause."""

from datetime import date

from pydantic import BaseModel, ConfigDict

from assistant_hotel.domain.metrics import Audience, Block


class Basis(BaseModel):
    """It is stored, so add fields with a default. No reader gets it: a row's hash can be searched."""

    model_config = ConfigDict(frozen=True)

    on: date
    audience: Audience
    # Hashes of the row, of the limits that it was judged by, and of the decisions in force.
    data: str
    rules: str
    decisions: str
    # Of the rules' code.
    version: int
    # A hash of how the question was read. Empty where the same question may rightly get other advice.
    asked: str
    # The blocks that the speaker answers for, and the levers that were open, in priority order.
    blocks: tuple[Block, ...]
    open: tuple[str, ...]
