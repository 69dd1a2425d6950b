"""How decisions bear on later advice."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from assistant_hotel.domain.decisions import Decision
from assistant_hotel.domain.diagnosis import Diagnosis
from assistant_hotel.domain.thresholds import Routine


def with_decisions(
    diagnosis: Diagnosis, decisions: Sequence[Decision], routine: Routine, today: date
) -> Diagnosis:
    return replace(diagnosis, decisions=tuple(decisions))
