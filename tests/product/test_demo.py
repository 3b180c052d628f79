"""Whole games through the real voice and the real recogniser, with no devices."""

import wave

import numpy as np
import pytest

from harness.messages import ENDINGS, pattern_of
from tests.speech.recognition.speaking import scene, spoken
from voicehost.cli import main
from voicehost.games import GAMES
from voicehost.host.demo.demo_host import DemoHost
from voicehost.language import load_language
from voicehost.language.vocabulary import Meaning

pytestmark = [pytest.mark.usefixtures("models"), pytest.mark.timeout(1500)]


def samples(path):
    with wave.open(str(path)) as sound:
        assert (sound.getsampwidth(), sound.getnchannels()) == (2, 1)
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2")


def names_a_winner(transcript, code=None):
    return any(pattern_of(ending, code).search(transcript) for ending in ENDINGS)


def tells_a_perch(transcript):
    """In full, since the brief wording is also that of a pull."""
    lines = load_language().lines
    return any(lines.render("ravens-hidden-on", {"perch": n}) in transcript for n in range(1, 11))


def demo(folder, *arguments):
    assert main(["demo", *arguments, "--out", str(folder)]) == 0
    transcript = (folder / "transcript.txt").read_text(encoding="utf-8")
    assert names_a_winner(transcript)
    return transcript


@pytest.mark.long
def test_the_demo_writes_a_whole_game_and_keeps_whispers_out_of_the_room(tmp_path):
    transcript = demo(tmp_path, "--seed", "2")
    room, first, second = (samples(tmp_path / f"{n}.wav") for n in ("room", "seat-1", "seat-2"))
    assert len(room) == len(first) == len(second)
    assert room.any() and first.any() and second.any()
    assert ((room != 0).astype(int) + (first != 0) + (second != 0)).max() == 1
    assert tells_a_perch((tmp_path / "seat-1.txt").read_text(encoding="utf-8"))
    assert not tells_a_perch(transcript)


def test_the_demo_understands_a_sentence_as_a_real_table_does(tmp_path, monkeypatch):
    verdicts = []

    def say_a_sentence(host, ask):
        host._listener.expect(load_language().grammar.vocabulary("yes-no"))
        verdicts.extend(host._listener.feed(scene(0.5, spoken("that sounds good to me"), 2.5)))

    monkeypatch.setattr(DemoHost, "_answer", say_a_sentence)  # with no reply, the demo ends
    assert main(["demo", "ravine", "--seed", "1", "--out", str(tmp_path)]) == 0
    assert [heard.meaning for heard in verdicts] == [Meaning("yes")]


@pytest.mark.long
@pytest.mark.parametrize("game", [game for game in GAMES if game != "ravens"])
def test_the_demo_plays_every_game(game, tmp_path):
    assert "Mia: " in demo(tmp_path, game, "--seed", "1")


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_in_spoken_german(game, tmp_path, home):
    (home / "settings.ini").write_text(
        "voice = pyttsx3"
    )  # the one German voice that is always there
    flags = ("--language", "de", "--seed", "1", "--option", "quick=yes", "--out", str(tmp_path))
    assert main(["demo", game, *flags]) == 0
    transcript = (tmp_path / "transcript.txt").read_text(encoding="utf-8")
    assert names_a_winner(transcript, "de")
