import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

from voicehost.language import load_language
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.speech.synthesis.system_voice import voice_for
from voicehost.storage.line_cache import LineCache

# As espeak-ng, Windows and macOS write them.
VOICES = [
    SimpleNamespace(id=name, languages=languages)
    for name, languages in (("none", None), ("gb", ["en-gb"]), ("us", ["en_US"]), ("de", ["de-DE"]))
]


def test_the_usual_voice_is_kept_only_if_it_speaks_the_language():
    assert voice_for("en", VOICES, usual="us") == "us"
    assert voice_for("en", VOICES, usual="de") == "gb"
    assert voice_for("de_AT", VOICES, usual="us") == "de"
    assert voice_for("fr", VOICES, usual="us") is None


def test_after_a_change_no_line_comes_from_the_old_voice_or_its_cache():
    with closing(open_narrator(load_language("en"), LineCache(), "pyttsx3")) as narrator:
        (english,) = narrator.speak("27.")
        narrator.become(open_narrator(load_language("de"), LineCache(), "pyttsx3"))
        (german,) = narrator.speak("27.")
    assert abs(english.seconds - german.seconds) > 0.05


def test_the_german_voice_is_fetched_from_its_place_and_the_system_s_speaks_until_then(
    server, empty_cache
):
    models = load_language("de").models
    script = (
        "from voicehost.cli.setup import Settings, _try_piper\n"
        "from voicehost.language import load_language\n"
        "from voicehost.speech.synthesis.piper_voice import piper_downloaded\n"
        "_try_piper(Settings(), load_language('de'))\n"
        f"print(piper_downloaded({models.piper_voice!r}))"
    )

    def attempt():
        command = [sys.executable, "-c", script]
        return subprocess.run(command, capture_output=True, text=True, check=True)

    refused = attempt()
    assert refused.stdout == "False\n" and "system's voice will speak" in refused.stderr

    place = f"/rhasspy/piper-voices/resolve/{models.piper_revision}/de/de_DE/thorsten/medium"
    one_node_that_rounds_up = b"\x3a\x0b\x0a\x09\x12\x01y\x22\x04Ceil"
    for ending, content in (("onnx", one_node_that_rounds_up), ("onnx.json", b"{}")):
        server.files[f"{place}/de_DE-thorsten-medium.{ending}"] = content
    assert attempt().stdout == "True\n"
