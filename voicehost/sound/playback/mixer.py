"""Turns clips into the unbroken run of blocks that one output stream asks for."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicehost.sound.clip import Clip, Samples
from voicehost.sound.playback.loudness import Loudness

LEAD_IN_SECONDS = 0.55  # Bluetooth outputs swallow up to half a second after they are opened
STALL_SECONDS = 2.0  # a stream that asks for nothing for this long is dead

Block: TypeAlias = NDArray[np.float32]  # frames by channels
Tap: TypeAlias = Callable[[Samples, int, float], None]  # samples, rate, when the first sounds


class QueuedClip:
    """One clip on its way through one mixer. Times are monotonic, at the speaker."""

    def __init__(self, clip: Clip, channel: int | None) -> None:
        self.clip = clip
        self.channel = channel  # None for all
        self.started_at = time.monotonic()  # both are guesses until `started` is set
        self.ends_at = self.started_at + clip.seconds
        self.started = threading.Event()
        self.taken = threading.Event()  # the mixer wants no more of it
        self.stopping = False
        self.abandoned = False  # its stream ended first
        self._position = 0

    def take(self, frames: int, at: float) -> Samples:
        samples = self.clip.samples[self._position : self._position + frames]
        self.ends_at = at + self.clip.seconds - self._position / self.clip.rate
        if not self.started.is_set():
            self.started_at = at
            self.started.set()
        if self.stopping:  # a fade, since a sudden end clicks
            fade = np.linspace(1, 0, len(samples), dtype=np.float32)
            samples = samples * fade if self._position else samples[:0]
            self.taken.set()
        self._position += frames
        if self._position >= len(self.clip.samples):
            self.taken.set()
        return samples

    def abandon(self) -> None:
        self.abandoned = True
        self.started.set()
        self.taken.set()


class Playback:
    """A clip that is playing in any number of outputs. In none, it still takes its time."""

    def __init__(self, tracks: Sequence[QueuedClip], seconds: float) -> None:
        self._tracks = tracks
        self._made_at = time.monotonic()
        self._seconds = seconds
        self._stopped = threading.Event()

    @property
    def started_at(self) -> float:
        """When its first sample leaves the speaker. This blocks for the moment it takes to know."""
        if not self._tracks:
            return self._made_at
        self._tracks[0].started.wait(LEAD_IN_SECONDS + STALL_SECONDS)
        return self._tracks[0].started_at

    @property
    def ends_at(self) -> float:
        """When it ends if nothing stops it. A late start or a slow device moves this on."""
        waiting = any(not track.started.is_set() for track in self._tracks)
        start = time.monotonic() if waiting else self._made_at
        ends = max([start + self._seconds, *(track.ends_at for track in self._tracks)])
        return min(ends, self._made_at + self._seconds + LEAD_IN_SECONDS + STALL_SECONDS)

    @property
    def playing(self) -> bool:
        return not self._stopped.is_set() and time.monotonic() < self.ends_at

    @property
    def broken(self) -> bool:
        return any(track.abandoned for track in self._tracks)

    def wait(self) -> None:
        """Returns once it has been heard to its end, or has been stopped."""
        while self.playing:
            self._stopped.wait(self.ends_at - time.monotonic())

    def stop(self) -> None:
        for track in self._tracks:
            track.stopping = True
        self._stopped.set()


class Mixer:
    def __init__(
        self, rate: int, channels: int, loudness: Loudness, headphones: bool, tap: Tap | None = None
    ) -> None:
        self.rate = rate
        self.channels = channels
        self.ready = threading.Event()  # the lead-in is over, or the mixer is closed
        self.has_run = False
        self._loudness = loudness
        self._played = 0.0 if headphones else None
        self._tap = tap
        self._lock = threading.Lock()
        self._tracks: list[QueuedClip] = []
        self._lead_in = round(LEAD_IN_SECONDS * rate)
        self._filled_at = time.monotonic()
        self._closed = False

    @property
    def stalled(self) -> bool:
        return time.monotonic() - self._filled_at > STALL_SECONDS

    def play(self, clip: Clip, channel: int | None = None) -> QueuedClip:
        track = QueuedClip(clip.at_rate(self.rate), channel)
        with self._lock:
            if self._closed:
                track.abandon()
            else:
                self._tracks.append(track)
        return track

    def fill(self, frames: int, at: float) -> Block:
        """The next block, whose first frame will sound at `at`."""
        self._filled_at = time.monotonic()
        self.has_run = True
        block = np.zeros((frames, self.channels), np.float32)
        if self._lead_in > 0:
            self._lead_in -= frames
            if self._lead_in <= 0:
                self.ready.set()
        elif self._tracks:
            self._mix(block, at)
        if self._tap:
            self._tap(block[:, 0], self.rate, at)
        return block

    def close(self) -> None:
        """Gives only silence from now on."""
        with self._lock:
            self._closed = True
            for track in self._tracks:
                track.abandon()
            self._tracks = []
        self.ready.set()

    def _mix(self, block: Block, at: float) -> None:
        with self._lock:
            for track in self._tracks:
                samples = track.take(len(block), at)
                if track.channel is None:
                    block[: len(samples)] += samples[:, np.newaxis]
                else:
                    block[: len(samples), track.channel] += samples
            self._tracks = [track for track in self._tracks if not track.taken.is_set()]
        np.clip(block, -1, 1, out=block)
        block *= self._loudness.gain(self._played)
        if self._played is not None:
            self._played += len(block) / self.rate
