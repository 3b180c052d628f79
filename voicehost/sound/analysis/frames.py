"""How loud a sound is from moment to moment."""

from functools import cache

import numpy as np

from voicehost.sound.clip import LISTENING_RATE, Samples

FRAME = 160  # 10 ms
BAND_EDGES = (125, 375, 625, 875, 1250, 1750, 2500, 3500, 5000, 7000)  # hertz
TOP_BANDS = slice(-2, None)  # even a speaker that distorts hardly reaches these with low tones


def frame_powers(samples: Samples) -> Samples:
    """The mean power of each whole frame, without any steady offset."""
    powers: Samples = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME).var(axis=1)
    return powers


def band_powers(samples: Samples, width: int, step: int) -> Samples:
    """Windows by bands: the mean power in `width` samples, every `step` samples."""
    if len(samples) < width:
        return np.zeros((0, len(BAND_EDGES) - 1), np.float32)
    windows = np.lib.stride_tricks.sliding_window_view(samples, width)[::step]
    taper, bands = _analysis(width)
    spectra = np.fft.rfft((windows - windows.mean(axis=1, keepdims=True)) * taper)
    powers: Samples = ((spectra.real**2 + spectra.imag**2) @ bands).astype(np.float32)
    return powers


@cache
def _analysis(width: int) -> tuple[Samples, Samples]:
    taper = np.hanning(width).astype(np.float32)
    band = np.digitize(np.fft.rfftfreq(width, 1 / LISTENING_RATE), BAND_EDGES)
    bands = band[:, None] == np.arange(1, len(BAND_EDGES))
    return taper, (bands * 2 / width / np.sum(taper**2)).astype(np.float32)
