"""What is stored for each thing that happened in Slack."""

from dataclasses import asdict, dataclass
from typing import Literal

Kind = Literal[
    "mention",  # a mention, or any direct message
    "reply",  # a message with no mention, in a thread of ours
    "edit",
    "delete",
    "click",
    "command",
    "joined",
    "shared",
    "unshared",
    "moved",
]


@dataclass(frozen=True, slots=True)
class Job:
    """A later version reads what this one queued: add fields with a default, and rename none."""

    kind: Kind
    channel: str
    # The message's ts, or else the time of the click or event.
    ts: str = ""
    user: str = ""
    # The thread that it happened in, if any.
    thread: str = ""
    # A message as Slack encoded it, a control's value, or the team or channel id that an event names.
    text: str = ""
    # A control's action id, or a slash command's name.
    action: str = ""
    # Set when the reply belongs in an ephemeral message that is already there, or awaited.
    response_url: str = ""
    # Tells apart jobs with the same ts. A message has none, so that its two deliveries are one job.
    suffix: str = ""

    @property
    def id(self) -> str:
        return id_prefix(self.channel) + self.ts + (f":{self.suffix}" if self.suffix else "")

    @property
    def in_dm(self) -> bool:
        return self.channel.startswith("D")

    @property
    def reply_thread(self) -> str | None:
        """The thread that its answer belongs to. A message starts one."""
        return self.thread or (self.ts if self.kind in ("mention", "edit", "delete") else None)

    @property
    def partition(self) -> str:
        """Jobs of one partition run in order. In a DM, "which hotel?" can be answered outside its thread."""
        return self.channel if self.in_dm else f"{self.channel}:{self.reply_thread or ''}"

    def stored(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if value}


def id_prefix(channel: str) -> str:
    return f"slack:{channel}:"
