import json

import numpy as np
import pytest
import soundfile

from fitting.recordings import Recordings
from fitting.trials import trials
from tests.speech.recognition.speaking import scene
from voicehost.cli import main
from voicehost.errors import UserError
from voicehost.language import load_language
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Clip
from voicehost.speech.recognition.audio_file import hear_recording
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.recognition.whisper import conversion as whisper_files


@pytest.fixture
def hear(whisper_model, capsys):
    def run(question, *files):
        status = main(["hear", "--question", question, *map(str, files)])
        printed = capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return run


def test_any_rate_and_channel_count_is_heard(hear, tmp_path):
    layouts = {8000: [1], 44_100: [0, 1], 48_000: [1, -1], 96_000: [1, 1, 0, 0, 1, 1]}
    files = [tmp_path / f"{rate}.flac" for rate in layouts]
    for file, (rate, gains) in zip(files, layouts.items(), strict=True):
        soundfile.write(
            file, np.outer(Clip(scene("yellow"), RATE).at_rate(rate).samples, gains), rate
        )
    status, lines, _ = hear("colour", *files)
    assert status == 0
    assert all(line.pop("ms") > 0 for line in lines)
    assert lines == [{"file": str(f), "verdict": "accept", "meaning": "yellow"} for f in files]


def test_opposite_channels_with_an_offset_are_heard_as_live(hear, tmp_path):
    quiet = scene("yellow") / np.abs(scene("yellow")).max() / 10
    soundfile.write(tmp_path / "odd.wav", np.outer(quiet, [1, -1]) + 0.05, RATE)
    _, (line,), _ = hear("colour", tmp_path / "odd.wav")
    assert (line["verdict"], line["meaning"]) == ("accept", "yellow")


def test_bad_files_are_refused_by_name_and_the_rest_are_heard(hear, tmp_path):
    causes = {
        "missing.wav": "no such file",
        "folder": "not a file",
        "blank.wav": "empty",
        "header.wav": "empty",
        "notes.wav": "as sound",
        "hour.flac": "too long",
    }
    (tmp_path / "folder").mkdir()
    (tmp_path / "blank.wav").touch()
    (tmp_path / "notes.wav").write_text("not a recording")
    soundfile.write(tmp_path / "header.wav", scene(0), RATE)
    soundfile.write(tmp_path / "hour.flac", np.zeros(3600 * 4000, np.int16), 4000)
    soundfile.write(tmp_path / "good.wav", scene("yes"), RATE)
    status, lines, errors = hear("yes-no", *(tmp_path / name for name in [*causes, "good.wav"]))
    assert status != 0
    assert lines.pop()["meaning"] == "yes"
    for (name, cause), line, error in zip(causes.items(), lines, errors.splitlines(), strict=True):
        assert (line["verdict"], line["meaning"]) == ("ignore", None)
        assert name in error and cause in error and line["error"] in error


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["what a lovely day it is", 1.5, "number five", 2, "number four"], "five"),
        (["number five", 0.6, "no, four"], "four"),
    ],
)
def test_the_first_move_that_stands_is_reported(listening, parts, expected):
    numbers = load_language().grammar.vocabulary("number")
    assert hear_recording(listening(numbers), scene(*parts), numbers).meaning.name == expected


def test_a_correction_may_use_any_of_an_answers_phrases(hear, tmp_path):
    soundfile.write(tmp_path / "mind.wav", scene("number five", 0.6, "no, number four"), RATE)
    assert hear("number", tmp_path / "mind.wav")[1][0]["meaning"] == "four"


def test_a_missing_model_names_the_remedy(monkeypatch, tmp_path):
    monkeypatch.setattr(whisper_files, "models_folder", lambda: tmp_path)
    with pytest.raises(UserError, match="voicehost setup"):
        open_recogniser(load_language(), "whisper")


@pytest.fixture(scope="module")
def real_trials(recordings):
    return list(trials(Recordings(recordings), for_fitting=False))


@pytest.mark.parametrize(
    ("group", "least"), [("adults", 19), ("children", 15), ("stray", 18), ("scraps", 18)]
)
def test_real_voices(real_trials, listening, group, least):
    """A guard against gross decline. The ear has met these voices, so this is no figure."""
    every = [trial for trial in real_trials if trial.group == group]
    right = 0
    for trial in every[:: len(every) // 20][:20]:
        vocabulary = load_language().grammar.vocabulary(trial.question)
        hearing = hear_recording(listening(vocabulary), trial.samples, vocabulary)
        right += (hearing.meaning.name if hearing.verdict == "accept" else None) == trial.answer
    assert right >= least
