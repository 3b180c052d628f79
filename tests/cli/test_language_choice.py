import io
import json

import pytest

from voicehost.cli import main
from voicehost.cli.hear import QUESTIONS, shared_names
from voicehost.language import load_language

GAME = ("play", "ravine", "--players", "Mia,Ben", "--typed", "--json")
ROLLS = {"roll": "en", load_language("de").grammar.phrases("ravine-turn", "go")[0]: "de"}

pytestmark = pytest.mark.usefixtures("empty_cache")


@pytest.fixture
def spoken(monkeypatch, capsys):
    """Plays, and tells the language of the last question."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(arguments) == 0
        lines = map(json.loads, capsys.readouterr().out.splitlines())
        return ROLLS[[line for line in lines if line["type"] == "ask"][-1]["answers"][0]]

    return run


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:de:en"}, "de"),
    ],
)
def test_the_system_chooses_where_nobody_has(spoken, monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert spoken(*GAME) == code


def test_the_newer_of_a_spoken_choice_and_the_settings_wins(spoken, home):
    (home / "settings.ini").write_text("language = English")
    assert spoken(*GAME, typed="Deutsch\n") == "de"
    assert spoken("resume", "--typed", "--json") == "de"
    assert spoken(*GAME, "--language", "en") == "en"
    assert spoken(*GAME, typed="English\n") == "en"
    (home / "settings.ini").write_text("language = de")
    assert spoken(*GAME) == "de"
    (home / "settings.ini").write_text("language = en")
    assert spoken(*GAME) == "en"


def test_a_seeded_script_heeds_neither_the_system_nor_the_family(spoken, monkeypatch):
    assert spoken(*GAME, typed="Deutsch\n") == "de"
    monkeypatch.setenv("LANGUAGE", "de")
    assert spoken(*GAME, "--seed", "1") == "en"
    assert spoken(*GAME, "--seed", "1", "--language", "Deutsch") == "de"


@pytest.mark.parametrize("command", ["play", "resume", "demo", "doctor", "setup", "vosk"])
@pytest.mark.parametrize("wanted", ["fr", "", "../en"])
def test_an_unknown_language_gets_a_list(command, wanted, capsys):
    assert main([command, "--language", wanted]) == 2
    assert "choose from en (English), de (Deutsch)" in capsys.readouterr().err


def test_an_unknown_language_in_the_settings_gets_a_list(home, capsys):
    (home / "settings.ini").write_text("language = Klingon")
    assert main(list(GAME)) == 2
    assert "de (Deutsch)" in capsys.readouterr().err


def test_a_game_goes_by_its_german_title_in_english_too(spoken):
    title = load_language("de").lines.render("ravine-title")
    assert spoken("play", title, *GAME[2:]) == "en"
    assert spoken("play", *GAME[2:], typed=f"{title}\nMia\n") == "en"


@pytest.mark.parametrize("question", QUESTIONS)
def test_hear_names_meanings_in_english(question):
    german = load_language("de")
    names = shared_names(german, question)
    meanings = {names[name] for name in german.grammar.vocabulary(question).answers}
    if question != "code-word":
        assert meanings == set(load_language().grammar.vocabulary(question).answers)
    assert all(meaning.isascii() for meaning in meanings)
