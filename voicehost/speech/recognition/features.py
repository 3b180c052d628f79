"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np

from voicehost.sound.clip import LISTENING_RATE, Samples

_BANDS = 80
_WINDOW = 400
_HOP = 160
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, seconds: float, depth: float = 80) -> Samples:
    """Bands by frames, with silence added up to `seconds`. Whispers and shouts come out alike.

    Whatever is `depth` decibels below the loudest is silence.
    """
    frames = 2 * round(seconds * LISTENING_RATE / _HOP / 2)
    centred = samples - samples.mean()
    padded = np.pad(centred * (0.5 / max(1e-6, np.abs(centred).max())), (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:frames]
    power = np.zeros((_BANDS, frames), np.float32)
    power[:, : len(windows)] = _filters() @ (np.abs(np.fft.rfft(windows * _HANN)) ** 2).T
    levels = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - depth / 10) + 4) / 4, np.float32)


@cache
def _filters() -> Samples:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz, then logarithmic."""
    per_mel = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(LISTENING_RATE / 2000) / per_mel, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * per_mel))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / LISTENING_RATE)
    triangles = [
        np.interp(hertz, edges[band : band + 3], [0, 2 / (edges[band + 2] - edges[band]), 0])
        for band in range(_BANDS)
    ]
    return np.array(triangles, np.float32)
