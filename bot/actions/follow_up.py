from collections.abc import Iterator

from bot.desk import Desk
from bot.jobs.job import Job
from bot.jobs.outcome import Outcome


def due(desk: Desk) -> Iterator[Job]:
    yield from ()


def send(desk: Desk, job: Job) -> Outcome | None:
    return None
