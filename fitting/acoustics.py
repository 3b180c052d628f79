"""What a living room, a child's throat and a poor microphone do to a word."""

import numpy as np
import soxr

from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Clip, Samples
from voicehost.speech.synthesis.delivery import at_pace

Random = np.random.Generator


def loudest(samples: Samples) -> float:
    """The level of the loudest 2,048-sample frame, by which voices and noises are compared."""
    frames = np.pad(samples, (0, -len(samples) % 2048)).reshape(-1, 2048)
    return max(1e-6, float(np.sqrt((frames**2).mean(axis=1).max())))


def mixed(speech: Samples, under: Samples, decibels: float) -> Samples:
    return np.float32(speech + under * loudest(speech) / loudest(under) / 10 ** (decibels / 20))


def stretch_of(sound: Samples, length: int, random: Random) -> Samples:
    return np.take(sound, np.arange(length) + random.integers(len(sound)), mode="wrap")


def spoken_part(samples: Samples, decibels: float = 25) -> tuple[int, int]:
    """From the first to the last 10 ms that come within so much of the loudest."""
    step = RATE // 100
    levels = samples[: len(samples) // step * step].reshape(-1, step).std(axis=1)
    least = max(levels.max() / 10 ** (decibels / 20), 2 * np.percentile(levels, 10))
    loud = np.flatnonzero(levels >= min(least, levels.max() / 4))
    return int(loud[0]) * step, int(loud[-1] + 1) * step


def pitched(samples: Samples, factor: float) -> Samples:
    """Raises pitch and formants together, as a shorter throat does, and shortens the sound."""
    return np.asarray(soxr.resample(samples, RATE * factor, RATE, "MQ"), np.float32)


def drawn_out(samples: Samples) -> Samples:
    """As a small child says a word: higher, and 1.6 times as long."""
    return at_pace(Clip(pitched(samples, 1.25), RATE), 0.5).samples


def reverberant(samples: Samples, seconds: float, energy: float, random: Random) -> Samples:
    """Adds echoes that die away in `seconds`, with `energy` times that of the direct sound."""
    time = np.arange(round(seconds * RATE)) / RATE
    room = random.normal(size=len(time)) * 10 ** (-3 * time / seconds) * (time > 0.005)
    room *= np.sqrt(energy / (room**2).sum())
    room[0] = 1
    length = len(samples) + len(room)
    size = 1 << length.bit_length()
    echoing = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room, size))
    return np.asarray(echoing[:length], np.float32)


def coloured(samples: Samples, decibels: float, random: Random) -> Samples:
    """Turns seven bands up or down, each by about so much."""
    size = 1 << len(samples).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    gains = np.interp(hertz, [0, 200, 500, 1000, 2000, 4000, 8000], random.normal(0, decibels, 7))
    spectrum = np.fft.rfft(samples, size) * 10 ** (gains / 20)
    return np.asarray(np.fft.irfft(spectrum)[: len(samples)], np.float32)


def rushing(length: int, random: Random) -> Samples:
    """A fan, a tap or a road: noise of any colour, steady or surging."""
    surges = random.normal(0, random.uniform(0, 0.5), 2 + length * random.integers(1, 20) // RATE)
    swell = np.exp(np.interp(np.linspace(0, len(surges) - 1, length), range(len(surges)), surges))
    return coloured(np.float32(random.normal(size=length) * swell), 8, random)


def clipped(samples: Samples, decibels: float) -> Samples:
    return np.float32(np.clip(samples * 10 ** (decibels / 20) / np.abs(samples).max(), -1, 1))


def whispered(samples: Samples, random: Random) -> Samples:
    """Keeps each moment's spectral envelope, and puts breath in place of the voice."""
    size, step = 400, 100
    window = np.hanning(size)
    padded = np.pad(samples, size)
    result = np.zeros(len(padded))
    thin_bass = np.minimum(1, np.fft.rfftfreq(size, 1 / RATE) / 800) ** 2
    for at in range(0, len(padded) - size, step):
        power = np.abs(np.fft.rfft(padded[at : at + size] * window)) ** 2
        envelope = np.sqrt(np.convolve(power, np.hanning(11), "same")) * thin_bass
        breath = np.fft.rfft(random.normal(size=size))
        result[at : at + size] += np.fft.irfft(envelope * breath) * window
    return np.asarray(result * 0.03 / np.abs(result).max(), np.float32)


def trimmed(samples: Samples) -> Samples:
    """With 0.1 s at most on either side of the speech."""
    start, end = spoken_part(samples, 35)
    margin = RATE // 10
    return samples[max(0, start - margin) : end + margin]


def narrowband(samples: Samples) -> Samples:
    """As at 8 kHz, through a telephone or a Bluetooth headset."""
    halved = soxr.resample(samples, RATE, RATE // 2, "MQ")
    return np.resize(soxr.resample(halved, RATE // 2, RATE, "MQ"), len(samples))


def clatter(length: int, random: Random) -> Samples:
    """Dice, cutlery and knocks: clicks that ring briefly."""
    result = np.zeros(length + RATE, np.float32)
    for at in random.integers(length, size=1 + length * random.integers(1, 15) // RATE):
        time = np.arange(round(RATE * random.uniform(0.02, 0.2))) / RATE
        ring = np.sin(2 * np.pi * random.uniform(200, 6000) * time)
        ring += random.uniform(0.1, 2) * random.normal(size=len(time))
        result[at : at + len(time)] += ring * np.exp(-6 * time / time[-1]) * random.uniform(0.1, 1)
    return result[:length]
