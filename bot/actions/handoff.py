from bot.desk import Desk
from bot.jobs.job import Job
from bot.jobs.outcome import Outcome


def click(desk: Desk, job: Job) -> Outcome | None:
    return None


def send(desk: Desk, job: Job) -> Outcome | None:
    return None
