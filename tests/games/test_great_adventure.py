import pytest

from tests.games.tables import arrange, board, kinds, moments, new, play, set_state
from voicehost.engine import Action, Call, Over, called, released
from voicehost.games.antarctic.rules import PICTURES


def first_out_of_the_jungle(seats):
    match = new("great-adventure", seats, order="jungle,ravine")
    for _ in range(seats):
        play(match, "cards", "red-green")
    arrange(match, squares=(18, 0, 0)[:seats])
    play(match, "dice", "red-green")
    match.play(called(()))
    return match


def last_floe(order, seats=2):
    match = new("great-adventure", seats, order=order)
    arrange(match, floes=(PICTURES * 2)[:18], squares=(17, 0, 0)[:seats])
    for picture in PICTURES:
        play(match, "place", picture)
    play(match, "card", 8)
    return match


def test_the_usual_order_and_the_most_adventurous_starts():
    match = new("great-adventure")
    route = ["jungle", "antarctic", "ravine", "volcanoes"]
    assert match.game.starter == "adventurous"
    for moment in moments(match, 1):
        assert moment.step.kind.startswith(route[match.state.stage])
        match.play(moment.action)
    assert match.state.stages[match.step.winners[0] - 1] == 3


def test_a_finisher_starts_the_next_board_with_no_spare_steps():
    match = first_out_of_the_jungle(2)
    assert (match.state.stages, board(match, 1).squares) == ((1, 0), (0, 0))
    assert {"adventure-onward", "ravine-intro"} <= set(kinds(match.history[-1].events))


def test_a_shake_counts_for_everyone_still_in_the_jungle():
    match = first_out_of_the_jungle(3)
    play(match, "dice", "red-green")
    assert match.step.seats == (2, 3)
    match.play(called(()))
    assert board(match).squares == (19, 6, 6)


def test_a_player_alone_in_the_jungle_has_a_generous_time_and_turns_follow_each_board():
    match = first_out_of_the_jungle(2)
    play(match, "dice", "red-red")
    assert (match.step.seats, match.step.window_ms) == ((2,), 6000)
    match.play(called((Call(2, "red", 5000),)))
    assert board(match).squares[1] == 5
    assert (match.step.kind, match.step.seat) == ("ravine-turn", 1)


def test_whoever_finishes_the_antarctic_turns_a_card_face_up_for_the_rest():
    match = last_floe("antarctic,ravine")
    assert (match.step.kind, match.step.seat, len(match.step.actions)) == ("antarctic-gift", 1, 10)
    play(match, "card", 1)
    assert (match.state.stages, board(match).squares) == ((1, 0), (19, 1))
    assert Action("card", 1) not in match.step.actions


def test_no_card_is_asked_for_when_the_antarctic_ends_the_game():
    assert last_floe("antarctic").step == Over((1,))


@pytest.mark.parametrize("order", ["ravine,volcanoes", "antarctic,ravine,volcanoes"])
def test_only_the_last_goal_wins(order):
    match = new("great-adventure", order=order, practice="no")
    last = order.count(",")
    set_state(match, match.state._replace(stages=(last, 0)))
    arrange(match, last, squares=(28, 0), phase="aim")
    match.play(released(0))
    assert match.step == Over((1,))


def test_variations_reach_their_boards():
    match = new("great-adventure", order="ravine,volcanoes", guardian="no", there_and_back="2")
    assert board(match).guardian is None
    assert [match.game.boards[1].goal(seat) for seat in (1, 2)] == [29, 58]
