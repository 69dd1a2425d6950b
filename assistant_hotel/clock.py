"""The time, in UTC: snapshots and decisions are dated by it, and their age is counted from it."""

from datetime import UTC, date, datetime, timedelta

_ahead = timedelta()


def now() -> datetime:
    return datetime.now(UTC) + _ahead


def today() -> date:
    return now().date()


def run_ahead(by: timedelta) -> None:
    """Sets how far this process is ahead of the real time, so that the demo can pass weeks in a click."""
    global _ahead
    _ahead = by
