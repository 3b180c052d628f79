from collections import defaultdict

import numpy as np
import pytest

from fitting import acoustics
from fitting.recordings import FOLDS, Recordings
from fitting.scales import least_letting_through, likeliest_weights
from fitting.trials import trials
from voicehost.sound.clip import LISTENING_RATE as RATE


def test_the_regression_finds_the_weights_that_made_the_choices():
    random, choices = np.random.default_rng(0), []
    for _ in range(3000):
        clues = random.normal(size=2)
        odds = np.append(np.exp(2 * clues - 1), 1)
        chosen = random.choice(3, p=odds / odds.sum())
        choices.append([({"bias": 1, "clue": clue}, n == chosen) for n, clue in enumerate(clues)])
    assert likeliest_weights(choices) == pytest.approx({"bias": -1, "clue": 2}, abs=0.15)


def test_a_threshold_keeps_to_its_budget_and_no_more():
    assert 0.6 <= least_letting_through([0.9, 0.8, 0.6, 0.1], most=2) < 0.63


def test_a_childs_throat_raises_the_pitch_and_slowing_keeps_it():
    tone = np.sin(2 * np.pi * 200 * np.arange(RATE) / RATE).astype(np.float32)
    sound = acoustics.slowed(acoustics.pitched(tone, 1.25), 1.25)
    assert len(sound) == pytest.approx(RATE, rel=0.05)
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == pytest.approx(250, abs=3)


def test_no_speaker_and_no_noise_is_both_fitted_on_and_measured(recordings):
    recorded, folds = Recordings(recordings), defaultdict(set)
    for trial in trials(recorded, for_fitting=False):
        folds[trial.speaker].add(trial.fold)
    assert {len(own) for own in folds.values()} == {1}
    assert set().union(*folds.values()) == set(range(FOLDS))
    for fitted, measured in zip(recorded.noises(True), recorded.noises(False), strict=True):
        assert not np.shares_memory(fitted, measured)
