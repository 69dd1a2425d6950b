"""Slash commands, buttons and the picker's search."""

import logging
import re
import time
from concurrent.futures import Executor, Future, wait
from typing import Any
from uuid import uuid4

from slack_bolt import Ack, App

from bot.desk import Desk
from bot.jobs.handlers import handle_command
from bot.jobs.job import Job
from bot.jobs.worker import apology
from bot.slack.poster import RefusedError, TransientError
from bot.views import hotels
from bot.views.blocks import ActionId, Block, Reply
from bot.vocabulary import LONGEST_NAME, SLASH_COMMANDS

log = logging.getLogger(__name__)

# Slack allows 3 seconds, travel included.
_ACK_SECONDS = 1.5
_MOST_OPTIONS = 50


def register(bolt: App, desk: Desk, pool: Executor) -> None:
    def on_command(ack: Ack, command: dict[str, Any]) -> None:
        job = Job(
            "command",
            command["channel_id"],
            user=command["user_id"],
            text=command.get("text") or "",
            action=command["command"],
            response_url=command.get("response_url") or "",
        )
        running = pool.submit(_run, desk, job)
        if _is_quick(running):
            ack(response_type="ephemeral", **running.result().forms()[0])
        else:
            pool.submit(_respond_late, desk, job, running)
            ack()

    def on_click(ack: Ack, body: dict[str, Any], action: dict[str, Any]) -> None:
        desk.queue.add(_click(body, action))
        ack()

    def on_search(ack: Ack, body: dict[str, Any]) -> None:
        running = pool.submit(_options, desk, body["user"]["id"], body.get("value") or "")
        ack({"options": running.result() if _is_quick(running) else []})

    for name in SLASH_COMMANDS:
        bolt.command(name)(on_command)
    bolt.action(re.compile(rf"^({'|'.join(ActionId)})(:\d+)?$"))(on_click)
    for picker in (ActionId.PICK, ActionId.PROPOSE):
        bolt.options(picker.value)(on_search)


def _is_quick(running: Future[Any]) -> bool:
    return bool(wait([running], _ACK_SECONDS).done)


def _run(desk: Desk, job: Job) -> Reply:
    try:
        return handle_command(desk, job).reply
    except Exception as error:
        return apology(desk, job, error)


def _respond_late(desk: Desk, job: Job, running: Future[Reply]) -> None:
    try:
        desk.poster.respond(running.result(), job.response_url)
    except (RefusedError, TransientError) as error:
        log.warning("No reply reached a command in %s: %r", job.channel, error)


def _click(body: dict[str, Any], action: dict[str, Any]) -> Job:
    container, message = body.get("container") or {}, body.get("message") or {}
    ephemeral = container.get("is_ephemeral") or not (message or container.get("message_ts"))
    thread = message.get("thread_ts") or container.get("thread_ts")
    return Job(
        "click",
        (body.get("channel") or {}).get("id") or container["channel_id"],
        ts=action.get("action_ts") or f"{time.time():.6f}",
        user=body["user"]["id"],
        thread=thread or ("" if ephemeral else message.get("ts") or container["message_ts"]),
        text=(action.get("selected_option") or action).get("value") or "",
        action=action["action_id"].partition(":")[0],
        # On a message that others can see, responding would replace it for all of them.
        response_url=(body.get("response_url") or "") if ephemeral else "",
        suffix=uuid4().hex[:8],
    )


def _options(desk: Desk, user_id: str, typed: str) -> list[Block]:
    scope, typed = desk.gate.holdings(user_id), typed.strip()[:LONGEST_NAME]
    found = desk.app.hotels.page(scope, typed, limit=_MOST_OPTIONS).hotels
    return hotels.options(found or desk.app.hotels.search(typed, scope))
