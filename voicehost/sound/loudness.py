"""How loud things are: volume levels, the adult's cap, and the balance of words and sounds."""

from dataclasses import dataclass

import numpy as np

from voicehost.protocol import VOLUMES
from voicehost.sound.clip import Clip

DECIBELS_PER_LEVEL = 2.5
QUIET_LEVEL = 3  # where headphones start
SECONDS_PER_LEVEL = 2.0  # of sound, as headphones rise from there to the chosen level

SPEECH_PEAK = 0.8
EFFECT_PEAK = 0.6
UNDER_WORDS = (1 - SPEECH_PEAK) / EFFECT_PEAK  # so that words over a sound's tail never clip


@dataclass(frozen=True)
class Loudness:
    cap: int = 100  # percent of full scale
    level: int = 5

    def gain(self, headphones_played: float | None = None) -> float:
        """The factor for samples, and their limit. Headphones pass their seconds of sound."""
        level: float = min(max(self.level, VOLUMES[0]), VOLUMES[-1])
        if headphones_played is not None:
            level = min(level, QUIET_LEVEL + headphones_played / SECONDS_PER_LEVEL)
        return float(self.cap / 100 * 10 ** ((level - VOLUMES[-1]) * DECIBELS_PER_LEVEL / 20))


def as_speech(clip: Clip) -> Clip:
    """With its peak no lower than that of any sound effect."""
    peak = _peak(clip) or EFFECT_PEAK
    return Clip(clip.samples * (min(max(peak, EFFECT_PEAK), SPEECH_PEAK) / peak), clip.rate)


def as_effect(clip: Clip, words_from: float | None = None) -> Clip:
    """No louder than speech, and softer still from the second at which words join it."""
    samples = clip.samples * (EFFECT_PEAK / max(_peak(clip), EFFECT_PEAK))
    if words_from is not None:
        seconds = np.arange(len(samples)) / clip.rate
        samples *= np.interp(seconds, (words_from - 0.08, words_from), (1, UNDER_WORDS))
    return Clip(samples, clip.rate)


def _peak(clip: Clip) -> float:
    return float(np.abs(clip.samples).max(initial=0))
