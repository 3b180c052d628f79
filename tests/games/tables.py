"""Ways to start, arrange and play games in tests."""

from itertools import permutations
from random import Random

from voicehost.engine import Action, Chance, Match, Option, Race, called
from voicehost.games import GAMES, make_setup
from voicehost.games.players import bot_action, bot_calls, playout


def new(name, seats=2, house=None, first=1, little=(), **options):
    setup = make_setup(name, seats, first=first, options=options, house=house or {}, little=little)
    return Match(GAMES[name], 1, setup)


def play(match, kind, value=None):
    return match.play(Action(kind, value))


def kinds(events):
    return [event.kind for event in events]


def board(match, stage=0):
    return match.state.boards[stage]


def set_state(match, state):
    match.state = state
    match.step = match.game.step(state)
    return match


def arrange(match, stage=0, **fields):
    """Changes fields of one adventure's board."""
    boards = list(match.state.boards)
    boards[stage] = boards[stage]._replace(**fields)
    return set_state(match, match.state._replace(boards=tuple(boards)))


def moments(match, seed, players=("normal", "random", "gentle", "sharp")):
    """A whole game with this match's rules. One that does not end fails."""
    played = playout(match.game, players[: match.setup.seats], Random(seed))
    for count, moment in enumerate(played):
        assert count < 200_000, "the game does not end"
        yield moment


def _other_values(option: Option):
    if option.shape == "seats":
        return ["1", "all"]
    if option.shape == "sequence":
        pairs = [pair for pair in permutations(option.values, 2) if option.leading != pair[1]]
        return [*option.values, *map(",".join, pairs), "volcanoes,ravine,antarctic"]
    others = [value for value in option.values if value != (option.unstated or option.default)]
    return others[::4]


def _variations(rules):
    yield {}
    for option in rules.options:
        for value in _other_values(option):
            yield {option.key: value}
    yield {option.key: _other_values(option)[-1] for option in rules.options}


# Every registered game, at every table size, plain and with each variation.
TABLES = [
    (name, seats, options)
    for name, rules in GAMES.items()
    for seats in rules.table_sizes
    for options in _variations(rules)
]


def next_action(match):
    """What the dice or the bots would do now."""
    step = match.step
    if isinstance(step, Chance):
        return match.draw(step)
    if isinstance(step, Race):
        return called(bot_calls(match, step, dict.fromkeys(step.seats, "normal")))
    return bot_action(match, step.seat, "normal")
