"""The few building blocks of every sound: tones, noise, envelopes and resonances."""

import numpy as np

RATE = 22_050
rng = np.random.default_rng()


def reseed(name):
    """Gives each sound its own noise, so that changing one leaves the others as they were."""
    rng.bit_generator.state = np.random.PCG64(list(name.encode())).state


def times(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds, *points):
    """A line through points that are evenly spaced in time."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def wobble(seconds, hertz):
    return np.sin(2 * np.pi * hertz * times(seconds))


def decay(seconds, life, attack=0.002):
    t = times(seconds)
    return np.minimum(t / attack, 1) * np.exp(-t / life) * np.minimum((seconds - t) / 0.01, 1)


def tone(pitch, harmonics=(1,)):
    """A tone that follows a curve of pitches."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return sum(
        weight * np.sin(n * phase) * (n * pitch < RATE / 2) for n, weight in enumerate(harmonics, 1)
    )


def buzz(pitch):
    return tone(pitch, [1 / n for n in range(1, 40)])


def resonate(signal, *bands):
    """Keeps the bands, each a centre and a width in hertz."""
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE)
    gain = sum(np.exp(-(((hertz - centre) / width) ** 2)) for centre, width in bands)
    result = np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))
    return result / (3 * result.std())


def noise(seconds, centre, width):
    return resonate(rng.standard_normal(len(times(seconds))), (centre, width))


def sweep(seconds, *centres):
    """Noise whose band glides through the centres."""
    glide = np.log(curve(seconds, *centres))
    bands = np.geomspace(min(centres), max(centres), 12)
    return sum(
        noise(seconds, band, band / 8) * np.exp(-(((glide - np.log(band)) / 0.15) ** 2))
        for band in bands
    )


def ring(seconds, life, *partials):
    """Something struck. Its higher partials are quieter and die sooner."""
    return sum(
        wobble(seconds, hertz) * decay(seconds, life / n**0.5) / n
        for n, hertz in enumerate(partials, 1)
    )


def knock(hertz, life=0.012):
    seconds = 7 * life
    click = noise(seconds, 2 * hertz, hertz) * decay(seconds, 0.004, attack=0.0005)
    return ring(seconds, life, hertz, 1.6 * hertz, 2.7 * hertz) + 0.7 * click


def cry(pitch, formants, loudness, rasp=0.0):
    """An animal's call: a buzzing, perhaps hoarse, source in a throat."""
    seconds = len(pitch) / RATE
    source = buzz(pitch * (1 + 0.15 * rasp * noise(seconds, 0, 150)))
    source *= 1 + rasp * wobble(seconds, 70)
    source += 0.15 * rasp * rng.standard_normal(len(pitch))
    return resonate(source, *formants) * curve(seconds, *loudness)


def mix(*parts):
    """Adds up parts, each a start in seconds and a signal."""
    result = np.zeros(max(round(start * RATE) + len(signal) for start, signal in parts))
    for start, signal in parts:
        offset = round(start * RATE)
        result[offset : offset + len(signal)] += signal
    return result


def crackle(seconds, count, centre):
    grains = [
        (start, rng.uniform(0.2, 1) * noise(0.02, centre, centre / 2) * decay(0.02, 0.003, 0.0003))
        for start in rng.uniform(0, seconds - 0.021, count)
    ]
    return mix((0, 0 * times(seconds)), *grains)
