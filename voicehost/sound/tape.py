"""Keeping time by counting samples, and keeping the last few seconds of a stream in memory.

A position is a moment of `time.monotonic()`, counted in samples at 16 kHz.
"""

import numpy as np
import soxr

from voicehost.sound.clip import LISTENING_RATE, Samples

KEPT_SECONDS = 30
SLIP = 0.04  # seconds that time stamps may stray from the count for good
SLIP_LASTS = 0.5  # seconds for which they must stray, before it is more than jitter


def position_of(seconds: float) -> int:
    return round(seconds * LISTENING_RATE)


class SampleClock:
    """Turns a stream's jittery time stamps into steady ones."""

    def __init__(self, rate: int, gap: float) -> None:
        """A stamp that is off by `gap` seconds is a break in the stream."""
        self.rate = rate
        self._gap = gap
        self._next: float | None = None
        self._straying_since: float | None = None
        self._least_error = 0.0

    def place(self, count: int, stamp: float) -> tuple[float, bool]:
        """When a block of `count` samples begins, and whether the count had to start anew."""
        if self._next is None or abs(stamp - self._next) > self._gap:
            begins, jumped = stamp, True
            self._straying_since = None
        else:
            slip = self._slip(stamp, stamp - self._next)
            begins, jumped = self._next + slip, bool(slip)
        self._next = begins + count / self.rate
        return begins, jumped

    def _slip(self, stamp: float, error: float) -> float:
        if abs(error) < SLIP:
            self._straying_since = None
        elif self._straying_since is None or error * self._least_error < 0:
            self._straying_since, self._least_error = stamp, error
        else:
            self._least_error = min(self._least_error, error, key=abs)
            if stamp - self._straying_since > SLIP_LASTS:
                self._straying_since = None
                return self._least_error
        return 0.0


class Tape:
    """A loop of samples. What is not on it reads as silence."""

    def __init__(self, seconds: float = KEPT_SECONDS) -> None:
        self._loop = np.zeros(position_of(seconds), np.float32)
        self.end = 0  # the position after the last sample written

    def write(self, position: int, samples: Samples) -> None:
        """Writes at any position. Whatever lay at or after it is forgotten."""
        size = len(self._loop)
        if abs(position - self.end) >= size:
            self._loop[:] = 0
        elif position != self.end:
            self._loop[np.arange(min(position, self.end), max(position, self.end)) % size] = 0
        end, kept = position + len(samples), samples[-size:]
        head = self._loop[(end - len(kept)) % size :][: len(kept)]
        head[:] = kept[: len(head)]
        self._loop[: len(kept) - len(head)] = kept[len(head) :]
        self.end = end

    def read(self, position: int, count: int) -> Samples:
        size = len(self._loop)
        samples = np.zeros(count, np.float32)
        first, last = max(position, self.end - size), min(position + count, self.end)
        if first < last:
            head = self._loop[first % size :][: last - first]
            middle = first - position + len(head)
            samples[first - position : middle] = head
            samples[middle : last - position] = self._loop[: last - first - len(head)]
        return samples


class Transfer:
    """Brings a stream at any rate, with jittery time stamps, to 16 kHz at steady positions."""

    def __init__(self, rate: int, gap: float) -> None:
        self.rate = rate
        self._clock = SampleClock(rate, gap)
        # The better qualities hold back twice as much sound, for treble that nothing here needs.
        self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="LQ")
        self._position = 0

    def convert(self, samples: Samples, stamp: float) -> tuple[int, Samples]:
        begins, jumped = self._clock.place(len(samples), stamp)
        if jumped:
            self._resampler.clear()
            self._position = position_of(begins)
        resampled = self._resampler.resample_chunk(np.ascontiguousarray(samples, np.float32))
        self._position += len(resampled)
        return self._position - len(resampled), resampled
