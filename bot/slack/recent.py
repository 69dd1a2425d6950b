"""What this process remembers for a short while."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """A value lasts `seconds` from when it was put, or until `most` later ones push it out."""

    def __init__(
        self, seconds: float, most: int = 20_000, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._seconds = seconds
        self._most = most
        self._clock = clock
        self._entries = OrderedDict[str, tuple[float, T]]()
        self._lock = threading.Lock()

    def get(self, key: str) -> T | None:
        with self._lock:
            self._prune()
            return self._entries[key][1] if key in self._entries else None

    def put(self, key: str, value: T) -> None:
        with self._lock:
            self._entries[key] = (self._clock() + self._seconds, value)
            self._entries.move_to_end(key)
            self._prune()

    def drop(self, key: str) -> None:
        with self._lock:
            self._entries.pop(key, None)

    def _prune(self) -> None:
        entries, now = self._entries, self._clock()
        while entries and (len(entries) > self._most or next(iter(entries.values()))[0] <= now):
            entries.popitem(last=False)
