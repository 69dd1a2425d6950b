"""Mentions, direct messages, thread replies, edits and deletions."""

from dataclasses import replace
from typing import Any

from slack_bolt import App

from bot.desk import Desk
from bot.jobs.job import Job
from bot.slack.markup import addresses_someone, without_mention

_TYPED = (None, "thread_broadcast", "file_share")


def register(bolt: App, desk: Desk) -> None:
    def on_message(event: dict[str, Any]) -> None:
        if job := _job(desk, event):
            desk.queue.add(job)

    bolt.event("app_mention")(on_message)
    bolt.event("message")(on_message)


def _job(desk: Desk, event: dict[str, Any]) -> Job | None:
    if event.get("subtype") in ("message_changed", "message_deleted"):
        return _correction(desk, event)
    # Editing a mention sends app_mention again, and an edit never starts a turn.
    if (
        event.get("subtype") not in _TYPED
        or event.get("bot_id")
        or event.get("edited")
        or "user" not in event
    ):
        return None
    text, mentioned = without_mention(event.get("text") or "", desk.directory.bot_user_id)
    job = Job("mention", event["channel"], event["ts"], event["user"], event.get("thread_ts") or "", text)
    if mentioned or job.in_dm or event["type"] == "app_mention":
        return job
    if job.thread and text and not addresses_someone(text) and _is_ours(desk, job):
        return replace(job, kind="reply")
    return None


def _correction(desk: Desk, event: dict[str, Any]) -> Job | None:
    before, after = event.get("previous_message") or {}, event.get("message") or {}
    # A deleted message that has replies is turned into a tombstone instead.
    deleted = event["subtype"] == "message_deleted" or after.get("subtype") == "tombstone"
    if not deleted and (after.get("bot_id") or after.get("text") == before.get("text")):
        return None
    job = Job(
        "delete" if deleted else "edit",
        event["channel"],
        ts=event.get("deleted_ts") or after["ts"],
        thread=after.get("thread_ts") or before.get("thread_ts") or "",
        text="" if deleted else without_mention(after.get("text") or "", desk.directory.bot_user_id)[0],
        suffix=event.get("event_ts") or event.get("ts") or event["subtype"],
    )
    # In this order, a job that ends between the two looks is found by the second.
    known = desk.queue.is_working_on_thread_of(job) or desk.conversations.turn(job.channel, job.ts)
    return job if known else None


def _is_ours(desk: Desk, job: Job) -> bool:
    """Whether the bot is in this thread, or will be once the mention ahead is answered."""

    def pinned() -> bool:
        return desk.conversations.hotel_of(job.channel, job.thread) is not None

    # The mention's job may end between the first two looks, so the first is made again.
    return pinned() or desk.queue.is_working_on_thread_of(job) or pinned()
