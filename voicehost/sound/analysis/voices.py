"""Whether a sound is a voice, two voices at once, or laughter, and what a voice is like."""

from typing import Any, NamedTuple

import numpy as np

from voicehost.sound.analysis.frames import FRAME, frame_powers
from voicehost.sound.clip import LISTENING_RATE, Samples

WIDTH = 640
SHORTEST, LONGEST = LISTENING_RATE // 650, LISTENING_RATE // 75  # periods, from child to man
PERIODIC = 0.6
OTHER_PITCH = 0.08  # a room's echo of a gliding voice differs from it by less
OTHER_POWER = 0.1  # the least share that a second voice must have
OTHER_PERIODIC = 0.5


class Voice(NamedTuple):
    noise: float  # the level behind it, as a share of its own
    seconds: float  # for which it stands above that
    pitch: float  # hertz


def voice_of(samples: Samples) -> Voice:
    step = 2 * FRAME
    levels = np.resize(samples, (max(1, len(samples) // step), step)).std(axis=1) + 1e-6
    loudest, noise = levels.max(), np.percentile(levels, 20)
    audible = levels > np.clip(2 * noise, loudest / 8, loudest / 2)
    periods, strengths = _periods(_loud_windows(samples)[::2])
    period = np.median(periods[np.argsort(-strengths)[:7]])
    seconds = audible.sum() * step / LISTENING_RATE
    return Voice(float(noise / loudest), float(seconds), float(LISTENING_RATE / period))


def voiced_seconds(samples: Samples) -> float:
    """For how long the sound has a pitch, which dice, claps and most coughs lack."""
    _, strengths = _periods(_loud_windows(samples))
    return float((strengths > PERIODIC).sum()) * FRAME / LISTENING_RATE


def two_voiced_seconds(samples: Samples) -> float:
    """For how long a second, unrelated pitch is left once the strongest is taken out."""
    windows = _loud_windows(samples)
    first, _ = _periods(windows)
    kept = np.arange(WIDTH - LONGEST)
    rest = windows[:, kept] - np.take_along_axis(windows, kept + first[:, None], axis=1)
    second, strengths = _periods(rest)
    ratio = np.maximum(first, second) / np.minimum(first, second)
    unrelated = np.abs(ratio / np.round(ratio) - 1) > OTHER_PITCH
    matters = rest.var(axis=1) > OTHER_POWER * windows.var(axis=1)
    return (
        float((unrelated & matters & (strengths > OTHER_PERIODIC)).sum()) * FRAME / LISTENING_RATE
    )


def is_laughter(samples: Samples) -> bool:
    """Four or more quick, even bursts, which no call has."""
    powers = np.convolve(frame_powers(samples), np.ones(3), "same")
    bursts, quiet = [], True
    for frame, share in enumerate(powers / (powers.max() + 1e-20)):
        if quiet and share > 0.25:
            bursts.append(frame)
        quiet = share < 0.1 or (quiet and share <= 0.25)
    gaps = np.diff(bursts)
    return len(gaps) >= 3 and bool(gaps.max() <= min(28, 1.4 * gaps.min()))


def _loud_windows(samples: Samples) -> Any:
    padded = np.pad(samples, (0, max(0, WIDTH - len(samples))))
    windows = np.lib.stride_tricks.sliding_window_view(padded, WIDTH)[::FRAME]
    powers = windows.var(axis=1)
    return windows[powers >= 0.03 * powers.max()]


def _periods(windows: Any) -> tuple[Any, Any]:
    """Each window's period in samples, and how nearly it repeats, from 0 to 1."""
    windows = windows - windows.mean(axis=1, keepdims=True)
    width = windows.shape[1]
    alike = np.fft.irfft(np.abs(np.fft.rfft(windows, 1024)) ** 2)[:, : LONGEST + 1]
    energy = np.cumsum(windows**2, axis=1)
    lags = np.arange(1, LONGEST + 1)
    both = energy[:, width - 1 - lags] + energy[:, -1:] - energy[:, lags - 1]
    difference = np.maximum(0, both - 2 * alike[:, 1:]) / (both + 1e-20)
    # Dividing by the running mean keeps a mere rumble from seeming periodic, as in YIN.
    difference = (difference + 1e-9) / (np.cumsum(difference + 1e-9, axis=1) / lags)
    best = (difference + 0.1 * lags / LONGEST)[:, SHORTEST - 1 :].argmin(axis=1) + SHORTEST
    return best, 1 - difference[np.arange(len(windows)), best - 1]
