"""One open output device. It plays silence between clips, so that it never falls asleep."""

import time
from typing import Any

from voicehost.sound.devices.listing import (
    PORTAUDIO_LOCK,
    Device,
    DeviceError,
    open_output,
    portaudio,
)
from voicehost.sound.playback.loudness import Loudness
from voicehost.sound.playback.mixer import Block, Mixer, Tap
from voicehost.sound.playback.pulse_stream import PulseStream

BLOCK_SECONDS = 0.01
QUEUED_SECONDS = 0.05


class PortAudioStream:
    """Feeds a device from a mixer. One that will not open is simply not alive."""

    def __init__(self, device: Device, mixer: Mixer) -> None:
        self._mixer = mixer
        self._stream: Any = None
        try:
            self._stream = open_output(
                device,
                dtype="float32",
                blocksize=round(BLOCK_SECONDS * mixer.rate),
                latency=QUEUED_SECONDS,
                callback=self._fill,
                finished_callback=mixer.close,
            )
            self._stream.start()
        except (DeviceError, portaudio().PortAudioError):
            mixer.close()

    @property
    def alive(self) -> bool:
        with PORTAUDIO_LOCK:
            return self._stream is not None and bool(self._stream.active)

    def close(self) -> None:
        with PORTAUDIO_LOCK:
            if self._stream is not None:
                self._stream.close()

    def _fill(self, block: Block, frames: int, times: Any, _status: Any) -> None:
        ahead = times.outputBufferDacTime - times.currentTime
        if not 0 < ahead < 1:  # some host APIs give no time stamps
            ahead = self._stream.latency
        block[:] = self._mixer.fill(frames, time.monotonic() + ahead)


class Output:
    def __init__(
        self, device: Device, loudness: Loudness, *, private: bool, tap: Tap | None = None
    ) -> None:
        self.device = device
        headphones = private or "head" in (device.port or "")
        self.mixer = Mixer(device.rate, min(device.channels, 2), loudness, headphones, tap)
        pinned = private and device.on_server
        self._stream = (PulseStream if pinned else PortAudioStream)(device, self.mixer)

    @property
    def alive(self) -> bool:
        return self._stream.alive and not self.mixer.stalled

    def close(self) -> None:
        self.mixer.close()
        self._stream.close()
