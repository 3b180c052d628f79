"""Where voices and claps begin and end, to a few milliseconds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from voicehost.sound.analysis.frames import FRAME, band_powers
from voicehost.sound.clip import Samples

ALL_BANDS = slice(None)
STEP = FRAME // 2  # samples from one level to the next
FAINTEST = 1e-6  # mean power, 60 dB below full scale
ABOVE_BACKGROUND = 10.0  # how much more power than the background a sound must reach
# A sound begins where it comes within 27 dB of its own peak, so that shouting gains no time.
BEGINNING = 0.002
BODY = 0.05  # of the peak: what is surely the sound itself, not a breath before it
BRIDGE = 14  # steps of quiet within one sound, such as before the t of "stop"
KNOCK = 16  # steps for which even the shortest word stays loud
SKEW = 4  # steps by which two microphones' clocks may differ
NEARER = 1.5  # how much more power a voice has in its own microphone than in any other


@dataclass(frozen=True)
class Sound:
    start: int  # samples
    end: int
    power: float  # at its peak
    knock: bool  # at its loudest at once and soon over, like a clap or a die


def find_sounds(samples: Samples, bands: slice = ALL_BANDS) -> list[Sound]:
    """The sounds in 16 kHz samples, at least a quarter of which must be background."""
    return find_own_sounds([samples], bands)[0]


def find_own_sounds(tracks: Sequence[Samples], bands: slice = ALL_BANDS) -> list[list[Sound]]:
    """For each of several equally long tracks, the sounds that are nearest to its microphone."""
    powers = [band_powers(track, FRAME, STEP)[:, bands] for track in tracks]
    if not powers or not len(powers[0]):
        return [[] for _ in tracks]
    backgrounds = [_background(power) for power in powers]
    excesses = [np.maximum(0, p - 4 * b) for p, b in zip(powers, backgrounds, strict=True)]
    found = []
    for excess, background in zip(excesses, backgrounds, strict=True):
        own = excess
        for other in excesses:
            if other is not excess:
                own = own * (excess > NEARER * _windows(other, SKEW).max(axis=-1))
        sounds = _sounds(own.sum(axis=1), excess.sum(axis=1), float(background.sum()))
        found.append([sound for sound in sounds if _is_own(sound, own, excess)])
    return found


def _background(powers: Samples) -> Any:
    smooth = _windows(powers, 4).mean(axis=-1)
    return 1.3 * np.quantile(smooth[::4], 0.25, axis=0)


def _windows(levels: Any, reach: int) -> Any:
    padded = np.pad(levels, ((reach, reach), (0, 0)), mode="edge")
    return np.lib.stride_tricks.sliding_window_view(padded, 2 * reach + 1, axis=0)


def _is_own(sound: Sound, own: Any, excess: Any) -> bool:
    """What is left of a neighbour's voice is slight beside what was taken off."""
    first, last = sound.start // STEP, sound.end // STEP
    return bool(own[first:last].sum() > 0.05 * excess[max(0, first - 40) : last].sum())


def _sounds(level: Any, with_neighbours: Any, background: float) -> list[Sound]:
    audible = np.flatnonzero(level > max(FAINTEST / 30, background))
    sounds = []
    for steps in np.split(audible, np.flatnonzero(np.diff(audible) > BRIDGE) + 1):
        if not len(steps):
            continue
        peak = float(level[steps].max())
        if peak < max(FAINTEST, ABOVE_BACKGROUND * background):
            continue
        body = steps[level[steps] > BODY * peak]
        faint = np.flatnonzero(level > max(BEGINNING * peak, 0.1 * background))
        first = _reach(faint[faint <= body[0]][::-1])
        last = _reach(faint[faint >= body[-1]])
        sudden = level[first : first + 4].max() > 0.5 * peak
        knock = sudden and np.sum(with_neighbours[first:last] > 0.2 * peak) < KNOCK
        sounds.append(Sound((first + 1) * STEP, (last + 2) * STEP, peak, bool(knock)))
    return sounds


def _reach(steps: Any) -> int:
    """The last of these steps that can be reached from the first without a long gap."""
    gaps = np.flatnonzero(np.abs(np.diff(steps)) > BRIDGE)
    return int(steps[gaps[0] if len(gaps) else -1])
