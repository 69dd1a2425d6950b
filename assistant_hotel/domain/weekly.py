"""A day and hour of the week, on the wall clock of a time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

_MORNING, _NIGHT = 8, 21
# Longer than the queue takes when every channel chose the same hour.
_ON_TIME = timedelta(hours=4)


@dataclass(frozen=True, slots=True)
class Slot:
    # Monday is 0.
    weekday: int
    hour: int
    minute: int
    zone: str

    @classmethod
    def usual(cls, zone: str) -> "Slot":
        """Monday at 9:00."""
        return cls(0, 9, 0, zone)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.zone)).date()

    def first(self, now: datetime, sent: datetime | None = None) -> datetime:
        """When it is next due. Today counts even if its hour has passed, unless one was `sent` today."""
        start = self.day_of(now)
        if sent and self.day_of(sent) >= start:
            start += timedelta(days=1)
        day = start + timedelta(days=(self.weekday - start.weekday()) % 7)
        return datetime.combine(day, time(self.hour, self.minute), ZoneInfo(self.zone))

    def morning_after(self, due: datetime, now: datetime) -> datetime | None:
        """When to send one that is late, if it is night now. People chose its hour, but not this one."""
        local = now.astimezone(ZoneInfo(self.zone))
        if now - due <= _ON_TIME or _MORNING <= local.hour < _NIGHT:
            return None
        day = local.date() + timedelta(days=local.hour >= _NIGHT)
        return datetime.combine(day, time(_MORNING), local.tzinfo)
