"""A microphone of any rate and channel count, as 16 kHz mono on a steady clock."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from voicehost.sound.clip import Samples
from voicehost.sound.devices import listing as devices
from voicehost.sound.tape import Transfer

STALLED_AFTER = 1.5  # seconds without a sample
FIRST_SOUND_WITHIN = 4.0  # a sleeping device takes a while to wake
SETTLING = 0.3  # seconds of time stamps from which the clock is set
LATENCY = 0.08  # seconds of buffer to ask for, which is handed over a quarter at a time
LOUDNESS_HALF_LIFE = 5.0  # seconds


class Conversion:
    """Turns a device's blocks into blocks at positions."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._transfer = Transfer(rate, gap=STALLED_AFTER)
        self._early: list[Samples] | None = []
        self._origin = float("inf")
        self._loudness: Any = 0.0
        self._channel = 0

    def convert(self, frames: Samples, stamp: float) -> list[tuple[int, Samples]]:
        """Takes frames by channels, the first of which was heard at about `stamp`."""
        mono = self._live_channel(frames)
        if self._early is not None:
            # A block can come late but never early, so the earliest start is the truest.
            so_far = sum(map(len, self._early)) / self._rate
            self._origin = min(self._origin, stamp - so_far)
            self._early.append(mono)
            if so_far < SETTLING:
                return []
            mono, stamp, self._early = np.concatenate(self._early), self._origin, None
        return [self._transfer.convert(mono, stamp)]

    def _live_channel(self, frames: Samples) -> Samples:
        """One channel, since a mix would take in a dead one's hiss, or cancel opposite ones."""
        if not np.isfinite(frames).all():
            frames = np.nan_to_num(frames, posinf=0.0, neginf=0.0)
        if frames.shape[1] > 1:
            fading = 0.5 ** (len(frames) / self._rate / LOUDNESS_HALF_LIFE)
            self._loudness = np.maximum(self._loudness * fading, frames.std(axis=0))
            if self._loudness.max() > 2 * self._loudness[self._channel]:
                self._channel = int(self._loudness.argmax())
        return frames[:, self._channel]


class Microphone:
    """Starts out lost, until `open` succeeds. Nothing that it hears is stored."""

    def __init__(self, name: str, on_sound: Callable[[], None] = lambda: None) -> None:
        self.name = name
        self._on_sound = on_sound
        self._stream: Any = None
        self._due = 0.0  # when it counts as stalled
        self._arrived: deque[tuple[Conversion, Samples, float]] = deque()

    @property
    def lost(self) -> bool:
        return self._stream is None or time.monotonic() > self._due

    def open(self) -> None:
        """Opens it afresh, if it can be opened."""
        self.close()

        def arrive(frames: Samples, count: int, times: Any, status: Any) -> None:
            now = time.monotonic()
            self._due = now + STALLED_AFTER
            # Some systems give no times, or nonsense. The block's own length is the least age.
            age = times.currentTime - times.inputBufferAdcTime
            least = count / rate
            stamp = now - (age if least < age < STALLED_AFTER else least)
            if count:
                self._arrived.append((conversion, frames.copy(), stamp))
                self._on_sound()

        try:
            stream = devices.open_input(
                self.name, dtype="float32", latency=LATENCY, callback=arrive
            )
        except devices.DeviceError:
            return
        rate = round(stream.samplerate)
        conversion = Conversion(rate)
        self._due = time.monotonic() + FIRST_SOUND_WITHIN
        self._stream = stream
        try:
            with devices.PORTAUDIO_LOCK:
                stream.start()
        except devices.portaudio().PortAudioError:
            self.close()

    def read(self) -> list[tuple[int, Samples]]:
        """All that has arrived since the last call, each block with its position."""
        blocks = []
        while self._arrived:
            conversion, frames, stamp = self._arrived.popleft()
            blocks += conversion.convert(frames, stamp)
        return blocks

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            with devices.PORTAUDIO_LOCK, suppress(devices.portaudio().PortAudioError):
                stream.close()
