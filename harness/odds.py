"""Who wins, over many seeded games."""

from random import Random

from voicehost.games import GAMES, make_setup
from voicehost.games.players import Strategy, simulate


def little_share(name: str, strategy: Strategy, games: int, **given: str) -> float:
    """How often a little one beats the normal bot, as such a table plays. A shared win is half."""
    options = {option.key: option.usual(with_little=True) for option in GAMES[name].options}
    won = 0.0
    for first in (1, 2):
        setup = make_setup(name, 2, first=first, options=options | given, little=[1])
        tally = simulate(GAMES[name](setup), [strategy, "normal"], games // 2, Random(first))
        won += (tally.wins[0] + tally.games - tally.wins[1]) / 2
    return won / (games // 2 * 2)
