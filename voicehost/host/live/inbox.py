"""What other threads have for the live end."""

import threading
from collections import deque
from collections.abc import Iterator

from voicehost.protocol import Heard, Trouble

TICK_SECONDS = 0.05  # between looks at the clock; anything else ends the wait at once


class Inbox:
    def __init__(self) -> None:
        self.hearings: deque[Heard] = deque(maxlen=16)
        self.troubles: deque[Trouble] = deque()
        self._news = threading.Event()

    def deliver(self, item: Heard | Trouble) -> None:
        if isinstance(item, Trouble):
            self.troubles.append(item)
        else:
            self.hearings.append(item)
        self.wake()

    def take_hearings(self) -> Iterator[Heard]:
        while self.hearings:
            yield self.hearings.popleft()

    def wake(self) -> None:
        self._news.set()

    def wait(self) -> None:
        self._news.wait(TICK_SECONDS)
        self._news.clear()
