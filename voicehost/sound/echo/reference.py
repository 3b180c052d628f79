"""What the room speaker has played, kept for a few seconds so that its echo can be removed."""

import sys
from collections import deque

from voicehost.sound.clip import Samples
from voicehost.sound.tape import Tape, Transfer

GAP = 0.25  # seconds by which a time stamp must be off, to be a break in the stream at once
FAINTEST = 1e-9  # a block's energy


class EchoReference:
    def __init__(self) -> None:
        self._sounds: deque[tuple[int, int]] = deque(maxlen=64)  # where each began and ended
        self._tape = Tape()
        self._transfer: Transfer | None = None

    def add(self, samples: Samples, rate: int, at: float) -> None:
        """Notes mono samples whose first leaves the speaker at about `at`, in monotonic time.

        Add the silence between lines too: an unbroken stream keeps the echo's delay steady.
        """
        if self._transfer is None or self._transfer.rate != rate:
            self._transfer = Transfer(rate, GAP)
        start, converted = self._transfer.convert(samples, at)
        self._tape.write(start, converted)
        if converted @ converted > FAINTEST:
            if self._sounds and self._sounds[-1][1] == start:
                start, _ = self._sounds.pop()
            self._sounds.append((start, self._tape.end))

    def silence_before(self, position: int) -> int:
        """For how many samples the speaker had been silent at this position."""
        ends = (end for start, end in reversed(self._sounds) if start < position)
        return max(0, position - next(ends, -sys.maxsize))

    def read(self, position: int, count: int) -> Samples:
        """What was played from this position on, at 16 kHz. It is silent where nothing is known."""
        return self._tape.read(position, count)
