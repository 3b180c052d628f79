"""A virtual table whose speaker and microphone are recorded, to time one against the other."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import numpy as np

from harness import rooms
from harness.virtual_table.server import Table, virtual_table
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples

FRAME = RATE // 100
PLAYS_WITHIN = 1.0  # seconds from asking the server to play a word
EARLY = 0.1  # seconds by which a recording may run ahead of the clock
FOUND = 0.4  # of a word's likeness to itself


def spoken_until(word: Samples) -> float:
    """Seconds to the end of the last 10 ms that reach a twentieth of the loudest."""
    levels = word[: len(word) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    return (np.flatnonzero(levels >= levels.max() / 20)[-1] + 1) * FRAME / RATE


def ends_clearly(word: Samples) -> bool:
    """Otherwise the recording's own noise would pass for the word, and flatter every figure."""
    return spoken_until(word) <= len(word) / RATE - 0.1


class Studio:
    """All times are monotonic. The recordings can be asked about once `stop` has been called."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._room, self._microphone = table.record("room"), table.record("mic")

    def say(self, word: Samples) -> float:
        """Returns at once, with a time shortly before the word sounds."""
        asked = time.monotonic()
        self.table.speak(word, RATE, wait=False)
        return asked

    def stop(self) -> None:
        self._room.catch_up().stop()
        self._microphone.stop()

    def end_of(self, word: Samples, asked: float) -> float:
        """Finds the word in what the microphone heard, among the host's echo. NaN if it cannot."""
        earliest = asked - EARLY
        start = round((earliest - self._microphone.started_at) * RATE)
        heard = self._heard[start : start + round(PLAYS_WITHIN * RATE) + len(word)]
        likeness = np.correlate(np.diff(heard), np.diff(word)) / np.sum(np.diff(word) ** 2)
        if likeness.max() < FOUND:
            return math.nan
        return earliest + likeness.argmax() / RATE + spoken_until(word)

    def first_sound(self, after: float) -> float:
        return next((start for start, _ in self._sounds if start > after), math.inf)

    def last_sound(self, before: float) -> float:
        """The end of the last sound to begin by then."""
        return max(end for start, end in self._sounds if start < before)

    @cached_property
    def _heard(self) -> Samples:
        return self._microphone.mono

    @cached_property
    def _sounds(self) -> list[tuple[float, float]]:
        return self._room.sounds()


@contextmanager
def open_studio(minutes: float) -> Iterator[Studio]:
    """As with a laptop, the microphone hears the speaker, and hisses for the given time."""
    with virtual_table(outputs=("room", "ears1", "ears2")) as table:
        table.loop_room()
        hiss = rooms.hiss(round(60 * minutes * RATE), np.random.default_rng(0))
        table.speak(hiss, RATE, wait=False)
        yield Studio(table)
