"""Version 0.1.0 wrote samples/0.1.0, or accepted them. Never edit them: they must open whole."""

import io
import json
import shutil
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest

from voicehost.cli import main
from voicehost.engine import ROOM, Match
from voicehost.games import GAMES
from voicehost.storage.formats import decode_family, decode_game
from voicehost.storage.saves import Storage
from voicehost.storage.settings import load_house_values, load_settings

SAMPLES = Path(__file__).parent / "samples" / "0.1.0"
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
# Each save's players and number of actions, and the seat and answers of its open question.
SAVES = {
    "ravens": (["Mia", "Ben"], 29, 1, ["white", "black", "knock", "choice"]),
    "jungle": (["Mia", "Mya"], 21, 1, ["shake"]),  # saved at an open race, which is shaken afresh
    "antarctic": (["Zoë", "Mia", "Robot"], 75, 2, NUMBERS[:6]),
    "ravine": (["Mia", "Ben", "Robo"], 20, 2, ["roll"]),
    "volcanoes": (["Mia", "Ben"], 21, 1, NUMBERS),
    "volcanoes-turned-calm": (["Mia", "Mya"], 12, 1, NUMBERS),
    "great-adventure": (["Mia", "Robo"], 50, 1, NUMBERS),
}


def saved(name):
    reading = decode_game((SAMPLES / f"{name}.jsonl").read_bytes())
    assert reading.whole
    return reading.game


def replayed(name):
    record = saved(name).record
    return Match(GAMES[record.game], record.seed, record.setup, record.actions)


class FrontEnd(io.StringIO):
    """Standard input that answers each `ask` line."""

    def __init__(self, capsys):
        super().__init__()
        self.capsys, self.random, self.lines = capsys, Random(1), []

    def catch_up(self):
        self.lines += map(json.loads, self.capsys.readouterr().out.splitlines())

    def readline(self, _size=-1):
        self.catch_up()
        assert len(self.lines) < 20_000, "the game does not end"
        return self.random.choice(self.lines[-1]["answers"]) + "\n"


@pytest.mark.parametrize("name", SAVES)
def test_a_save_resumes_at_its_question_and_can_be_finished(name, home, monkeypatch, capsys):
    players, actions, seat, answers = SAVES[name]
    assert [player.name for player in saved(name).players] == players
    assert len(saved(name).record.actions) == actions
    (home / "saves").mkdir()
    shutil.copy(SAMPLES / f"{name}.jsonl", home / "saves" / "game-0123456789ab.jsonl")
    shutil.copy(SAMPLES / "family.json", home / "saves")
    monkeypatch.setattr("sys.stdin", front_end := FrontEnd(capsys))
    assert main(["resume", "--typed", "--json"]) == 0
    front_end.catch_up()
    first = next(line for line in front_end.lines if line["type"] == "ask")
    assert first == {"type": "ask", "seat": seat, "answers": answers}
    assert front_end.lines[-1]["type"] == "end"
    assert front_end.lines[-1]["winners"]
    assert [*home.glob("saves/damaged-*"), *home.glob("saves/game-*.jsonl")] == []


def test_the_wall_stands_as_it_was_left():
    match = replayed("ravens")
    wall = match.view(ROOM).wall
    assert (wall.perched, wall.merlons, wall.pile) == ((2, 2), (3, 1), 3)
    assert wall.sides == ((7, 8, 10), (1, 2, 3, 4, 5, 6, 9))
    assert match.view(1).mine == {7, 10}


@pytest.mark.parametrize(
    ("name", "squares", "options"),
    [
        ("jungle", [(12, 10)], {"calm": "no"}),
        ("antarctic", [(0, 0, 4)], {"face-up": "4"}),
        ("ravine", [(3, 3, 9)], {"guardian": "yes"}),
        ("volcanoes", [(4, 5)], {"there-and-back": "2", "practice": "no"}),
        ("volcanoes-turned-calm", [(4, 4)], {"calm": "yes"}),
        ("great-adventure", [(12, 12), (14, 12), (4, 0)], {"guardian": "no"}),
    ],
)
def test_the_players_stand_where_they_were_left(name, squares, options):
    match = replayed(name)
    assert [board.squares for board in match.view(ROOM).boards] == squares
    assert options.items() <= match.game.setup.options.items()


def test_a_save_keeps_its_house_values_and_its_little_ones():
    house = saved("ravine").record.setup.house
    assert (house["ravine.planks"], house["ravine.black"]) == (7, (1, 2, 3, 3))
    players = saved("antarctic").players
    assert [(p.little, p.bot) for p in players] == [(True, None), (False, None), (False, "gentle")]


def test_the_family_is_remembered():
    family = decode_family((SAMPLES / "family.json").read_bytes())
    people = (*family.players, *family.guests)
    assert [(p.name, p.bot, p.little, p.pace, p.ears, p.animal) for p in people] == [
        ("Zoë", None, True, 0.8, "usb-headset:left", None),
        ("Mia", None, False, 1.5, "usb-headset:right", None),
        ("Mya", None, False, 1.0, None, "fox"),
        ("Robot", "gentle", False, 1.0, None, None),
        ("Ida", None, False, 0.7, "hdmi", None),
        ("Ben", None, False, 1.0, None, None),
    ]
    assert len(family.guests) == 2
    assert family.starters == {"youngest": "Zoë", "oldest": "Mia"}
    assert family.taught == ("help-tip", "ravine-turn", "ravine-mended", "ravine-rolled-green")
    assert (family.facts, family.facts_told) == (False, ("ravine-fact-1",))
    assert (family.calm, family.hiding, family.volume, family.detail) == (True, "blind", 7, -1)


@pytest.mark.parametrize("sample", [SAMPLES / "family.json", SAMPLES.parent / "family-1.json"])
def test_the_family_migrates_with_nothing_lost(sample, home):
    (home / "saves").mkdir()
    path = Path(shutil.copy(sample, home / "saves" / "family.json"))
    storage = Storage()
    storage.remember(storage.load_family())
    assert storage.take_troubles() == []
    before, after = (json.loads(each.read_bytes()) for each in (sample, path))
    assert (before["version"], after["version"]) == (1, 2)
    family = Storage().load_family()
    for person in (*before["family"]["players"], *before["family"]["guests"]):
        person |= {"mascot": None, "offers": None, "age": None, "generation": None}
    added = {"ambience": True, "language": None, "wins": {}, "last_winners": [], "series": {}}
    added["language_setting"] = None
    assert json.loads(json.dumps(asdict(family))) == before["family"] | added


def test_settings_and_house_rules_keep_their_values(home):
    for path in SAMPLES.glob("*.ini"):
        shutil.copy(path, home)
    settings = load_settings()
    assert (settings.recogniser, settings.vosk_model) == ("vosk", Path("/models/Zoë #1"))
    assert (settings.voice, settings.volume_cap, settings.screen_reader) == ("pyttsx3", 40, True)
    assert load_house_values() == {
        "ravine.planks": 7,
        "ravine.black": (1, 2, 3, 3),
        "ravine.green": (2, 3),
        "jungle.steps": 12,
        "jungle.grab-ms": 4000,
    }
