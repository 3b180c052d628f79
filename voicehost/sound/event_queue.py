"""The one queue. Any thread puts frozen events on it, and one thread takes them."""

import math
import queue
import sys
import time
from dataclasses import dataclass, field

MOST_WAITING = 3000  # about a minute of sound
LONGEST_WAIT = 0.2 if sys.platform == "win32" else 3600  # there, Ctrl-C cannot break a wait


@dataclass(frozen=True, eq=False)
class LiveEvent:
    at: float = field(default_factory=time.monotonic, kw_only=True)  # when it happened


class EventQueue:
    def __init__(self) -> None:
        # The moment up to which all has been taken. Deadlines are held against this, so that a
        # reader who falls behind never takes an event that is still queued for one that is late.
        self.now = time.monotonic()
        self._queue: queue.SimpleQueue[tuple[float, LiveEvent]] = queue.SimpleQueue()

    def put(self, event: LiveEvent) -> None:
        self._queue.put((time.monotonic(), event))

    def offer(self, event: LiveEvent) -> None:
        """For sound, which must not fill the memory while the reader is held up."""
        if self._queue.qsize() < MOST_WAITING:
            self.put(event)

    def take(self, deadline: float = math.inf) -> LiveEvent | None:
        """The next event, or None once the deadline has come."""
        began = time.monotonic()
        seconds = min(max(deadline - began, 0), LONGEST_WAIT)
        try:
            put_at, event = self._queue.get(timeout=seconds)
        except queue.Empty:
            self.now = began + seconds
            return None
        self.now = max(self.now, put_at)
        return event
