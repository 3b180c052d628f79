"""One clip on its way through any number of stations."""

import math
import time
from collections.abc import Mapping

from voicehost.sound.station import ClipBegan, ClipEnded, PlayRequest, SoundStation

STALL_SECONDS = 3.0  # a station that is this late with a clip is dead


class Playback:
    """In no station at all, a clip still takes its time. Moments are monotonic, at the ear."""

    def __init__(self, requests: Mapping[PlayRequest, SoundStation], seconds: float) -> None:
        now = time.monotonic()
        self.unfinished = dict(requests)
        self.stations = tuple(requests.values())
        self.started_at = math.inf if requests else now
        self.overdue_at = now + seconds + STALL_SECONDS
        self.broken = False  # a station left before it was through
        self.seconds = seconds
        self.gain = 0.0  # until it has begun
        self._last_sound = now + seconds

    @property
    def ends_at(self) -> float:
        """Infinity until every station has told."""
        return math.inf if self.unfinished else self._last_sound

    def take(self, event: ClipBegan | ClipEnded) -> None:
        if isinstance(event, ClipBegan):
            self.started_at = min(self.started_at, event.at)
            self.gain = max(self.gain, event.gain)
            self.overdue_at = max(self.overdue_at, event.at + self.seconds + STALL_SECONDS)
        else:
            self._last_sound = max(self._last_sound, event.at)
            del self.unfinished[event.request]

    def go_on_without(self, station: SoundStation) -> None:
        if station in self.unfinished.values():
            self.broken = True
            self.unfinished = {r: s for r, s in self.unfinished.items() if s is not station}
            self.started_at = min(self.started_at, time.monotonic())

    def stop(self) -> None:
        for request, station in self.unfinished.items():
            station.stop(request)
        self.unfinished = {}
        now = time.monotonic()
        self.started_at, self._last_sound = min(self.started_at, now), min(self._last_sound, now)
