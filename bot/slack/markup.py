"""Slack's encoding of text, in both directions."""

import re

_LINK = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_ADDRESS = re.compile(r"<(?:@|!(?:here|channel|everyone|subteam))")
_BARE_PING = re.compile(r"@(?=(?:here|channel|everyone)\b)", re.IGNORECASE)


def escape(text: str) -> str:
    """Makes text that can neither link nor notify. All that goes into mrkdwn or `text` passes here."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def without_pings(text: str) -> str:
    """For a message's own `text`, which has no `verbatim`: an invisible joiner breaks up a bare @here."""
    return _BARE_PING.sub("@\N{WORD JOINER}", text)


def decode(text: str) -> str:
    """What the person typed, less mentions of people, which are no part of a question."""
    plain = _LINK.sub(_label, text).replace("\0", "")
    return plain.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def _label(link: re.Match[str]) -> str:
    target, label = link.groups()
    if target.startswith(("@", "!")):
        return ""
    return f"#{label or ''}" if target.startswith("#") else label or target


def without_mention(text: str, user_id: str) -> tuple[str, bool]:
    """The text less its mentions of a user, and whether there were any."""
    rest, count = re.subn(rf"<@{re.escape(user_id)}(?:\|[^<>]*)?>[,:]?", "", text)
    return rest.strip(), count > 0


def addresses_someone(text: str) -> bool:
    return _ADDRESS.search(text) is not None


def leading_user(text: str) -> tuple[str | None, str]:
    """Splits "<@U1> rest" into the user's id and the rest."""
    found = re.match(r"\s*<@(\w+)(?:\|[^<>]*)?>", text)
    return (found[1], text[found.end() :]) if found else (None, text)
