"""What holds for any registered game, whatever its table and variation."""

import json
from random import Random

import pytest

from tests.games.tables import TABLES, moments, new, next_action
from voicehost.engine import (
    CALLED_OFF,
    ROOM,
    Aim,
    Chance,
    Choice,
    Match,
    Over,
    Race,
    set_calm,
    set_little,
)
from voicehost.engine.steps import is_legal
from voicehost.errors import UserError
from voicehost.games import GAMES
from voicehost.games.house import LIMITS, complete_house
from voicehost.games.players import simulate
from voicehost.paths import data_folder


def heard_by_others(match, state, events, seat):
    """All that reaches the room and the other seats, and the shape of what reaches this one."""
    game = match.game
    others = [ROOM, *(other for other in range(1, match.setup.seats + 1) if other != seat)]
    return (
        [event if event.to != seat else event.kind for event in events],
        [game.view(state, audience) for audience in others],
    )


@pytest.mark.parametrize(("name", "seats", "options"), TABLES, ids=str)
def test_it_ends_replays_and_keeps_its_secrets(name, seats, options):
    match = new(name, seats, first=seats, **options)
    for step, action, state, events in moments(match, seed=f"{name}{seats}{options}"):
        if isinstance(step, Choice) and step.secret:
            assert match.game.has_secrets
            heard = heard_by_others(match, state, events, step.seat)
            for instead in step.actions:
                outcome = match.game.apply(match.state, instead)
                assert heard_by_others(match, *outcome, step.seat) == heard
        else:
            assert all(event.to == ROOM for event in events)
        assert match.game.is_timed or not isinstance(step, Race | Aim)
        assert match.play(action) == tuple(events)
        assert json.dumps(action)  # a save can hold it
    assert isinstance(match.step, Over)
    assert set(match.step.winners) <= set(range(1, seats + 1)) and match.step.winners
    replayed = Match(GAMES[name], match.seed, match.setup, match.record.actions)
    assert (replayed.state, replayed.history) == (match.state, match.history)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_the_clock_can_be_turned_off_and_on_at_any_moment(name, seed):
    match, rng, calm = new(name), Random(seed), False
    match.seed = seed
    for _ in range(5000):
        if rng.random() < 0.3:
            calm = not calm
            match.play(set_calm(calm))
        if isinstance(match.step, Over):
            break
        assert not (calm and isinstance(match.step, Race | Aim))
        action = next_action(match)
        assert action == next_action(match)  # bots keep no state of their own
        match.play(action)
    assert isinstance(match.step, Over)
    assert match.rewound(len(match.history)).state == match.state


@pytest.mark.parametrize("name", [name for name in GAMES if GAMES[name].is_timed])
def test_a_race_that_is_called_off_moves_nobody_and_is_drawn_afresh(name):
    match = new(name, 4)
    game, before = match.game, match.state
    for step, _, state, _ in moments(match, seed=1, players=["sharp"] * 4):
        assert is_legal(step, CALLED_OFF) == isinstance(step, Race)
        if isinstance(step, Race):
            after, events = game.apply(before, CALLED_OFF)
            assert events and isinstance(game.step(after), Chance)
            assert game.turns(after) == game.turns(before)
            assert game.standings(game.view(after, ROOM)) == game.standings(game.view(before, ROOM))
        before = state


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("calm", ["yes", "no"])
def test_anyone_can_become_little_or_big_at_any_moment(name, calm):
    match, rng = new(name, calm=calm, quick="yes"), Random(name)
    for _ in range(5000):
        if rng.random() < 0.3:
            match.play(set_little(rng.sample((1, 2), rng.randrange(3))))
        if isinstance(match.step, Over):
            break
        match.play(next_action(match))
    assert isinstance(match.step, Over)
    assert match.rewound(len(match.history)).state == match.state


@pytest.mark.parametrize("name", GAMES)
def test_a_quick_game_is_shorter(name):
    def turns(quick):
        return simulate(new(name, quick=quick).game, ["normal"] * 2, 12, Random(1)).mean_turns

    assert turns("yes") < 0.9 * turns("no")


@pytest.mark.parametrize("name", GAMES)
def test_its_world_has_a_sound_except_while_a_voice_is_timed(name):
    match = new(name, quick="yes")
    worlds = {path.stem for path in (data_folder("audio") / "worlds").iterdir()}
    while not isinstance(match.step, Over):
        assert match.world in ({None} if isinstance(match.step, Race | Aim) else worlds)
        match.play(next_action(match))


def extreme_house(name, rng):
    def value(default, least, most):
        ends = (least, least, least + 1, most)
        if isinstance(default, tuple):
            return tuple(rng.choices(ends, k=rng.randint(1, 6)))
        return rng.choice(ends)

    while True:
        house = {key: value(*LIMITS[key]) for key in LIMITS if key.startswith(name)}
        try:
            return complete_house(house)
        except UserError:
            continue


@pytest.mark.parametrize("name", [name for name in GAMES if name != "great-adventure"])
def test_any_accepted_house_values_give_a_game_that_ends(name):
    rng = Random(name)
    for seed in range(25):
        match = new(name, rng.choice(GAMES[name].table_sizes), extreme_house(name, rng))
        *_, last = moments(match, seed)
        assert isinstance(match.game.step(last.state), Over)
