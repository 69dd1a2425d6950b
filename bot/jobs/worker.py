"""Does a job and delivers its reply, trying again while Slack or the database is away."""

import logging
import threading
import time
import traceback
from uuid import uuid4

from sqlalchemy.exc import OperationalError

from assistant_hotel.adapters.sql.conversations import Turn
from bot.desk import Desk
from bot.jobs.handlers import Outcome, handle
from bot.jobs.job import Job
from bot.slack.poster import RefusedError, TransientError
from bot.views.blocks import Reply, note

log = logging.getLogger(__name__)

_FIRST_WAIT = 0.25
_LONGEST_WAIT = 30
_PATIENCE = 24 * 3600


class _Interrupted(BaseException):
    """Not an Exception, which the queue would record as the job's end: the next start resumes the job."""


def work(desk: Desk, stopping: threading.Event, job: Job, resumed: bool) -> None:
    wait, deadline = _FIRST_WAIT, time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        try:
            _attempt(desk, job, resumed)
        except RefusedError as error:
            log.warning("Slack refused the reply to %s: %s", job.id, error)
        except (TransientError, OperationalError) as error:
            log.warning("Trying %s again after %s", job.id, type(error).__name__)
            if stopping.wait(max(wait, error.retry_after if isinstance(error, TransientError) else 0)):
                raise _Interrupted from None
            wait, resumed = min(wait * 2, _LONGEST_WAIT), True
            continue
        return
    log.error("Gave up on %s", job.id)


def apology(desk: Desk, job: Job, error: Exception) -> Reply:
    return note(desk.texts(job)("slack.failed", reference=report(error, job.id)))


def report(error: Exception, during: str) -> str:
    """Logs where an error came from but not its message, which may quote a user. Returns a reference."""
    reference = uuid4().hex[:8]
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s during %s, reference %s\n%s", type(error).__name__, during, reference, frames)
    return reference


def _attempt(desk: Desk, job: Job, resumed: bool) -> None:
    typed = job.kind in ("mention", "reply")
    if typed and desk.conversations.has_turn(job.channel, job.ts):
        return
    try:
        outcome = handle(desk, job)
    except OperationalError:
        raise
    except Exception as error:
        outcome = Outcome(apology(desk, job, error))
    if not outcome:
        return
    reply_ts = _deliver(desk, job, outcome.reply, resumed)
    if typed or outcome.answer:
        answer = outcome.answer
        words = (outcome.question, answer.answer, answer.status) if answer else ()
        desk.conversations.add(
            Turn(job.channel, job.ts, job.reply_thread or job.ts, job.user, reply_ts, *words)
        )


def _deliver(desk: Desk, job: Job, reply: Reply, resumed: bool) -> str | None:
    """Sends the reply where its readers allow. Returns its ts, unless it is ephemeral."""
    if job.response_url or (reply.private and not job.in_dm):
        try:
            if job.response_url:
                desk.poster.respond(reply, job.response_url)
            else:
                # Slack shows nobody an ephemeral message in a thread that has no replies yet.
                desk.poster.whisper(reply, job.channel, job.thread or None, job.user)
        except RefusedError:
            reply = note(desk.texts(job)("slack.not_shown"))
        else:
            return None
    thread = job.reply_thread
    if thread and reply.hotel_id:
        desk.conversations.pin(job.channel, thread, reply.hotel_id)
    ts = desk.poster.find(job.channel, thread, job.id, after=job.ts) if resumed else None
    ts = ts or desk.poster.post(reply, job.channel, thread, job.id)
    if ts and reply.hotel_id and not thread:
        desk.conversations.pin(job.channel, ts, reply.hotel_id)
    return ts
