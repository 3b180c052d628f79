"""What the room speaker has played, kept for a few seconds so that its echo can be removed."""

import threading

import numpy as np
import soxr

from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.tape import SampleClock, Tape

KEPT_SECONDS = 30


class EchoReference:
    """One thread adds while others read. Positions count 16 kHz samples on the monotonic clock."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tape = Tape(KEPT_SECONDS)
        self._clock: SampleClock | None = None
        self._resampler: soxr.ResampleStream | None = None
        self._position = 0

    def add(self, samples: Samples, rate: int, at: float) -> None:
        """Notes mono samples whose first leaves the speaker at about `at`, in monotonic time.

        Add the silence between lines too: an unbroken stream keeps the echo's delay steady.
        """
        with self._lock:
            if self._clock is None or self._clock.rate != rate:
                self._clock, self._resampler = SampleClock(rate), None
            counted, jumped = self._clock.place(len(samples), at)
            if jumped or self._resampler is None:
                self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="LQ")
                self._position = position_of(counted)
            resampled = self._resampler.resample_chunk(np.ascontiguousarray(samples, np.float32))
            self._tape.write(self._position, resampled)
            self._position += len(resampled)

    def read(self, position: int, count: int) -> Samples:
        """What was played from this position on. It is silent where nothing is known."""
        with self._lock:
            return self._tape.read(position, count)


def position_of(moment: float) -> int:
    return round(moment * LISTENING_RATE)
