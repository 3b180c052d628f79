"""Wireless outputs doze off on digital silence, and lose the start of what is said next."""

import numpy as np

from voicehost.sound.clip import Samples

HUM_LEVEL = 4e-4  # 68 dB below full scale: 13 steps of a 16-bit sample, so a low volume leaves some
_HERTZ = 20  # too low to be heard at that level


class Hum:
    """A tone that nobody hears, to lay under everything."""

    def __init__(self, rate: int, channels: int) -> None:
        wave = HUM_LEVEL * np.sin(2 * np.pi * np.arange(rate // _HERTZ) / (rate // _HERTZ))
        self._wave = np.tile(wave[:, np.newaxis], channels).astype(np.float32)
        self._ahead = self._wave

    def take(self, frames: int) -> Samples:
        """Frames by channels."""
        while len(self._ahead) < frames:
            self._ahead = np.vstack([self._ahead, *[self._wave] * _HERTZ])
        taken, self._ahead = self._ahead[:frames], self._ahead[frames:]
        return taken
