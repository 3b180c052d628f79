"""`voicehost play`, which is also plain `voicehost`."""

import argparse
import secrets
from collections.abc import Mapping, Sequence
from functools import partial

from voicehost.cli.hosting import add_table_arguments, host, listed
from voicehost.cli.options import add_option_argument
from voicehost.dialogue.launch import MOST_PEOPLE, Launch
from voicehost.errors import UserError
from voicehost.games import GAMES, make_setup
from voicehost.games.players import LEVELS
from voicehost.games.registry import rules_of
from voicehost.language import Language, languages
from voicehost.memory import MAX_NAME_LENGTH, Player
from voicehost.protocol import Equipment
from voicehost.storage.saves import Storage
from voicehost.storage.settings import load_house_values

BOT = "bot"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help=", ".join(GAMES))
    add(
        "--players", type=listed, default=[], metavar="Mia,Ben,bot", help="bot:gentle and so on too"
    )
    add("--little", type=listed, default=[], metavar="Mia,Ben", help="those who are under seven")
    add("--seed", type=int, help="makes dice and shuffles repeatable")
    add_option_argument(parser)
    add_table_arguments(parser)


def run(arguments: argparse.Namespace, language: Language) -> int:
    players = _players(arguments.players)
    launch = Launch(
        seed=secrets.randbits(63) if arguments.seed is None else arguments.seed,
        game=_game(arguments.game, language) if arguments.game is not None else None,
        players=players,
        options=_options(arguments.option, players),
        house=load_house_values(),
        repeatable=arguments.seed is not None and bool(players),
        little=tuple(arguments.little),
    )
    _check(launch)
    if len(arguments.ears) > (len(players) or MOST_PEOPLE):
        raise UserError("--ears names more headphones than there are players; give one each.")

    if players:
        _check_little(launch, players)
    return host(arguments, language, partial(_launch, launch))


def _launch(launch: Launch, storage: Storage, equipment: Equipment) -> Launch:
    """With no players named, the little ones are among those remembered, or yet to be met."""
    if launch.little and not launch.players:
        family = storage.load_family()
        if family.players:
            _check_little(launch, (*family.players, *family.guests))
    return launch


def _check_little(launch: Launch, players: Sequence[Player]) -> None:
    names = [player.name for player in players if not player.bot]
    for name in launch.little:
        if name.casefold() not in map(str.casefold, names):
            remedy = f"choose from {', '.join(names)}, or " if names else ""
            raise UserError(
                f"--little names {name!r}, who is not a player; {remedy}add them to --players."
            )


def _game(name: str, language: Language) -> str:
    """By its name, or by its title as it is spoken in any language."""
    if name in GAMES:
        return name
    titled = (
        game
        for grammar in (each.grammar for each in (language, *languages().values()))
        for game in GAMES
        if grammar.plain(name) in map(grammar.plain, grammar.expand(grammar.titles.get(game, ())))
    )
    return next(titled, None) or rules_of(name).name


def _players(names: Sequence[str]) -> tuple[Player, ...]:
    if len(names) > MOST_PEOPLE:
        raise UserError(f"There are {len(names)} players, but a table seats {MOST_PEOPLE} at most.")
    return tuple(map(_player, names))


def _player(name: str) -> Player:
    kind, _, wanted = name.lower().partition(":")
    if kind == BOT:
        for level in LEVELS:
            if level == (wanted or "normal"):
                return Player("", level)
        raise UserError(f"There is no bot level {wanted!r}; choose from {', '.join(LEVELS)}.")
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(
            f"The name {name[:20]!r}... is too long; use at most {MAX_NAME_LENGTH} letters."
        )
    if not name.isprintable():
        raise UserError(f"The name {name!r} holds a character that cannot be said; leave it out.")
    return Player(name)


def _options(settings: Sequence[tuple[str, str]], players: Sequence[Player]) -> dict[str, str]:
    options = dict(settings)
    seats = {player.name.casefold(): str(seat) for seat, player in enumerate(players, 1)}
    by_seat = {o.key for rules in GAMES.values() for o in rules.options if o.shape == "seats"}
    for key in by_seat & options.keys():
        named = (name.strip() for name in options[key].split(","))
        options[key] = ",".join(seats.get(name.casefold(), name) for name in named if name)
    return options


def _check(launch: Launch) -> None:
    """Refuses now what would otherwise fail once the game had been chosen."""
    if launch.game and 0 < len(launch.players) < (fewest := GAMES[launch.game].table_sizes[0]):
        raise UserError(
            f"The game {launch.game} needs {fewest} players; add one, or a bot, as in Mia,bot."
        )
    for game in [launch.game] if launch.game else GAMES:
        rules = GAMES[game]
        seats = len(launch.players) or rules.table_sizes[-1]
        if launch.game or seats in rules.table_sizes:
            make_setup(game, seats, options=_for_game(launch, game))
    known = {option.key for rules in GAMES.values() for option in rules.options}
    for key in launch.options.keys() - known:
        raise UserError(f"There is no option {key!r}; choose from {', '.join(sorted(known))}.")


def _for_game(launch: Launch, game: str) -> Mapping[str, str]:
    keys = {option.key for option in GAMES[game].options}
    return {key: value for key, value in launch.options.items() if launch.game or key in keys}
