"""Cutting, joining and hurrying clips."""

from collections.abc import Sequence

import numpy as np

from voicehost.sound.clip import Clip

SILENT = 0.005
MARGIN_SECONDS = 0.02
GRAIN_SECONDS = 0.03  # a few periods of any voice


def trimmed(clip: Clip) -> Clip:
    """Without the silence that voices put at either end."""
    loud = np.flatnonzero(np.abs(clip.samples) > SILENT)
    if not len(loud):
        return Clip(clip.samples[:0], clip.rate)
    margin = round(MARGIN_SECONDS * clip.rate)
    return Clip(clip.samples[max(loud[0] - margin, 0) : loud[-1] + margin], clip.rate)


def laid_out(parts: Sequence[tuple[float, Clip]], rate: int) -> Clip:
    """One clip in which each part starts at its second."""
    placed = [(round(start * rate), clip.at_rate(rate).samples) for start, clip in parts]
    mix = np.zeros(max((start + len(part) for start, part in placed), default=0), np.float32)
    for start, part in placed:
        mix[start : start + len(part)] += part
    return Clip(mix, rate)


def hurried(clip: Clip, seconds: float) -> Clip:
    """Sped up at the same pitch, if need be, to last no longer than this.

    Overlapping grains are taken at a faster stride, each where it best continues the last.
    """
    length = max(int(seconds * clip.rate), 0)
    if len(clip.samples) <= length:
        return clip
    hop = round(GRAIN_SECONDS * clip.rate / 2)
    grain, leeway = 2 * hop, hop // 2
    source = np.pad(clip.samples, (hop + leeway, 3 * grain))
    window = np.hanning(grain + 1)[:-1].astype(np.float32)
    result = np.zeros(length + 2 * grain, np.float32)
    continuation = leeway
    for place in range(0, length + 1, hop):
        earliest = place * len(clip.samples) // max(length, 1)
        candidates = source[earliest : earliest + 2 * leeway + grain]
        fit = np.correlate(candidates, source[continuation : continuation + grain])
        start = earliest + int(fit.argmax())
        result[place : place + grain] += source[start : start + grain] * window
        continuation = start + hop
    return Clip(result[hop : hop + length], clip.rate)
