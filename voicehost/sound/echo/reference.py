"""What the room speaker has played, kept for a few seconds so that its echo can be removed."""

from voicehost.sound.clip import Samples
from voicehost.sound.tape import Tape, Transfer

GAP = 0.25  # seconds by which a time stamp must be off, to be a break in the stream at once


class EchoReference:
    def __init__(self) -> None:
        self.silent_from = 0  # the position after the latest sound
        self._tape = Tape()
        self._transfer: Transfer | None = None

    def add(self, samples: Samples, rate: int, at: float) -> None:
        """Notes mono samples whose first leaves the speaker at about `at`, in monotonic time.

        Add the silence between lines too: an unbroken stream keeps the echo's delay steady.
        """
        if self._transfer is None or self._transfer.rate != rate:
            self._transfer = Transfer(rate, GAP)
        self._tape.write(*self._transfer.convert(samples, at))
        if samples.any():
            self.silent_from = self._tape.end

    def read(self, position: int, count: int) -> Samples:
        """What was played from this position on, at 16 kHz. It is silent where nothing is known."""
        return self._tape.read(position, count)
