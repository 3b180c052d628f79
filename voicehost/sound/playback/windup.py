"""A rising tone with a steady beat, to aim by.

All of it lies below 800 Hz, which leaves the treble free for hearing a clap or a voice that comes
right on a beat.
"""

import numpy as np
from numpy.typing import NDArray

from voicehost.sound.clip import Clip

RATE = 24_000
LOWEST, HIGHEST = 330.0, 660.0  # hertz: one octave, which small speakers can still play
TONE, BEAT = 0.05, 0.45  # amplitudes
ATTACK, DECAY = 0.008, 0.05  # seconds. A harder attack would click, and a click has treble.


def windup(beats: int, period: float) -> Clip:
    """The first beat is at the very start, and the tone goes on for one period after the last."""
    length = beats * period
    seconds = np.arange(round(length * RATE)) / RATE
    pitch = LOWEST * (HIGHEST / LOWEST) ** (seconds / length)
    since_beat = seconds % period
    beat = _ramp(since_beat) * np.exp(-since_beat / DECAY) * _ramp(period - since_beat)
    loudness = TONE * _ramp(seconds) * _ramp(length - seconds) + BEAT * beat
    samples = loudness * np.sin(2 * np.pi * np.cumsum(pitch) / RATE)
    return Clip(samples.astype(np.float32), RATE)


def _ramp(seconds: NDArray[np.floating]) -> NDArray[np.floating]:
    return np.sin(np.pi / 2 * np.minimum(1, seconds / ATTACK)) ** 2
