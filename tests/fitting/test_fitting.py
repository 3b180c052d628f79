from collections import defaultdict

import numpy as np
import pytest

from fitting import acoustics
from fitting.recordings import FOLDS, Recordings
from fitting.trials import Trials
from voicehost.sound.clip import LISTENING_RATE as RATE


def test_a_childs_throat_raises_the_pitch():
    tone = np.sin(2 * np.pi * 200 * np.arange(RATE) / RATE).astype(np.float32)
    sound = acoustics.pitched(tone, 1.25)
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == pytest.approx(250, abs=3)


def test_no_speaker_and_no_noise_is_both_fitted_on_and_measured(recordings):
    recorded, folds = Recordings([recordings]), defaultdict(set)
    for trial in Trials(recorded, [], for_fitting=False):
        folds[trial.said.speaker].add(trial.fold)
    assert {len(own) for own in folds.values()} == {1}
    assert set().union(*folds.values()) == set(range(FOLDS))
    for fitted, measured in zip(*map(recorded.household_noises, (True, False)), strict=True):
        assert not np.shares_memory(fitted, measured)
