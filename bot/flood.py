"""Limits how many questions one person may ask in a minute."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace

from assistant_hotel.adapters.sql.floods import Floods
from bot.jobs.job import Job
from bot.slack.recent import Recent

_MINUTE = 60
# Slack's last prompt retry comes after 5 minutes.
_RETRY_SECONDS = 600


class Flood:
    """Each process counts in memory, so that a flood never reaches the queue. Replicas share the rest."""

    def __init__(self, limit: int, store: Floods, clock: Callable[[], float] = time.monotonic) -> None:
        self.limit = limit
        self._store = store
        self._clock = clock
        self._asked = Recent[list[float]](_MINUTE, clock=clock)
        self._admitted = Recent[bool](_RETRY_SECONDS, clock=clock)
        self._stopped_at = Recent[str](_MINUTE, clock=clock)
        self._lock = threading.Lock()

    def admit(self, job: Job) -> Job | None:
        """What to queue: the job, a notice in place of the first one too many, and after that nothing."""
        with self._lock:
            if self._admitted.get(job.id):
                return job
            now = self._clock()
            asked = [moment for moment in self._asked.get(job.user) or () if now - moment < _MINUTE]
            if len(asked) < self.limit:
                self._asked.put(job.user, [*asked, now])
                self._admitted.put(job.id, True)
                return job
            if not self._stopped_at.get(job.user):
                self._stopped_at.put(job.user, job.id)
            if self._stopped_at.get(job.user) != job.id:
                return None
        return replace(job, kind="flood", thread=job.reply_thread or "", text="", response_url="")

    def is_spent(self, job: Job) -> bool:
        """Whether the replicas together have answered the user's questions for the minute before this one."""
        return self._store.answered(job.user, job.ts, _MINUTE) >= self.limit

    def should_tell(self, job: Job) -> bool:
        return self._store.claim_notice(job.user, job.id, _MINUTE)
