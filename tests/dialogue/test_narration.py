"""What a listener is told as a game goes by."""

from random import Random

import pytest

from tests.dialogue.sitting import sit
from voicehost.engine import ROOM, Chance
from voicehost.games import GAMES
from voicehost.language import languages, load_language


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("game", GAMES)
def test_every_turn_is_told_with_its_players_name(game, code):
    s, rng, told = sit(game, options={"calm": "yes"}, language=load_language(code)), Random(1), ""
    while not s.ended:
        seat, turns, is_shake = s.wait.seat, s.table.match.turns, "jungle" in s.step.kind
        s.move(rng)
        told += " ".join(line.text for line in s.lines if line.to == ROOM and not line.prompt)
        if s.table.match.turns > turns:
            # A shake is everybody's turn, and names those whom it moves.
            names = s.table.names.values() if is_shake else [s.table.names[seat]]
            assert any(name in told for name in names), told
            told = ""


@pytest.mark.parametrize(
    ("game", "colour", "code", "word"),
    [
        ("ravens", "white", "en", "white"),
        ("ravens", "white", "de", "weiß"),
        ("ravine", "green", "en", "green"),
        ("ravine", "green", "de", "grün"),
    ],
)
def test_the_dies_colours_are_spoken(game, colour, code, word):
    s, rng, rolls = sit(game, language=load_language(code)), Random(1), 0
    while not s.ended:
        step = s.step
        coloured = isinstance(step, Chance) and s.table.match.draw(step).kind == colour
        s.move(rng)
        if coloured:
            rolls += 1
            assert word in s.text.lower()
    assert rolls


@pytest.mark.parametrize(
    ("code", "shake", "colours"),
    [("en", "shake", ("red", "green", "yellow")), ("de", "schütteln", ("rot", "grün", "gelb"))],
)
def test_both_of_a_shakes_colours_are_spoken(code, shake, colours):
    s = sit("jungle", options={"calm": "yes"}, language=load_language(code))
    s.until_step("jungle-calm-turn").say(shake)
    assert sum(s.lines[0].text.lower().count(word) for word in colours) == 2
