"""An output device as a station. Its stream runs between clips too, so it never falls asleep."""

import time
from collections.abc import Callable
from typing import Any

from voicehost.sound.devices.listing import Device, DeviceError, open_output, start_stream
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.failures import log_failure
from voicehost.sound.playback.mixer import Block, Mixer
from voicehost.sound.playback.pulse_stream import PulseStream
from voicehost.sound.station import Left, PlayRequest

BLOCK_SECONDS = 0.01
QUEUED_SECONDS = 0.05


class PortAudioStream:
    """Feeds a device from a mixer. Raises `DeviceError`."""

    def __init__(self, device: Device, mixer: Mixer, on_end: Callable[[], None]) -> None:
        self._mixer = mixer
        self._stream = open_output(
            device,
            dtype="float32",
            blocksize=round(BLOCK_SECONDS * mixer.rate),
            latency=QUEUED_SECONDS,
            callback=self._fill,
            finished_callback=on_end,
        )
        start_stream(self._stream)

    def close(self) -> None:
        self._stream.close()

    def _fill(self, block: Block, frames: int, times: Any, _status: Any) -> None:
        ahead = times.outputBufferDacTime - times.currentTime
        if not 0 < ahead < 1:  # some host APIs give no time stamps
            ahead = self._stream.latency
        block[:] = self._mixer.fill(frames, time.monotonic() + ahead)


class Output:
    """Opens when it is first played to. A private one is never moved to another device."""

    def __init__(self, device: Device, events: EventQueue, *, private: bool) -> None:
        self.device = device
        self.name = device.name
        self.stereo = device.channels > 1
        self.opened = False
        self._events = events
        self._pinned = private and device.on_server
        self._mixer = Mixer(
            device.rate,
            min(device.channels, 2),
            events,
            headphones=private or "head" in (device.port or ""),
            echoes=not private,
            dozes=private or device.may_be_wireless,  # a USB headset may be wireless too
        )
        self._stream: PulseStream | PortAudioStream | None = None

    def open(self) -> bool:
        """Returns whether it could."""
        if not self.opened:
            self.opened = True
            kind = PulseStream if self._pinned else PortAudioStream
            try:
                self._stream = kind(self.device, self._mixer, self._leave)
            except DeviceError as error:
                log_failure("An output", error)
                self._leave()
        return self._stream is not None

    def play(self, request: PlayRequest) -> None:
        if self.open():
            self._mixer.play(request)

    def stop(self, request: PlayRequest) -> None:
        self._mixer.stop(request)

    def close(self) -> None:
        stream, self._stream, self.opened = self._stream, None, True
        if stream:
            stream.close()

    def _leave(self) -> None:
        self._events.put(Left(self))
