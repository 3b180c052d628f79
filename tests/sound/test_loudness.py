import numpy as np
import pytest

from tests.host.live.stage import tone
from voicehost.host.rendering import hurried
from voicehost.protocol import VOLUMES
from voicehost.sound.clip import Clip
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.loudness import Loudness, as_effect, as_speech
from voicehost.sound.playback.effects import effect_names, load_effect
from voicehost.sound.playback.mixer import Mixer
from voicehost.sound.station import PlayRequest


def peak(samples):
    return np.abs(samples).max()


def test_no_sound_peaks_above_even_soft_speech():
    soft = as_speech(Clip(tone(300, 0.2).samples / 10, 22_050))
    loudest = max(peak(as_effect(load_effect(name)).samples) for name in effect_names())
    assert loudest <= peak(soft.samples) + 1e-6


def test_clips_that_pile_up_are_held_at_the_cap():
    mixer = Mixer(22_050, 2, EventQueue(), headphones=False, echoes=False)
    mixer.fill(22_050, at=0)
    for _ in range(4):
        mixer.play(PlayRequest(tone(300, 0.2), Loudness(cap=30, level=10)))
    assert peak(mixer.fill(4000, at=1)) == pytest.approx(0.3)


def test_every_level_is_louder_than_the_last_and_headphones_rise_to_it():
    gains = [Loudness(level=level).gain() for level in VOLUMES]
    assert gains == sorted(set(gains))
    loudest = Loudness(level=10)
    assert loudest.gain(0) < loudest.gain(5) < loudest.gain(60) == loudest.gain() == 1


@pytest.mark.parametrize("seconds", [1.99, 1, 0.3, 0.001])
def test_hurried_words_fit(seconds):
    assert hurried(tone(300, 2), seconds).seconds == pytest.approx(seconds, abs=0.001)
