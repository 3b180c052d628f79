"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np

from voicehost.sound.clip import LISTENING_RATE, Samples

_BANDS = 80
_WINDOW = 400
_HOP = 160


def log_mel(samples: Samples, seconds: float) -> Samples:
    """Bands by frames, with silence added up to `seconds`."""
    frames = 2 * round(seconds * LISTENING_RATE / _HOP / 2)
    padded = np.pad(samples, (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:frames]
    power = np.zeros((_BANDS, frames), np.float32)
    spectra = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
    power[:, : len(windows)] = _filters() @ spectra.T
    levels = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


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
