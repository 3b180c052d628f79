"""Cutting and joining clips."""

from collections.abc import Sequence

import numpy as np

from voicehost.sound.clip import Clip

SILENT = 0.005
MARGIN_SECONDS = 0.02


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
