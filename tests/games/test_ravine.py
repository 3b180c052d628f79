import pytest

from tests.games.tables import arrange, board, kinds, new, play
from voicehost.engine import ROOM, Over


def test_the_bridge_starts_broken_with_the_guardian_at_its_far_end():
    match = new("ravine")
    bridge = board(match)
    assert (bridge.broken, bridge.guardian, bridge.facing) == (set(range(4, 14)), 13, -1)
    faces = [("black", 1), ("black", 2), ("black", 3), ("black", 4), ("green", 2), ("green", 3)]
    assert list(match.step.outcomes) == faces
    assert (match.game.starter, match.game.table_sizes) == ("oldest", range(1, 5))


def test_adventurers_walk_and_share_squares():
    match = new("ravine")
    play(match, "black", 3)
    play(match, "black", 3)
    assert board(match).squares == (3, 3)


def test_a_broken_plank_is_mended_without_moving_and_then_carries_anyone():
    match = new("ravine")
    play(match, "black", 4)
    assert (board(match).squares, match.step.seat) == ((0, 0), 2)
    play(match, "black", 4)
    play(match, "black", 4)
    assert board(match).squares == (4, 4)


def test_the_guardian_comes_before_damage_and_gives_another_roll_every_time():
    match = arrange(new("ravine"), guardian=4, facing=1)
    for _ in range(2):
        assert "ravine-blocked" in kinds(play(match, "black", 4))
        assert (match.step.seat, match.turns, 4 in board(match).broken) == (1, 0, True)
    play(match, "green", 2)
    assert (board(match).guardian, board(match).squares, match.turns) == (6, (0, 0), 1)


@pytest.mark.parametrize(
    ("before", "dots", "after"),
    [((13, -1), 3, (10, -1)), ((6, -1), 2, (4, 1)), ((5, -1), 3, (6, 1)), ((12, 1), 2, (12, -1))],
)
def test_the_guardian_turns_at_each_end_and_walks_his_remaining_steps(before, dots, after):
    match = arrange(new("ravine"), guardian=before[0], facing=before[1])
    play(match, "green", dots)
    assert (board(match).guardian, board(match).facing) == after


def test_he_chants_and_clears_only_the_plank_he_stops_on():
    match = arrange(new("ravine", 3), squares=(11, 12, 11))
    assert "ravine-chant" in kinds(play(match, "green", 2))
    assert board(match).squares == (3, 12, 3)


def test_without_the_guardian_green_moves_and_mends_like_black():
    match = new("ravine", 1, guardian="no")
    play(match, "green", 3)
    play(match, "green", 2)
    assert (board(match).squares, 5 in board(match).broken) == ((3,), False)
    assert board(match).guardian is None


@pytest.mark.parametrize("dots", [2, 4])
def test_reaching_or_passing_the_camp_wins(dots):
    match = arrange(new("ravine"), squares=(15, 0))
    play(match, "black", dots)
    assert match.step == Over((1,))


def test_a_real_die_may_be_a_plain_one():
    match = new("ravine", die="real")
    assert match.step.real_die
    play(match, "dots", 3)
    play(match, "dots", 5)
    assert (board(match).squares, board(match).guardian) == ((3, 0), 11)


def test_where_am_i_tells_the_broken_planks_within_reach():
    match = arrange(new("ravine"), squares=(3, 0), broken=frozenset({5, 7, 8}))
    assert match.game.position(match.view(ROOM), 1)[1].facts["planks"] == (5, 7)
