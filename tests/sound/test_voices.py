import numpy as np
import pytest

from voicehost.sound.analysis.voices import voice_of
from voicehost.sound.clip import LISTENING_RATE as RATE


@pytest.mark.parametrize("pitch", [110, 200, 320])
@pytest.mark.parametrize("noise", [0.01, 0.2])
def test_a_voice_s_pitch_length_and_noise_are_measured(pitch, noise):
    time = np.arange(RATE * 4 // 10) / RATE
    vowel = sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, 9))
    sound = np.pad(vowel / vowel.std(), RATE // 5)
    sound += np.random.default_rng(0).normal(0, noise, len(sound))
    voice = voice_of(np.float32(sound / 10))
    assert voice.pitch == pytest.approx(pitch, rel=0.03)
    assert voice.seconds == pytest.approx(0.4, abs=0.03)
    assert voice.noise == pytest.approx(noise, rel=0.2)


@pytest.mark.parametrize("length", [1, 512])
def test_silence_still_gives_numbers_whose_logarithms_can_be_taken(length):
    assert np.isfinite(np.log(voice_of(np.zeros(length, np.float32)))).all()
