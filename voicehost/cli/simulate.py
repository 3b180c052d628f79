"""`voicehost simulate`: many games between computer players."""

import argparse
import json
from random import Random

from voicehost.cli.options import add_option_argument
from voicehost.errors import UserError
from voicehost.games import GAMES, make_setup
from voicehost.games.players import ATTENTIVE, LEVELS, RANDOM, Strategy, simulate
from voicehost.games.registry import rules_of
from voicehost.language import Language

PLAYERS: dict[str, Strategy] = {
    RANDOM: RANDOM,
    "bot": "sharp",
    **{f"bot:{level}": level for level in LEVELS},
    "little": ATTENTIVE,
    "little:random": RANDOM,
}
MOST_GAMES = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument(
        "--players",
        default="random,random",
        help=f"one for each seat, of {', '.join(PLAYERS)}; seat 1 starts",
    )
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="how many to play")
    parser.add_argument("--seed", type=int, metavar="N", help="makes the result repeatable")
    add_option_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace, language: Language) -> int:
    rules = rules_of(arguments.game)
    words = [word.strip().lower() for word in arguments.players.split(",")]
    players = [_player(word) for word in words]
    little = [seat for seat, word in enumerate(words, 1) if word.startswith("little")]
    if not 1 <= arguments.games <= MOST_GAMES:
        raise UserError(f"--games must be from 1 to {MOST_GAMES}, not {arguments.games}.")
    options = {option.key: option.usual(bool(little)) for option in rules.options}
    options |= dict(arguments.option)
    setup = make_setup(rules.name, len(players), options=options, little=little)
    tally = simulate(rules(setup), players, arguments.games, Random(arguments.seed))
    if arguments.json:
        print(json.dumps(tally._asdict()))
    else:
        shares = [f"seat {s} won {won / tally.games:.1%}" for s, won in enumerate(tally.wins, 1)]
        print(
            f"A game of {rules.name} took {tally.mean_turns:.1f} turns on average; "
            f"out of {tally.games}, {', '.join(shares)}."
        )
    return 0


def _player(word: str) -> Strategy:
    player = PLAYERS.get(word)
    if player is None:
        raise UserError(f"There is no player {word!r}; choose from {', '.join(PLAYERS)}.")
    return player
