"""Today's date, in UTC: snapshots are dated by it and their age is counted from it."""

from datetime import UTC, date, datetime


def today() -> date:
    return datetime.now(UTC).date()
