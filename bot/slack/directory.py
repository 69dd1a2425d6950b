"""Who people are and who can read a channel. A payload's team ids mislead, so Slack is asked."""

import logging
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackClientError

log = logging.getLogger(__name__)

Record = dict[str, Any]

_CHANNEL_SECONDS = 60
_PERSON_SECONDS = 300
# Past this many people, asking staff to confirm is cheaper than looking each one up.
_MOST_READERS = 50
# Stands for the other side of a shared channel when Slack does not name it.
_UNNAMED_COMPANY = "unnamed"


class Directory:
    def __init__(self, client: WebClient, team_id: str, bot_user_id: str) -> None:
        self._client = client
        self.team_id = team_id
        self.bot_user_id = bot_user_id
        self._known: dict[str, tuple[float, Record]] = {}

    def is_member(self, user_id: str) -> bool:
        """Whether the user is a full member of our workspace right now. A failed look-up means no."""
        return self._is_member(self._person(user_id, max_age=0))

    def locale(self, user_id: str) -> str:
        return str(self._person(user_id, _PERSON_SECONDS).get("locale") or "")

    def companies(self, channel_id: str) -> frozenset[str]:
        """The outside companies known to be in the channel."""
        channel = self._channel(channel_id)
        teams = {*(channel.get("connected_team_ids") or ()), *(channel.get("shared_team_ids") or ())}
        teams -= {self.team_id, *(channel.get("internal_team_ids") or ())}
        return frozenset(teams or ({_UNNAMED_COMPANY} if channel.get("is_ext_shared") else ()))

    def is_internal(self, channel_id: str) -> bool:
        """Whether it is established that only full members can read the channel."""
        self.refresh(channel_id)
        channel = self._channel(channel_id)
        if not channel or channel.get("is_pending_ext_shared") or self.companies(channel_id):
            return False
        page = _look_up(self._client.conversations_members, channel=channel_id, limit=_MOST_READERS)
        if not page.get("members") or (page.get("response_metadata") or {}).get("next_cursor"):
            return False
        readers = set(page["members"]) - {self.bot_user_id}
        return all(self._is_member(self._person(reader, _PERSON_SECONDS)) for reader in readers)

    def refresh(self, channel_id: str) -> None:
        self._known.pop(channel_id, None)

    def _is_member(self, user: Record) -> bool:
        teams = [user.get("team_id"), *((user.get("enterprise_user") or {}).get("teams") or ())]
        barred = ("is_stranger", "is_restricted", "is_ultra_restricted", "deleted")
        return self.team_id in teams and not any(user.get(flag) for flag in barred)

    def _person(self, user_id: str, max_age: float) -> Record:
        return self._cached(
            user_id,
            max_age,
            lambda: _look_up(self._client.users_info, user=user_id, include_locale=True).get("user"),
        )

    def _channel(self, channel_id: str) -> Record:
        return self._cached(
            channel_id,
            _CHANNEL_SECONDS,
            lambda: _look_up(self._client.conversations_info, channel=channel_id).get("channel"),
        )

    def _cached(self, key: str, max_age: float, fetch: Callable[[], Record | None]) -> Record:
        now = time.monotonic()
        if (known := self._known.get(key)) and now - known[0] < max_age:
            return known[1]
        if record := fetch():
            self._known[key] = (now, record)
        return record or {}


def _look_up(method: Callable[..., Any], **arguments: object) -> Record:
    """Slack's answer, or an empty one if it gave none."""
    try:
        return dict(method(**arguments).data)
    except (SlackClientError, OSError, HTTPException) as error:
        log.warning("%s failed for %s: %s", method.__name__, arguments, type(error).__name__)
        return {}
