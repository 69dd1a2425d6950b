from assistant_hotel.pack import Texts
from bot.desk import Desk
from bot.jobs.job import Job
from bot.jobs.outcome import Outcome
from bot.views.blocks import Reply
from bot.vocabulary import Command


def click(desk: Desk, job: Job) -> Outcome | None:
    return None


def record(desk: Desk, job: Job, texts: Texts, command: Command) -> Reply:
    raise NotImplementedError


def listing(desk: Desk, job: Job, texts: Texts, command: Command) -> Reply:
    raise NotImplementedError
