"""The stored forms of a game and of the family.

Both are JSON lines, and the first line holds the version. A game has one action on each further
line, so that the beginning of a damaged file can still be replayed.
"""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import msgspec

from voicehost.dialogue.memory import MAX_NAME_LENGTH, Family, Player, SavedGame
from voicehost.engine.match import Match
from voicehost.engine.steps import Action, Value
from voicehost.errors import UserError
from voicehost.games import GAMES, make_setup

VERSION = 1
MAX_FILE_BYTES = 2_000_000

_MAX_PLAYERS = 20
_MAX_NESTING = 6
_Header = TypeVar("_Header")


class Damaged(Exception):
    """Nothing can be read. There is no message, since it might quote a secret."""


class Newer(Exception):
    """Written by a later version of voicehost."""


class Reading(NamedTuple):
    game: SavedGame
    whole: bool  # False if only a beginning could be replayed


@dataclass(frozen=True)
class _GameHeader:
    version: int
    length: int  # how many actions follow
    saved: SavedGame


@dataclass(frozen=True)
class _FamilyHeader:
    version: int
    family: Family


def encode_game(game: SavedGame) -> bytes:
    actions = game.record.actions
    opening = replace(game, record=replace(game.record, actions=()))
    header = _GameHeader(VERSION, len(actions), opening)
    return msgspec.json.Encoder().encode_lines([header, *actions])


def decode_game(content: bytes) -> Reading:
    header = _decode_header(content, _GameHeader)
    _check_players(header.saved.players)
    match = _opening(header.saved)
    lines = [line for line in content.splitlines()[1:] if line.strip()]
    for line in lines:
        try:
            kind, value = msgspec.json.decode(line, type=tuple[str, Any])
            match.play(Action(kind, _value(value, _MAX_NESTING)))
        except (ValueError, msgspec.DecodeError, RecursionError):
            break
    whole = len(match.history) == len(lines) == header.length
    return Reading(replace(header.saved, record=match.record), whole)


def encode_family(family: Family) -> bytes:
    return msgspec.json.encode(_FamilyHeader(VERSION, family)) + b"\n"


def decode_family(content: bytes) -> Family:
    family = _decode_header(content, _FamilyHeader).family
    _check_players(family.players)
    if not 0 <= family.volume <= 10:
        raise Damaged
    return family


def is_newer(content: bytes) -> bool:
    """Looks for the version alone, since a later format may differ in every other way."""
    version = re.search(rb'"version"\s*:\s*(\d{1,9})', content)
    return version is not None and int(version[1]) > VERSION


def _decode_header(content: bytes, shape: type[_Header]) -> _Header:
    if is_newer(content):
        raise Newer
    if len(content) > MAX_FILE_BYTES:
        raise Damaged
    try:
        return msgspec.json.decode(content.partition(b"\n")[0], type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Damaged from None


def _opening(game: SavedGame) -> Match:
    record, setup = game.record, game.record.setup
    try:
        # This also fills in any option or house value that is newer than the save.
        checked = make_setup(
            record.game, setup.seats, first=setup.first, options=setup.options, house=setup.house
        )
        if len(game.players) != setup.seats:
            raise Damaged
        return Match(GAMES[record.game], record.seed, checked)
    except (UserError, KeyError):
        raise Damaged from None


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
