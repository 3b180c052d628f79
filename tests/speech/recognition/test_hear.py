import json

import numpy as np
import pytest
import soundfile

from fitting.recordings import Recordings
from fitting.trials import Trials, some_of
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
    def run(question, *files, flag="--question"):
        status = main(["hear", flag, question, *map(str, files)])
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


def test_any_words_may_be_the_answers_and_commands_still_count(hear, tmp_path):
    said = ["kettle", "trumpet", "ice cream", "where am I?", "what a lovely day it is"]
    files = [tmp_path / f"{number}.wav" for number in range(len(said))]
    for file, text in zip(files, said, strict=True):
        soundfile.write(file, scene(0.3, text, 0.3), RATE)
    status, lines, _ = hear("drum,kettle, Trumpet ,ice-cream,", *files, flag="--words")
    assert status == 0
    assert [line["meaning"] for line in lines] == [
        "kettle",
        "Trumpet",
        "ice-cream",
        "where-am-i",
        None,
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "--words is empty"),
        (" , ,", "--words is empty"),
        ("drum,?!", "'?!' cannot be pronounced"),
        ("drum,猫", "'猫' cannot be pronounced"),
        ("drum," + "a" * 5000, "over 60 letters"),
        (",".join(f"word{n}" for n in range(201)), "has 201 words; give 200 or fewer"),
    ],
    ids=["nothing", "commas", "marks", "another script", "too long", "too many"],
)
def test_a_bad_list_of_words_is_refused_with_its_cause(hear, words, cause):
    status, lines, error = hear(words, "any.wav", flag="--words")
    assert (status != 0, lines) == (True, [])
    assert cause in error


def test_a_missing_model_names_the_remedy(monkeypatch, tmp_path):
    monkeypatch.setattr(whisper_files, "models_folder", lambda: tmp_path)
    with pytest.raises(UserError, match="voicehost setup"):
        open_recogniser(load_language(), "whisper")


@pytest.fixture(scope="module")
def real_trials(recordings):
    return some_of(list(Trials(Recordings([recordings]), [], for_fitting=False)), 20)


@pytest.mark.parametrize(
    ("group", "least"), [("adults", 19), ("children", 17), ("strays", 18), ("adults' scraps", 18)]
)
def test_real_voices(real_trials, listening, group, least):
    """A guard against gross decline. The model has met these voices, so this is no figure."""
    right = 0
    for trial in (each for each in real_trials if each.group == group):
        vocabulary = trial.vocabulary
        hearing = hear_recording(listening(vocabulary), trial.samples, vocabulary)
        right += (hearing.meaning.name if hearing.verdict == "accept" else None) == trial.answer
    assert right >= least
