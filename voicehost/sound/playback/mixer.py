"""Turns clips into the unbroken run of blocks that one output stream asks for."""

import queue
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicehost.sound.clip import Samples
from voicehost.sound.event_queue import EventQueue, LiveEvent
from voicehost.sound.playback.keep_awake import Hum
from voicehost.sound.station import ClipBegan, ClipEnded, PlayRequest

LEAD_IN_SECONDS = 0.55  # Bluetooth outputs swallow up to half a second after they are opened
SILENT_BLOCKS = 20  # are reported together, since nobody needs waking for them

Block: TypeAlias = NDArray[np.float32]  # frames by channels


@dataclass(frozen=True, eq=False)
class SpeakerPlayed(LiveEvent):
    """What the room speaker was given, silence included, so that its echo can be removed."""

    blocks: tuple[tuple[Samples, float], ...]  # each with the moment at which it sounds
    rate: int


@dataclass
class _Remainder:
    samples: Samples
    begun: bool = False


class Mixer:
    """`play` and `stop` pass orders to the audio thread, which calls `fill` and owns the rest."""

    def __init__(
        self,
        rate: int,
        channels: int,
        events: EventQueue,
        *,
        headphones: bool,
        echoes: bool,
        dozes: bool = False,
    ) -> None:
        self.rate = rate
        self.channels = channels
        self._events = events
        self._orders: queue.SimpleQueue[tuple[PlayRequest, Samples | None]] = queue.SimpleQueue()
        self._playing: dict[PlayRequest, _Remainder] = {}
        self._lead_in = round(LEAD_IN_SECONDS * rate)
        self._headphones_played = 0.0 if headphones else None
        self._unreported: list[tuple[Samples, float]] | None = [] if echoes else None
        self._hum = Hum(rate, channels) if dozes else None

    def play(self, request: PlayRequest) -> None:
        self._orders.put((request, request.clip.at_rate(self.rate).samples))

    def stop(self, request: PlayRequest) -> None:
        self._orders.put((request, None))

    def fill(self, frames: int, at: float) -> Block:
        """The next block, whose first frame will sound at `at`."""
        block = np.zeros((frames, self.channels), np.float32)
        self._take_orders()
        sounding = self._lead_in <= 0 and bool(self._playing)
        self._lead_in -= frames
        gain = self._mix(block, at) if sounding else 0.0
        if self._unreported is not None:
            self._unreported.append((block[:, 0], at))
            if sounding or len(self._unreported) >= SILENT_BLOCKS:
                self._events.offer(SpeakerPlayed(tuple(self._unreported), self.rate))
                self._unreported.clear()
        if self._hum:  # not in the report, since no speaker gives it back
            hum = self._hum.take(frames)
            return np.clip(block + hum, -gain, gain) if sounding else hum
        return block

    def _take_orders(self) -> None:
        while not self._orders.empty():
            request, samples = self._orders.get()
            if samples is not None:
                self._playing[request] = _Remainder(samples)
            elif (left := self._playing.pop(request, None)) and left.begun:
                last = left.samples[: round(request.fade_seconds * self.rate)]
                fade = np.linspace(1, 0, len(last), dtype=np.float32)
                self._playing[request] = _Remainder(last * fade, begun=True)

    def _mix(self, block: Block, at: float) -> float:
        """Returns the gain, which no sample may pass."""
        gain = min(request.loudness.gain(self._headphones_played) for request in self._playing)
        for request, left in list(self._playing.items()):
            samples, left.samples = left.samples[: len(block)], left.samples[len(block) :]
            if request.channel is None:
                block[: len(samples)] += samples[:, np.newaxis]
            else:
                block[: len(samples), request.channel] += samples
            if not left.begun:
                left.begun = True
                self._events.put(ClipBegan(request, self._last_gain(request), at=at))
            if not len(left.samples):
                del self._playing[request]
                self._events.put(ClipEnded(request, at=at + len(samples) / self.rate))
        np.clip(block, -1, 1, out=block)
        block *= gain
        if self._headphones_played is not None:
            self._headphones_played += len(block) / self.rate
        return gain

    def _last_gain(self, request: PlayRequest) -> float:
        played = self._headphones_played
        return request.loudness.gain(None if played is None else played + request.clip.seconds)
