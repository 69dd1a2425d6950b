"""Thread replies that may have overtaken the mention which calls the bot into their thread."""

import threading
from dataclasses import replace

from bot.jobs.job import Job
from bot.slack.recent import Recent

# Long enough for the mention's last prompt retry.
_SECONDS = 360
_MOST_THREADS = 500
_MOST_REPLIES = 10


class EarlyReplies:
    """Nearly all are people talking to each other, so they are kept in memory and never on disk."""

    def __init__(self) -> None:
        self._threads = Recent[dict[str, Job]](_SECONDS, _MOST_THREADS)
        self._lock = threading.Lock()

    def hold(self, reply: Job) -> None:
        with self._lock:
            held = (self._threads.get(_thread(reply)) or {}) | {reply.ts: reply}
            self._threads.put(_thread(reply), dict(sorted(held.items())[-_MOST_REPLIES:]))

    def correct(self, change: Job) -> None:
        with self._lock:
            held = self._threads.get(_thread(change)) or {}
            if (reply := held.pop(change.ts, None)) and change.kind == "edit":
                held[change.ts] = replace(reply, text=change.text)

    def after(self, mention: Job) -> list[Job]:
        """Those written after the mention, in order."""
        with self._lock:
            held = self._threads.get(_thread(mention)) or {}
            return [reply for ts, reply in sorted(held.items()) if ts > mention.ts]

    def release(self, reply: Job) -> None:
        self.correct(replace(reply, kind="delete"))


def _thread(job: Job) -> str:
    return f"{job.channel}:{job.reply_thread}"
