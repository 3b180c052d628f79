import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from voicehost.language import load_language
from voicehost.paths import data_folder
from voicehost.sound.analysis.activity import FRAME
from voicehost.sound.analysis.silero import Silero
from voicehost.sound.playback.effects import effect_names, load_effect, load_world

WORLDS = sorted(path.stem for path in (data_folder("audio") / "worlds").iterdir())


def test_the_script_makes_the_committed_sounds(tmp_path):
    subprocess.run([sys.executable, data_folder("audio") / "make_sounds.py", tmp_path], check=True)
    assert tuple(sorted(path.stem for path in tmp_path.glob("*.flac"))) == effect_names()
    for name in effect_names():
        made, _ = soundfile.read(tmp_path / f"{name}.flac")
        assert np.allclose(made, load_effect(name).samples, atol=1e-3), name
    for name in WORLDS:
        made, _ = soundfile.read(tmp_path / "worlds" / f"{name}.flac")
        assert np.allclose(made, load_world(name).samples, atol=1e-4), name


@pytest.mark.parametrize("name", WORLDS)
def test_a_world_is_faint_and_is_never_taken_for_a_voice(name):
    loop = load_world(name)
    assert np.abs(loop.samples).max() < 0.025
    heard = soxr.resample(np.roll(loop.samples, loop.rate), loop.rate, 16_000)  # with its seam
    frames = heard[: len(heard) // FRAME * FRAME].reshape(-1, FRAME)
    assert max(map(Silero().chance, frames)) < 0.3


@pytest.mark.parametrize("name", effect_names())
def test_a_sound_is_short_gentle_and_explained(name):
    clip = load_effect(name)
    assert 0.25 < clip.seconds < (2 if name == "fanfare" else 1)
    assert 0.1 < np.abs(clip.samples).max() < 0.41
    assert np.abs(clip.samples[[0, -1]]).max() < 1e-3
    assert load_language().lines.render(f"sound-{name}").startswith("That was")


def test_a_name_is_never_a_path():
    with pytest.raises(KeyError):
        load_effect("../audio/die")
