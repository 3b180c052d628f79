"""Computer players: single moves for a live match, and whole games for simulation."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, Final, Literal, NamedTuple, TypeAlias, get_args

from voicehost.engine import (
    Action,
    Aim,
    Call,
    Chance,
    Choice,
    Event,
    Game,
    Level,
    Match,
    Over,
    Race,
    Seat,
    Step,
    called,
    released,
)

LEVELS: tuple[Level, ...] = get_args(Level)
RANDOM: Final = "random"
ATTENTIVE: Level = "gentle"  # the limits that model a little one who pays attention
Strategy: TypeAlias = Level | Literal["random"]


class Moment(NamedTuple):
    """One action of a playout, with the state that it led to."""

    step: Step
    action: Action
    state: Any
    events: Sequence[Event]


def bot_action(match: Match, seat: Seat, level: Level) -> Action:
    """A bot's answer to the open Choice or Aim."""
    step = match.step
    if not isinstance(step, Choice | Aim) or step.seat != seat:
        raise ValueError(f"seat {seat} has nothing to choose or aim")
    return _act(match.game, match.state, step, level, match.stream(f"bot-{seat}"))


def bot_calls(match: Match, race: Race, levels: Mapping[Seat, Level]) -> tuple[Call, ...]:
    """What the bots among a race's seats call, and when."""
    return _calls(match.game, match.state, race, levels, match.stream("bot-calls"))


def playout(game: Game[Any, Any], players: Sequence[Strategy], rng: Random) -> Iterator[Moment]:
    """Plays a game to its end, with a player for each seat."""
    by_seat = dict(enumerate(players, 1))
    state, _ = game.start()
    while not isinstance(step := game.step(state), Over):
        if isinstance(step, Chance):
            action = rng.choice(step.outcomes)
        elif isinstance(step, Race):
            action = called(_calls(game, state, step, by_seat, rng))
        else:
            action = _act(game, state, step, by_seat[step.seat], rng)
        state, events = game.apply(state, action)
        yield Moment(step, action, state, events)


class Tally(NamedTuple):
    games: int
    mean_turns: float
    wins: list[int]  # by seat; a shared win counts for each winner


def simulate(game: Game[Any, Any], players: Sequence[Strategy], games: int, rng: Random) -> Tally:
    turns = 0
    wins = [0] * len(players)
    for _ in range(games):
        *_, last = playout(game, players, rng)
        over = game.step(last.state)
        assert isinstance(over, Over)
        turns += game.turns(last.state)
        for seat in over.winners:
            wins[seat - 1] += 1
    return Tally(games, turns / games, wins)


def _act(
    game: Game[Any, Any], state: Any, step: Choice | Aim, player: Strategy, rng: Random
) -> Action:
    if player == RANDOM:
        if isinstance(step, Aim):
            return released(rng.randint(-step.beat_ms, step.beat_ms))
        return rng.choice(step.offered)
    bot, view = game.bot(step.seat, player), game.view(state, step.seat)
    if isinstance(step, Aim):
        return released(bot.release(view, step, rng))
    return bot.choose(view, step, rng)


def _calls(
    game: Game[Any, Any], state: Any, race: Race, players: Mapping[Seat, Strategy], rng: Random
) -> tuple[Call, ...]:
    calls: list[Call | None] = []
    for seat in race.seats:
        player = players.get(seat)
        if player == RANDOM:
            word = rng.choice((*race.words, None))
            calls.append(Call(seat, word, rng.randrange(race.window_ms)) if word else None)
        elif player is not None:
            calls.append(game.bot(seat, player).call(game.view(state, seat), race, rng))
    return tuple(call for call in calls if call)
