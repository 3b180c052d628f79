"""The list of games, and the checked setup that starts one."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from voicehost.engine import Game, HouseValues, Setup
from voicehost.errors import UserError
from voicehost.games.adventure import Antarctic, GreatAdventure, Jungle, Ravine, Volcanoes
from voicehost.games.house import complete_house
from voicehost.games.options import complete_options
from voicehost.games.ravens import RavenWall

_RULES: tuple[type[Game[Any, Any]], ...] = (
    RavenWall,
    Jungle,
    Antarctic,
    Ravine,
    Volcanoes,
    GreatAdventure,
)
GAMES: Mapping[str, type[Game[Any, Any]]] = {rules.name: rules for rules in _RULES}
_NOTHING: Mapping[str, Any] = MappingProxyType({})


def rules_of(name: str) -> type[Game[Any, Any]]:
    rules = GAMES.get(name.strip().lower())
    if rules is None:
        raise UserError(f"There is no game {name!r}; choose from {', '.join(GAMES)}.")
    return rules


def make_setup(
    name: str,
    seats: int,
    *,
    first: int = 1,
    options: Mapping[str, str] = _NOTHING,
    house: HouseValues = _NOTHING,
) -> Setup:
    """A complete setup. Raises UserError naming whatever does not suit the game."""
    rules = rules_of(name)
    sizes = rules.table_sizes
    if seats not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise UserError(f"The game {rules.name} is for {wanted} players, not {seats}.")
    if not 1 <= first <= seats:
        raise UserError(f"Seat {first} cannot start at a table of {seats}.")
    chosen = complete_options(rules, seats, options)
    values = complete_house(house)
    topics = rules(Setup(seats, first, chosen, values)).topics()
    used = {key: value for key, value in values.items() if key.partition(".")[0] in topics}
    return Setup(seats, first, chosen, used)
