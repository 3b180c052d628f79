"""Long sounds in which nobody addresses the host."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from fitting.acoustics import Random, pitched
from fitting.recordings import FOLDS, Recordings
from fitting.trials import QUESTIONS, Trial
from harness.rooms import dice
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples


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
