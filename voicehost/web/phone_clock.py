"""Turns a moment on a phone's clock into one on the host's."""

from collections import deque

SAMPLES = 64  # about a minute and a half, in which two clocks drift apart by a few milliseconds
OLDEST_PRESS = 1.0  # seconds: a phone cannot claim to have been earlier than this


class PhoneClock:
    """Delay only ever adds, so the quickest trip in each direction says most about the offset."""

    def __init__(self) -> None:
        self._there: deque[float] = deque(maxlen=SAMPLES)  # delay plus offset
        self._back: deque[float] = deque(maxlen=SAMPLES)  # delay minus offset

    @property
    def delay(self) -> float:
        """Of the quickest message, one way."""
        return max((min(self._there, default=0) + min(self._back, default=0)) / 2, 0)

    def note_trip(self, sent: float, on_phone: float, returned: float) -> None:
        self._there.append(on_phone - sent)
        self._back.append(returned - on_phone)

    def to_host(self, on_phone: float, arrived: float) -> float:
        if not self._there:
            return arrived
        offset = (min(self._there) - min(self._back)) / 2
        return min(max(on_phone - offset, arrived - OLDEST_PRESS), arrived)
