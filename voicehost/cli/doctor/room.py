"""The doctor's voice and ears."""

import time
from contextlib import ExitStack, closing

import numpy as np

from voicehost.cli.doctor.checks import Checkup
from voicehost.cli.doctor.findings import Finding
from voicehost.engine import ROOM
from voicehost.sound.clip import Samples
from voicehost.sound.devices.microphone import Microphone
from voicehost.sound.playback.loudness import Loudness
from voicehost.sound.playback.routing import Outputs
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache

ANSWER_SECONDS = 3.0

_DEAD_LEVEL = 1e-4  # even a quiet room is louder


class Room:
    """The default speaker and microphone, as far as they work."""

    def __init__(self, checkup: Checkup, cleanup: ExitStack, quiet: bool) -> None:
        self._settings = checkup.settings
        self._language = checkup.language
        speaker, microphone = checkup.devices.default_output, checkup.devices.default_microphone
        self.audible = bool(speaker and checkup.voices and not quiet)
        self.microphone = Microphone(microphone.name) if microphone else None
        if self.microphone:
            cleanup.callback(self.microphone.close)
        if speaker and self.audible:
            self._narrator = cleanup.enter_context(
                closing(open_narrator(checkup.language, LineCache(), checkup.voices[-1]))
            )
            outputs = Outputs(checkup.devices, speaker.name, Loudness(self._settings.volume_cap))
            self._outputs = cleanup.enter_context(closing(outputs))

    def say(self, message: str, **facts: int | str) -> None:
        text = self._language.lines.render(message, facts)
        print(text, flush=True)
        self.speak(text)

    def speak(self, text: str) -> None:
        if self.audible and not self._settings.screen_reader:
            # As private, so that a check-up leaves nothing in the cache.
            for clip in self._narrator.speak(text, private=True):
                self._outputs.play(ROOM, clip).wait()

    def try_devices(self) -> list[Finding]:
        faults = []
        if self._outputs.failing:
            faults.append(Finding("doctor-room-speaker", "doctor-will-not-play", fault=True))
        if self.microphone:
            self.microphone.open()
            self.say("doctor-microphone")
            if np.abs(self.record()).max(initial=0) < _DEAD_LEVEL:
                details = {"name": self.microphone.name}
                faults.append(Finding("doctor-room-microphone", "doctor-deaf", details, fault=True))
                self.microphone = None
        return faults

    def record(self) -> Samples:
        """The next few seconds, which stay in memory."""
        assert self.microphone
        self.microphone.read()
        time.sleep(ANSWER_SECONDS)
        blocks = [block for _, block in self.microphone.read()]
        return np.concatenate([np.zeros(0, np.float32), *blocks])
