from itertools import pairwise
from random import Random

import pytest

from tests.games.tables import arrange, board, kinds, moments, new, play
from voicehost.engine import ROOM, Action, Chance, Over, Word
from voicehost.games.antarctic.ice import Sighting
from voicehost.games.antarctic.rules import PICTURES
from voicehost.games.players import simulate

FLOES = (PICTURES * 2)[:18]


def dealt(seats=2, floes=FLOES, squares=None, **options):
    """A game whose card N shows picture N."""
    match = new("antarctic", seats, **options)
    arrange(match, floes=floes, squares=squares or (0,) * seats)
    for picture in PICTURES:
        play(match, "place", picture)
    return match


def find(match, *places):
    for place in places:
        if match.step.kind == "antarctic-dare":
            play(match, "dare")
        events = play(match, "card", place)
    return events


@pytest.mark.parametrize("house", [{}, {"antarctic.pictures": 3, "antarctic.floes": 40}])
@pytest.mark.parametrize("seed", range(10))
def test_every_picture_has_one_card_and_floes_that_never_touch(house, seed):
    match = new("antarctic", house=house)
    match.seed = seed
    while isinstance(match.step, Chance):
        assert match.play(match.draw(match.step)) == ()
    ice, pictures = board(match), PICTURES[: house.get("antarctic.pictures", 10)]
    assert len(ice.floes) == house.get("antarctic.floes", 18)
    assert sorted(ice.cards) == sorted(set(ice.floes)) == sorted(pictures)
    assert all(one != other for one, other in pairwise(ice.floes))


def test_a_miss_is_told_to_all_and_passes_the_turn():
    match = dealt()
    assert match.step.final and match.step.facts["picture"] == Word("whale")
    turned = find(match, 4)[0]
    assert (turned.to, turned.facts["picture"]) == (ROOM, Word("bell"))
    assert turned.reveals and turned.fleeting
    assert (board(match).squares, match.step.seat, len(match.step.actions)) == ((0, 0), 2, 10)
    assert match.game.starter == "oldest"


def test_staying_keeps_the_penguins_progress_and_cards_turn_back():
    match = dealt()
    find(match, 1)
    play(match, "dare")
    assert Action("card", 1) not in match.step.actions
    find(match, 2)
    assert (board(match).squares, board(match).penguin) == ((0, 0), 2)
    play(match, "stay")
    assert (board(match).squares, board(match).penguin) == ((2, 0), 0)
    assert (board(match).cards, len(match.step.actions)) == (PICTURES, 10)


def test_a_miss_after_a_dare_loses_this_turns_progress():
    match = dealt(squares=(3, 0))
    assert "antarctic-slipped" in kinds(find(match, 4, 5, 1))
    assert (board(match).squares, match.step.seat) == ((3, 0), 2)


def test_floes_with_other_adventurers_are_jumped():
    match = dealt(3, squares=(0, 1, 2))
    assert "antarctic-jumped" in kinds(find(match, 3))
    play(match, "stay")
    assert board(match).squares == (3, 1, 2)


def test_a_picture_already_turned_up_ends_the_turn_with_progress_kept():
    match = dealt(floes=("whale", "seal", *FLOES[:16]))
    assert "antarctic-picture-again" in kinds(find(match, 1, 2))
    assert (board(match).squares, match.step.seat) == ((2, 0), 2)


@pytest.mark.parametrize(("squares", "place"), [((17, 0), 8), ((16, 18), 7)])
def test_with_no_free_floe_ahead_the_adventurer_enters_the_igloo(squares, place):
    match = dealt(squares=squares)
    find(match, place)
    assert match.step == Over((1,))


def test_face_up_floes_right_ahead_are_taken_at_once():
    match = dealt(floes=FLOES[::-1], face_up="yes")  # bird, fish, dog: only dog lies face down
    assert [action.value for action in match.step.actions] == [1, 2, 3, 4, 5, 6]
    find(match, 1)
    assert board(match).squares[0] == 2


def test_later_face_up_floes_are_free_for_the_penguin_but_can_be_lost():
    match = dealt(squares=(5, 0), face_up="4")
    find(match, 6)
    assert (board(match).penguin, match.step.kind) == (10, "antarctic-dare")
    find(match, 2)
    assert board(match).squares == (5, 0)


@pytest.mark.parametrize("seed", range(5))
def test_only_a_turned_card_tells_where_a_picture_lies(seed):
    match = new("antarctic")
    game = match.game
    for moment in moments(match, seed):
        (ice,) = moment.state.boards
        swapped = moment.state._replace(boards=(ice._replace(cards=ice.cards[::-1]),))
        assert all(game.view(moment.state, to) == game.view(swapped, to) for to in (ROOM, 1, 2))
        assert game.step(moment.state) == game.step(swapped)
        assert game.view(moment.state, ROOM).boards[0].heard == ()
        assert all(event.fleeting for event in moment.events if "place" in event.facts)


def test_a_gentle_bot_forgets_a_card_that_a_sharp_one_remembers():
    match = arrange(dealt(), heard=(Sighting(1, "whale"), *[Sighting(2, "seal")] * 8))

    def found(level):
        bot, rng = match.game.bot(1, level), Random(1)
        return sum(bot.choose(match.view(1), match.step, rng).value == 1 for _ in range(100))

    assert found("gentle") < 25 and found("sharp") > 90


def test_memory_wins_the_game():
    assert simulate(new("antarctic").game, ["gentle", "sharp"], 50, Random(1)).wins[1] > 40
