from random import Random

import pytest

from voicehost.engine import (
    DIE,
    Action,
    Chance,
    IllegalAction,
    Match,
    Over,
    set_calm,
    set_little,
    set_option,
)
from voicehost.games import GAMES, make_setup


def new_match(game="ravens", seed=1):
    return Match(GAMES[game], seed, make_setup(game, 2))


def dice_of(match, rng):
    rolls = []
    while not isinstance(step := match.step, Over):
        action = match.draw(step) if isinstance(step, Chance) else rng.choice(step.actions)
        rolls += [action] if isinstance(step, Chance) else []
        match.play(action)
    return rolls


def test_the_dice_depend_on_the_seed_and_not_on_the_choices():
    one, other = (dice_of(new_match(), Random(choices))[:12] for choices in (1, 2))
    assert one == other != dice_of(new_match(seed=2), Random(1))[:12]


def test_a_record_replays_under_any_seed_since_it_holds_the_outcomes():
    match = new_match()
    dice_of(match, Random(1))
    assert Match(GAMES["ravens"], 99, match.setup, match.record.actions).state == match.state


def test_an_illegal_action_changes_nothing_and_its_value_stays_out_of_the_error():
    match = new_match()
    with pytest.raises(IllegalAction) as error:
        match.play(Action("hide", 7))
    assert "7" not in str(error.value)
    assert match.record.actions == ()


def test_calm_is_an_action_so_that_it_replays():
    match = new_match("volcanoes")
    match.play(set_calm(True))
    assert match.rewound(1).game.setup.options["calm"] == "yes"
    assert match.rewound(0).game.setup.options["calm"] == "no"


@pytest.mark.parametrize("seats", [(3,), (2, 1), (1, 1), "1", None])
def test_only_seats_at_the_table_can_be_little(seats):
    with pytest.raises(IllegalAction):
        new_match().play(Action("little", seats))


def test_taking_a_move_back_keeps_the_settings_made_since():
    match = new_match()
    for action in (Action("knock"), set_little([2]), set_option(DIE, "real")):
        match.play(action)
    back = match.taken_back(0)
    assert (back.game.setup, back.state) == (match.game.setup, new_match().state)
    assert [played.is_setting for played in match.history] == [False, True, True]
