import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from voicehost.cli import doctor, main
from voicehost.cli.checkup import Checkup
from voicehost.language import load_language
from voicehost.protocol import Heard
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache


def faults(capsys):
    lines = capsys.readouterr().out.splitlines()
    return dict(line[7:].split(". ", 1) for line in lines if line.startswith("Fault: "))


def test_each_fault_comes_with_its_remedy(home, empty_cache, capsys):
    (home / "settings.ini").write_text("voice = loud")
    (home / "house-rules.ini").write_text("[ravine]\nplanks = 99")
    (home / "saves").touch()
    assert main(["doctor", "--quiet"]) == 1
    found = faults(capsys)
    assert "settings.ini, line 1" in found["Settings"]
    assert "house-rules.ini, line 2" in found["House rules"]
    assert "VOICEHOST_HOME" in found["Saves"]
    assert "voicehost setup" in found["Whisper"]
    assert "System voice" not in found


def test_a_dead_microphone_is_reported_aloud(table, whisper_model, home, monkeypatch, capsys):
    (home / "settings.ini").write_text("voice = pyttsx3")
    monkeypatch.setattr(doctor, "ANSWER_SECONDS", 0.5)
    room = table.record("room")
    assert main(["doctor"]) == 1
    assert list(faults(capsys)) == ["Microphone mic"]
    assert (abs(room.samples).max(axis=1) > 0.005).sum() > 3 * room.rate


@pytest.mark.long
def test_two_recognisers_are_compared_on_the_players_words(table, models, monkeypatch, capsys):
    """There is no Vosk model here, so a deaf recogniser takes its place."""
    deaf = SimpleNamespace(prepare=lambda _: None, recognise=lambda *_: Heard(), close=lambda: None)
    findings = Checkup.findings

    def with_vosk(checkup):
        yield from findings(checkup)
        checkup.recognisers.append("vosk")

    with closing(open_narrator(load_language(), LineCache())) as player:
        words = ["Hello.", *(f"{number}." for number in doctor.TRIAL_NUMBERS)]
        answers = iter([next(player.speak(word)) for word in words])

    def answer(_):
        clip = next(answers)
        table.speak(clip.samples, clip.rate)
        time.sleep(1)

    monkeypatch.setattr(Checkup, "findings", with_vosk)
    monkeypatch.setattr(doctor, "time", SimpleNamespace(sleep=answer))
    monkeypatch.setattr(
        doctor,
        "open_recogniser",
        lambda language, name, _: deaf if name == "vosk" else open_recogniser(load_language()),
    )
    assert main(["doctor"]) == 0
    said = capsys.readouterr().out
    assert "Vosk understood zero of five" in said
    assert "Whisper suits you better" in said
