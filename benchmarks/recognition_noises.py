"""Long sounds in which nobody addresses the host."""

from collections.abc import Iterator

import numpy as np

from fitting.acoustics import Random, pitched
from fitting.recordings import FOLDS, Recordings
from fitting.trials import as_recorded
from harness.rooms import dice
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples


def long_noises(recordings: Recordings, minutes: float) -> Iterator[tuple[str, int, Samples]]:
    """Each is shared out among the folds."""
    length, random = round(minutes * 60 * RATE / FOLDS), np.random.default_rng(0)
    household = np.concatenate(recordings.household_noises(for_training=False))
    for fold in range(FOLDS):
        yield "silence", fold, as_recorded(random.normal(0, 3e-4, length))
        yield "dice", fold, dice(length, random)
        yield "household noise", fold, _repeated(household, length, 0.2, random)
        yield "television", fold, _repeated(recordings.television(fold), length, 0.08, random)


def _repeated(sound: Samples, length: int, change: float, random: Random) -> Samples:
    """Each repeat has its own pitch and level, or it would only be the same test again."""
    repeats = []
    while sum(map(len, repeats)) < length:
        repeats.append(pitched(sound, 1 + random.uniform(-change, change)) * random.uniform(0.5, 1))
    return as_recorded(np.concatenate(repeats)[:length])
