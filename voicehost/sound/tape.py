"""Keeping time by counting samples, and keeping the last few seconds of a stream in memory."""

import numpy as np

from voicehost.sound.clip import LISTENING_RATE, Samples

SLIP = 0.04  # seconds that time stamps may stray from the count for good
SLIP_LASTS = 0.5  # seconds for which they must stray, before it is more than jitter
GAP = 0.25  # a stamp this far off is a break in the stream


class SampleClock:
    """Turns a stream's jittery time stamps into steady ones."""

    def __init__(self, rate: int, gap: float = GAP) -> None:
        self.rate = rate
        self._gap = gap
        self._next: float | None = None
        self._strays: list[float] = []
        self._strayed_for = 0.0

    def place(self, count: int, stamp: float) -> tuple[float, bool]:
        """When a block of `count` samples begins, and whether the count had to start anew."""
        begins = stamp if self._next is None else self._next
        error = stamp - begins
        if abs(error) < SLIP:
            self._strays, self._strayed_for = [], 0.0
        else:
            self._strays.append(error)
            self._strayed_for += count / self.rate
        jumped = self._next is None or abs(error) > self._gap or self._strayed_for > SLIP_LASTS
        if jumped:
            # Stamps come late more often than early, so the nearest is the truest.
            begins += error if abs(error) > self._gap else min(self._strays, key=abs, default=0.0)
            self._strays, self._strayed_for = [], 0.0
        self._next = begins + count / self.rate
        return begins, jumped


class Tape:
    """A loop of 16 kHz samples, addressed by position. What is not on it reads as silence."""

    def __init__(self, seconds: float) -> None:
        self._loop = np.zeros(round(seconds * LISTENING_RATE), np.float32)
        self.end = 0  # the position after the last sample written

    def write(self, position: int, samples: Samples) -> None:
        """Writes at any position. Whatever lay at or after it is forgotten."""
        size = len(self._loop)
        if abs(position - self.end) >= size:
            self._loop[:] = 0
        elif position != self.end:
            self._loop[np.arange(*sorted((position, self.end))) % size] = 0
        self.end = position + len(samples)
        kept = samples[-size:]
        self._loop[np.arange(self.end - len(kept), self.end) % size] = kept

    def read(self, position: int, count: int) -> Samples:
        size = len(self._loop)
        first, last = max(position, self.end - size), min(position + count, self.end)
        samples = np.zeros(count, np.float32)
        if first < last:
            head = self._loop[first % size :][: last - first]
            middle = first - position + len(head)
            samples[first - position : middle] = head
            samples[middle : last - position] = self._loop[: last - first - len(head)]
        return samples
