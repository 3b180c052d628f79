"""What a listener is told as a game goes by."""

from random import Random

import pytest

from tests.dialogue.sitting import sit
from voicehost.engine import ROOM, Chance
from voicehost.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_every_turn_is_told_with_its_players_name(game):
    s, rng, told = sit(game, options={"calm": "yes"}), Random(1), ""
    while not s.ended:
        seat, turns, is_shake = s.wait.seat, s.table.match.turns, "jungle" in s.step.kind
        s.move(rng)
        told += " ".join(line.text for line in s.lines if line.to == ROOM and not line.prompt)
        if s.table.match.turns > turns:
            # A shake is everybody's turn, and names those whom it moves.
            names = s.table.names.values() if is_shake else [s.table.names[seat]]
            assert any(name in told for name in names), told
            told = ""


@pytest.mark.parametrize(("game", "colour"), [("ravens", "white"), ("ravine", "green")])
def test_the_dies_colours_are_spoken(game, colour):
    s, rng, rolls = sit(game), Random(1), 0
    while not s.ended:
        step = s.step
        coloured = isinstance(step, Chance) and s.table.match.draw(step).kind == colour
        s.move(rng)
        if coloured:
            rolls += 1
            assert colour in s.text.lower()
    assert rolls


def test_both_of_a_shakes_colours_are_spoken():
    s = sit("jungle", options={"calm": "yes"}).until_step("jungle-calm-turn").say("shake")
    assert sum(s.lines[0].text.lower().count(word) for word in ("red", "green", "yellow")) == 2
