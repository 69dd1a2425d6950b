"""The durable queues, on DBOS: one for replies, and one for narration, which is slow. One set a process."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from socket import gethostname
from typing import Any

from dbos import (
    DBOS,
    DBOSPortableJSONSerializer,
    SetEnqueueOptions,
    SetWorkflowID,
    WorkflowSerializationFormat,
)
from sqlalchemy import make_url

from bot.jobs.job import Job, id_prefix

# These names are stored with queued work. Changing one strands what an earlier release queued.
_QUEUE = "slack"
_NARRATION_QUEUE = "narration"
_WORKFLOW = "slack_job"
_VERSION = "1"

_WORKERS = 16
# These only wait, for the model or for their turn to update a message.
_NARRATORS = 256
_DRAIN_SECONDS = 10


class JobQueue:
    def __init__(self, database_url: str) -> None:
        self._database_url = database_url
        self._running = 0
        self._idle = threading.Condition()

    def start(self, work: Callable[[Job, bool], Job | None]) -> None:
        """Runs `work(job, resumed)` for each job, and queues any job that it returns.

        It starts with those that the last run left.
        """
        url, executor = _location(self._database_url)
        DBOS(
            config={
                "name": "assistant-hotel",
                "system_database_url": url,
                "application_version": _VERSION,
                "executor_id": executor,
                "serializer": DBOSPortableJSONSerializer(),
                "sys_db_pool_size": 8,
                "log_level": "WARNING",
            }
        )

        @DBOS.step(name="work")
        def step(stored: dict[str, Any]) -> dict[str, Any] | None:
            job = Job(**stored)
            status = DBOS.get_workflow_status(job.id)
            following = work(job, status is None or status.recovery_attempts != 1)
            return following.stored() if following else None

        @DBOS.workflow(name=_WORKFLOW, serialization_type=WorkflowSerializationFormat.PORTABLE)
        def workflow(stored: dict[str, Any]) -> None:
            self._count(+1)
            try:
                if following := step(stored):
                    self.add(Job(**following))
            finally:
                self._count(-1)

        self._workflow = workflow
        DBOS.launch()
        DBOS.register_queue(
            _QUEUE, worker_concurrency=_WORKERS, partition_concurrency=1, polling_interval_sec=0.25
        )
        DBOS.register_queue(_NARRATION_QUEUE, worker_concurrency=_NARRATORS, polling_interval_sec=0.25)

    def stop(self) -> None:
        """Lets running jobs end. Those that don't, or had not begun, run after the next start."""
        with self._idle:
            self._idle.wait_for(lambda: not self._running, _DRAIN_SECONDS)
        DBOS.destroy(destroy_registry=True)

    def add(self, job: Job) -> None:
        """Returns once the job is on disk. A job whose id is already there is not added again."""
        queue, partition = (_NARRATION_QUEUE, None) if job.kind == "narrate" else (_QUEUE, job.partition)
        with SetWorkflowID(job.id), SetEnqueueOptions(queue_partition_key=partition):
            DBOS.enqueue_workflow(queue, self._workflow, job.stored())
        DBOS.wake_queue(queue)

    def is_working_on_thread_of(self, job: Job) -> bool:
        waiting = self._list(job.channel, ["ENQUEUED", "PENDING"])
        return any(workflow.queue_partition_key == job.partition for workflow in waiting)

    def erase(self, channel: str) -> None:
        """Deletes a channel's finished jobs, which hold its messages' text."""
        if finished := self._list(channel, ["SUCCESS", "ERROR"]):
            DBOS.delete_workflows([workflow.workflow_id for workflow in finished])

    def _list(self, channel: str, states: list[str]) -> list[Any]:
        return DBOS.list_workflows(
            workflow_id_prefix=id_prefix(channel), status=states, load_input=False, load_output=False
        )

    def _count(self, change: int) -> None:
        with self._idle:
            self._running += change
            self._idle.notify_all()


def _location(database_url: str) -> tuple[str, str]:
    """The queue's database, and the name under which this process finds its unfinished work again."""
    url = make_url(database_url)
    if url.get_backend_name() != "sqlite":
        return database_url, gethostname()
    # SQLite has one writer a file. In a file of its own, the queue never waits for an import.
    database = Path(str(url.database))
    file = database.with_name(f"{database.stem}-queue{database.suffix}")
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
    return f"sqlite:///{file}", "local"
