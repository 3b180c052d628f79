from random import Random

import pytest

from tests.games.tables import arrange, board, kinds, new, play
from voicehost.engine import Aim, Over, released, set_calm
from voicehost.games.players import simulate


def aiming(**options):
    match = new("volcanoes", practice="no", **options)
    play(match, "crater", (4, 6, -2))
    return match


@pytest.mark.parametrize(
    ("error", "steps"),
    [(0, 4), (60, 4), (-60, 4), (61, 2), (-150, 2), (151, 1), (450, 1), (-451, 0), (None, 0)],
)
def test_timing_sets_the_score_and_a_border_takes_the_higher(error, steps):
    match = aiming()
    match.play(released(error))
    assert board(match).squares == (steps, 0)


@pytest.mark.parametrize(
    ("error", "way", "size"),
    [(-100, "short", "touch"), (260, "long", "half"), (-500, "short", "beats")],
)
def test_a_miss_says_which_way_and_how_far(error, way, size):
    facts = aiming().play(released(error))[1].facts
    assert (facts["way"], facts["size"]) == (way, size)


def test_a_turn_is_two_drops_at_one_beat_and_the_next_turn_has_another():
    match = aiming()
    for _ in range(2):
        assert isinstance(match.step, Aim) and (match.step.seat, match.step.target) == (1, 4)
        match.play(released(0))
    assert (board(match).squares, match.step.seat) == ((8, 0), 2)
    assert {outcome.value[0] for outcome in match.step.outcomes} == {3, 5, 6}
    assert match.game.starter == "youngest"


@pytest.mark.parametrize(
    ("strength", "scatter", "steps", "advice"),
    [
        (8, 0, 4, []),
        (8, 1, 2, ["volcanoes-gust"]),
        (7, 1, 4, []),
        (6, 0, 1, ["volcanoes-range"]),
        (4, 0, 0, ["volcanoes-range"]),
    ],
)
def test_calm_shots_allow_for_the_announced_wind(strength, scatter, steps, advice):
    match = aiming(calm="yes")
    assert match.step.facts == {"distance": 6, "wind": 2, "blows": "against", "reach": "middle"}
    assert [action.value for action in match.step.actions] == list(range(1, 11))
    play(match, "strength", strength)
    landing, *rest = play(match, "scatter", scatter)
    assert landing.reveals and kinds(rest) == advice
    assert board(match).squares == (steps, 0)


def test_an_open_wind_up_can_be_finished_calmly():
    match = aiming()
    match.play(set_calm(True))
    assert (match.step.kind, match.step.seat) == ("volcanoes-strength", 1)


def test_everyone_is_offered_up_to_three_practice_shots_that_do_not_count():
    match = new("volcanoes")
    play(match, "play")
    for shot in range(3):
        assert match.step.seat == 2
        play(match, "practise")
        if not shot:
            match.play(match.draw(match.step))
        assert "volcanoes-timing" in kinds(match.play(released(100)))
    assert (board(match).squares, match.turns) == ((0, 0), 0)
    assert (match.step.kind, match.step.seat) == ("volcanoes-turn", 1)


def test_the_first_drop_can_win():
    match = arrange(aiming(), squares=(27, 0))
    match.play(released(0))
    assert match.step == Over((1,))


def test_a_skilled_player_goes_there_and_back():
    match = arrange(aiming(there_and_back="1"), squares=(27, 0))
    assert "volcanoes-turned-round" in kinds(match.play(released(0)))
    arrange(match, squares=(54, 0)).play(released(0))
    assert match.step == Over((1,))
    other = arrange(aiming(there_and_back="2"), squares=(27, 0))
    other.play(released(0))
    assert other.step == Over((1,))


@pytest.mark.parametrize("calm", ["no", "yes"])
def test_the_steadier_player_wins_more_even_going_second(calm):
    game = new("volcanoes", calm=calm).game
    assert simulate(game, ["normal", "sharp"], 200, Random(1)).wins[1] > 140
