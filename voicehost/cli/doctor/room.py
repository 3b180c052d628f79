"""The doctor's voice and ears."""

from contextlib import ExitStack, closing

import numpy as np

from voicehost.cli.doctor.checks import Checkup
from voicehost.cli.doctor.findings import Finding
from voicehost.sound.clip import Samples
from voicehost.sound.sound_check import SoundCheck
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache

ANSWER_SECONDS = 3.0

_DEAD_LEVEL = 1e-4  # even a quiet room is louder


class TrialRoom:
    """The default speaker and microphone, as far as they work."""

    def __init__(self, checkup: Checkup, cleanup: ExitStack, quiet: bool) -> None:
        self._settings = checkup.settings
        self._language = checkup.language
        speaker, microphone = checkup.devices.default_output, checkup.devices.default_microphone
        self.audible = bool(speaker and checkup.voices and not quiet)
        self.microphone = microphone
        if speaker and self.audible:
            self._narrator = cleanup.enter_context(
                closing(open_narrator(checkup.language, LineCache(), checkup.voices[-1]))
            )
            self._devices = SoundCheck(checkup.devices, self._settings.volume_cap)
            cleanup.callback(self._devices.close)

    def say(self, message: str, **facts: int | str) -> None:
        text = self._language.lines.render(message, facts)
        print(text, flush=True)
        self.speak(text)

    def speak(self, text: str) -> None:
        if self.audible and not self._settings.screen_reader:
            # As private, so that a check-up leaves nothing in the cache.
            for clip in self._narrator.speak(text, private=True):
                self._devices.play(clip)

    def try_devices(self) -> list[Finding]:
        faults = []
        if not self._devices.speaker_works:
            faults.append(Finding("doctor-room-speaker", "doctor-will-not-play", fault=True))
        if self.microphone:
            self.say("doctor-microphone")
            if np.abs(self.record()).max(initial=0) < _DEAD_LEVEL:
                details = {"name": self.microphone.name}
                faults.append(Finding("doctor-room-microphone", "doctor-deaf", details, fault=True))
                self.microphone = None
        return faults

    def record(self) -> Samples:
        """The next few seconds, which stay in memory."""
        return self._devices.record(ANSWER_SECONDS)
