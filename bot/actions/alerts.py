from bot.desk import Desk
from bot.jobs.job import Job
from bot.jobs.outcome import Outcome


def send(desk: Desk, job: Job) -> Outcome | None:
    return None
