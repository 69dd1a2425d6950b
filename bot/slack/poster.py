"""Sends replies: once, and in simpler forms if Slack refuses the blocks."""

import logging
from collections.abc import Callable
from http.client import HTTPException
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.webhook import WebhookClient

from bot.slack.budget import Budget
from bot.views.blocks import MAX_TEXT, Reply

log = logging.getLogger(__name__)

_TAG = "assistant_hotel_reply"
_TRANSIENT = {"ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"}
_CLOSED = {"is_archived", "channel_not_found", "not_in_channel", "restricted_action"}
_GONE = {"message_not_found", "cant_update_message", "edit_window_closed"}
_UPDATES_A_MINUTE = 50


class TransientError(Exception):
    """Slack may or may not have taken the message. It is worth trying again, after looking."""

    def __init__(self, retry_after: float = 0) -> None:
        super().__init__()
        self.retry_after = retry_after


class RefusedError(Exception):
    """Slack will not take the message, however often it is sent. Holds Slack's error code."""


class Poster:
    def __init__(self, client: WebClient) -> None:
        self._client = client
        # Book a place here before each update.
        self.updates = Budget(_UPDATES_A_MINUTE)

    def post(self, reply: Reply, channel: str, thread_ts: str | None, key: str) -> str | None:
        """Posts the reply tagged with `key`, and returns its ts."""
        posted = _send(
            self._client.chat_postMessage,
            reply.forms(),
            channel=channel,
            thread_ts=thread_ts,
            metadata={"event_type": _TAG, "event_payload": {"key": key}},
            unfurl_links=False,
            unfurl_media=False,
        )
        ts: str | None = posted.get("ts")
        return ts

    def update(self, reply: Reply, channel: str, ts: str) -> None:
        """Replaces a posted reply. Words alone are tried only if they fit, since a cut would lose cards."""
        # Without an empty list, Slack keeps the old blocks and shows them instead of the new text.
        forms = [{"blocks": [], **form} for form in reply.forms() if len(form["text"]) <= MAX_TEXT]
        _send(self._client.chat_update, forms, channel=channel, ts=ts)

    def find(self, channel: str, thread_ts: str | None, key: str, after: str) -> str | None:
        """The ts of the post tagged with `key`, if an earlier attempt got through."""
        query: dict[str, Any] = {"channel": channel, "oldest": after, "include_all_metadata": True}
        try:
            if thread_ts:
                found = _call(self._client.conversations_replies, ts=thread_ts, **query)
            else:
                found = _call(self._client.conversations_history, **query)
        except RefusedError:
            return None  # Answering twice is better than not at all.
        for message in found.get("messages") or ():
            if (message.get("metadata") or {}).get("event_payload", {}).get("key") == key:
                return str(message["ts"])
        return None

    def whisper(self, reply: Reply, channel: str, thread_ts: str | None, user: str) -> None:
        _send(self._client.chat_postEphemeral, reply.forms(), channel=channel, thread_ts=thread_ts, user=user)

    def respond(self, reply: Reply, response_url: str) -> None:
        """Answers a slash command, or replaces the ephemeral message whose button was clicked."""
        hook = WebhookClient(response_url, timeout=self._client.timeout, retry_handlers=[])
        for form in reply.forms():
            try:
                status = hook.send_dict(
                    form | {"response_type": "ephemeral", "replace_original": True}
                ).status_code
            except (OSError, HTTPException):
                raise TransientError from None
            if status == 200:
                return
        raise RefusedError(f"response_url_{status}")


def _send(method: Callable[..., Any], forms: list[dict[str, Any]], **arguments: object) -> Any:
    *richer, plainest = forms
    for form in richer:
        try:
            return _call(method, **arguments, **form)
        except RefusedError as error:
            if str(error) in _CLOSED | _GONE:
                raise
            log.warning("Slack refused blocks in %s: %s", arguments["channel"], error)
    return _call(method, **arguments, **plainest)


def _call(method: Callable[..., Any], **arguments: object) -> Any:
    try:
        return method(**arguments)
    except SlackApiError as error:
        response = error.response
        status, code = getattr(response, "status_code", 500), str(response.get("error"))
        if status == 429:
            headers = {name.lower(): value for name, value in response.headers.items()}
            raise TransientError(float(headers.get("retry-after", 1))) from None
        if status >= 500 or code in _TRANSIENT:
            raise TransientError from None
        raise RefusedError(code if status == 200 else f"http_{status}") from None
    except (SlackClientError, OSError, HTTPException):
        raise TransientError from None
