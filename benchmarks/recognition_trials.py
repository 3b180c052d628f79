"""Long sounds in which nobody addresses the host."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from fitting.acoustics import Random, pitched
from fitting.recordings import FOLDS, Recordings, stable_hash
from fitting.trials import QUESTIONS, Trial, as_recorded
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples


def part_of(speaker: str) -> str:
    """Halves the speakers, for what is tuned on one half and reported on the other."""
    return ("tune", "report")[stable_hash(speaker) % 2]


def long_noises(recordings: Recordings, minutes: float) -> Iterator[Trial]:
    """Each is shared out among the folds, and meets each kind of question."""
    length = round(minutes * 60 * RATE / FOLDS)
    dishes, bicycle = recordings.noises(for_fitting=False)
    for fold, talk in enumerate(recordings.television):
        sounds = {
            "silence": lambda random: random.normal(0, 3e-4, length),
            "dice": partial(dice, length),
            "household noise": partial(_repeated, np.concatenate([dishes, bicycle]), length, 0.2),
            "television": partial(_repeated, talk, length, 0.08),
        }
        for group, make in sounds.items():
            yield Trial(group, str(fold), group, fold, QUESTIONS[fold % len(QUESTIONS)], None, make)


def _repeated(sound: Samples, length: int, change: float, random: Random) -> Samples:
    """Each repeat has its own pitch and level, or it would only be the same test again."""
    repeats = []
    while sum(map(len, repeats)) < length:
        repeats.append(pitched(sound, 1 + random.uniform(-change, change)) * random.uniform(0.5, 1))
    return np.concatenate(repeats)[:length]


def dice(length: int, random: np.random.Generator) -> Samples:
    """A die thrown on wood every few seconds: ringing knocks that come quicker and die away."""
    result = random.normal(0, 3e-4, length + 3 * RATE)
    time = np.arange(RATE // 10) / RATE
    throw = 0
    while (throw := throw + int(random.uniform(1.5, 5) * RATE)) < length:
        at, gap, level = throw, random.uniform(0.08, 0.2), random.uniform(0.05, 0.4)
        tones = random.uniform([150, 500, 1500, 3000], [400, 1200, 3000, 6000])
        for _ in range(random.integers(4, 12)):
            ring = random.random(len(tones)) @ np.sin(2 * np.pi * np.outer(tones, time))
            knock = ring * np.exp(-time / 0.012) + random.normal(size=len(time)) * np.exp(
                -time / 0.002
            )
            result[at : at + len(time)] += level * knock / 2
            at, gap, level = at + int(gap * RATE), gap * random.uniform(0.6, 0.95), level * 0.8
    return as_recorded(result[:length])
