"""The harmless "shh" with which a whisper opens, so that the microphone can listen for it."""

from functools import cache

import numpy as np

from voicehost.sound.clip import Clip

RATE = 24_000
SECONDS = 0.24
LOWEST, HIGHEST = 700.0, 5000.0  # hertz: what a phone's speaker gives, and a cheap microphone takes
BANDS = 12
LEVEL = 0.08  # root mean square, which is below that of speech


@cache
def hush() -> Clip:
    """Noise that glides upwards. Each pitch is brief, so clocks that drift hardly blur it."""
    count = round(SECONDS * RATE)
    hertz, moments = np.fft.rfftfreq(count, 1 / RATE), np.linspace(0, 1, count)
    noise = np.fft.rfft(np.random.default_rng(0).normal(size=count))
    edges = np.linspace(LOWEST, HIGHEST, BANDS + 1)
    samples = np.zeros(count)
    for low, high, loudest_at in zip(edges, edges[1:], np.linspace(0.1, 0.9, BANDS), strict=False):
        band = np.fft.irfft(noise * ((hertz >= low) & (hertz < high)), count)
        samples += band * np.exp(-(((moments - loudest_at) / 0.2) ** 2))
    samples *= np.minimum(1, 10 * np.minimum(moments, 1 - moments))
    return Clip((samples * LEVEL / samples.std()).astype(np.float32), RATE)
