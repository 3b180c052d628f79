"""Wireless outputs doze off on digital silence, and lose the start of what is said next."""

import numpy as np

from voicehost.sound.clip import Samples

HUM_LEVEL = 4e-4  # 68 dB below full scale: 13 steps of a 16-bit sample, so a low volume leaves some
_HERTZ = 20  # too low to be heard at that level


class Hum:
    """A tone that nobody hears, to lay under everything."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._position = 0

    def take(self, frames: int) -> Samples:
        seconds = (self._position + np.arange(frames)) / self._rate
        self._position = (self._position + frames) % self._rate
        return (HUM_LEVEL * np.sin(2 * np.pi * _HERTZ * seconds)).astype(np.float32)
