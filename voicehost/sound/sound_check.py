"""Plays and records with the default devices, one thing at a time, outside a game."""

import time
from contextlib import closing

import numpy as np

from voicehost.engine import ROOM
from voicehost.sound.clip import Clip, Samples
from voicehost.sound.devices.listing import DeviceError, Devices
from voicehost.sound.devices.microphone import Captured, Conversion, Microphone
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.loudness import Loudness
from voicehost.sound.playback.output import Output
from voicehost.sound.playback.routing import Router
from voicehost.sound.station import ClipBegan, ClipEnded, Left


class SoundCheck:
    def __init__(self, devices: Devices, volume_cap: int) -> None:
        self._microphone = devices.default_microphone
        self._events = EventQueue()
        speaker = devices.default_output
        self._router = Router(self._events, Loudness(volume_cap), speaker.name if speaker else None)
        if speaker:
            room = Output(speaker, self._events, private=False)
            self._router.set_room(room if room.open() else None)

    @property
    def speaker_works(self) -> bool:
        return self._router.room is not None

    def play(self, clip: Clip) -> None:
        playback = self._router.play(ROOM, clip)
        while self.speaker_works and self._events.now < playback.ends_at:
            event = self._events.take(min(playback.ends_at, self._router.deadline))
            if isinstance(event, Left):
                self._router.set_room(None)
            elif isinstance(event, ClipBegan | ClipEnded):
                self._router.take(event)
            self._router.advance()

    def record(self, seconds: float) -> Samples:
        """The next few seconds, or nothing where the microphone will not open."""
        blocks, captured = [np.zeros(0, np.float32)], EventQueue()
        try:
            microphone = self._microphone and Microphone(self._microphone, captured)
        except DeviceError:
            microphone = None
        if microphone:
            with closing(microphone):
                time.sleep(seconds)
            conversion = Conversion(microphone.rate)
            while isinstance(event := captured.take(0), Captured):
                blocks += [block for _, block in conversion.convert(event.frames, event.at)]
        return np.concatenate(blocks)

    def close(self) -> None:
        self._router.close()
