"""Changes to a channel: who is in it, whom it is shared with, and its id."""

from typing import Any

from slack_bolt import App

from bot.desk import Desk
from bot.jobs.job import Job, Kind


def register(bolt: App, desk: Desk) -> None:
    def store(kind: Kind, channel: str, body: dict[str, Any], text: str | None = "", user: str = "") -> None:
        desk.directory.refresh(channel)
        ts = str(body["event"].get("event_ts") or body.get("event_time") or "")
        desk.queue.add(Job(kind, channel, ts, user, text=text or "", suffix=body.get("event_id") or kind))

    @bolt.event("member_joined_channel")
    def joined(body: dict[str, Any], event: dict[str, Any]) -> None:
        if event["user"] == desk.directory.bot_user_id:
            store("joined", event["channel"], body, user=event.get("inviter") or "")
        else:
            desk.directory.refresh(event["channel"])

    @bolt.event("channel_shared")
    def shared(body: dict[str, Any], event: dict[str, Any]) -> None:
        store("shared", event["channel"], body, event.get("connected_team_id"))

    @bolt.event("channel_unshared")
    def unshared(body: dict[str, Any], event: dict[str, Any]) -> None:
        store("unshared", event["channel"], body, event.get("previously_connected_team_id"))

    @bolt.event("channel_id_changed")
    def moved(body: dict[str, Any], event: dict[str, Any]) -> None:
        store("moved", event["new_channel_id"], body, event["old_channel_id"])
