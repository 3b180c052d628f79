"""The stored forms of a game and of the family.

Both are JSON lines, and the first line holds the version. A game has one action on each further
line, so that the beginning of a damaged file can still be replayed.
"""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, get_type_hints

import msgspec

from voicehost.engine.game import Setup
from voicehost.engine.match import Match, Record
from voicehost.engine.steps import Action, Value
from voicehost.errors import UserError
from voicehost.games import GAMES, make_setup
from voicehost.memory import MAX_NAME_LENGTH, Family, Player, SavedGame

GAME_VERSION = 1
FAMILY_VERSION = 2  # version 1 lacks some fields, which then take their defaults
MAX_FILE_BYTES = 2_000_000

_MAX_PLAYERS = 20
_MAX_NESTING = 6
_MAX_WINS = 1_000_000
_TABLE_FIELDS = {name: kind for name, kind in get_type_hints(SavedGame).items() if name != "record"}
_Header = TypeVar("_Header")


class Damaged(Exception):
    """Nothing can be read. There is no message, since it might quote a secret."""


class Newer(Exception):
    """Written by a later version of voicehost."""


class Replayed(NamedTuple):
    game: SavedGame
    whole: bool  # False if only a beginning could be replayed


@dataclass(frozen=True)
class _GameHeader:
    version: int
    length: int  # how many actions follow
    game: str
    seed: int
    setup: Setup
    table: dict[str, Any]  # the fields of SavedGame other than its record


@dataclass(frozen=True)
class _FamilyHeader:
    version: int
    family: Family


def encode_game(game: SavedGame) -> bytes:
    record = game.record
    table = {name: getattr(game, name) for name in _TABLE_FIELDS}
    header = _GameHeader(
        GAME_VERSION, len(record.actions), record.game, record.seed, record.setup, table
    )
    return msgspec.json.Encoder().encode_lines([header, *record.actions])


def decode_game(content: bytes) -> Replayed:
    header = _decode_header(content, _GameHeader, GAME_VERSION)
    match = _opening(header)
    lines = [line for line in content.splitlines()[1:] if line.strip()]
    for line in lines:
        try:
            kind, value = msgspec.json.decode(line, type=tuple[str, Any])
            match.play(Action(kind, _value(value, _MAX_NESTING)))
        except (ValueError, msgspec.DecodeError, RecursionError):
            break
    whole = len(match.history) == len(lines) == header.length
    return Replayed(_seated(match.record, header.table), whole)


def encode_family(family: Family) -> bytes:
    return msgspec.json.encode(_FamilyHeader(FAMILY_VERSION, family)) + b"\n"


def decode_family(content: bytes) -> Family:
    family = _decode_header(content, _FamilyHeader, FAMILY_VERSION).family
    _check_players(family.players)
    counts = (*family.wins.values(), *family.series.values())
    if not 0 <= family.volume <= 10 or not all(0 <= count < _MAX_WINS for count in counts):
        raise Damaged
    return family


def is_newer(content: bytes, than: int) -> bool:
    """Looks for the version alone, since a later format may differ in every other way."""
    version = re.search(rb'"version"\s*:\s*(\d{1,9})', content)
    return version is not None and int(version[1]) > than


def _decode_header(content: bytes, shape: type[_Header], version: int) -> _Header:
    if is_newer(content, version):
        raise Newer
    if len(content) > MAX_FILE_BYTES:
        raise Damaged
    try:
        return msgspec.json.decode(content.partition(b"\n")[0], type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Damaged from None


def _opening(header: _GameHeader) -> Match:
    setup = header.setup
    try:
        # This also fills in any option or house value that is newer than the save.
        checked = make_setup(
            header.game,
            setup.seats,
            first=setup.first,
            options=setup.options,
            house=setup.house,
            little=setup.little,
        )
        return Match(GAMES[header.game], header.seed, checked)
    except (UserError, KeyError):
        raise Damaged from None


def _seated(record: Record, table: dict[str, Any]) -> SavedGame:
    try:
        known = table.keys() & _TABLE_FIELDS
        game = SavedGame(record, **{n: msgspec.convert(table[n], _TABLE_FIELDS[n]) for n in known})
    except (TypeError, msgspec.ValidationError):
        raise Damaged from None
    _check_players(game.players)
    if len(game.players) != record.setup.seats:
        raise Damaged
    return game


def _check_players(players: tuple[Player, ...]) -> None:
    sound = all(len(player.name) <= MAX_NAME_LENGTH and player.pace > 0 for player in players)
    if not sound or len(players) > _MAX_PLAYERS:
        raise Damaged


def _value(raw: object, nesting: int) -> Value:
    if raw is None or isinstance(raw, int | str):
        return raw
    if isinstance(raw, list) and nesting:
        return tuple(_value(item, nesting - 1) for item in raw)
    raise ValueError("not an action's value")
