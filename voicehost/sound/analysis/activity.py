"""Tells speech from silence and noise, 32 ms at a time."""

from collections import deque
from statistics import median

import numpy as np

from voicehost.sound.analysis.silero import Silero
from voicehost.sound.clip import Samples

FRAME = 512  # samples
_SILENT = 1e-4  # three steps of a 16-bit sample
_STIR = 1.5  # how far above the room's own level a sound must rise to be looked at
_ROOM_FRAMES = 60
_AWAKE_FRAMES = 12
_CATCH_UP_FRAMES = 4
_WANTED_PEAK = 0.4
_MOST_GAIN = 16.0
_PEAK_DECAY = 0.985
_NOISY = 0.002  # a room's level
_SWELL = 1.7, 6.0  # times that: a word that the noise half hides, and the detector may miss
_SWELL_FRAMES = 3
FAINT_SPEECH = 0.3  # the detector's odds, and those that a swell is given


def level_of(samples: Samples) -> float:
    """Root mean square, without the constant offset that cheap microphones add."""
    return float(samples.std())


class VoiceActivity:
    """Silero's detector, given quiet voices turned up, and left asleep while nothing stirs."""

    def __init__(self) -> None:
        self._silero = Silero()
        self.reset()

    def reset(self) -> None:
        self._silero.reset()
        self._levels: deque[float] = deque(maxlen=_ROOM_FRAMES)
        self._unseen: deque[Samples] = deque(maxlen=_CATCH_UP_FRAMES)
        self._awake = _AWAKE_FRAMES
        self._peak = _SILENT
        self._swelling = 0

    def chance(self, frame: Samples) -> float:
        """How likely the next frame is to be speech."""
        level = level_of(frame)
        self._levels.append(level)
        self._unseen.append(frame)
        if level > max(_SILENT, _STIR * min(self._levels)):
            self._awake = _AWAKE_FRAMES
        chance = 0.0
        if self._awake:
            while self._unseen:
                chance = self._ask(self._unseen.popleft())
            self._awake = _AWAKE_FRAMES if chance > 0.1 else self._awake - 1
        self._swelling = self._swelling + 1 if self._awake and self._swells(level) else 0
        if self._swelling >= _SWELL_FRAMES:
            return max(chance, FAINT_SPEECH)
        return chance if level > _SILENT else 0.0

    def _swells(self, level: float) -> bool:
        noise = median(self._levels)
        return noise > _NOISY and _SWELL[0] < level / noise < _SWELL[1]

    def _ask(self, frame: Samples) -> float:
        centred = frame - frame.mean()
        self._peak = max(self._peak * _PEAK_DECAY, float(np.abs(centred).max()), _SILENT)
        gain = min(_MOST_GAIN, max(1.0, _WANTED_PEAK / self._peak))
        return self._silero.chance(centred * gain)
