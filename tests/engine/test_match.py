from random import Random

import pytest

from voicehost.engine import Action, Chance, IllegalAction, Match, Over, set_calm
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
