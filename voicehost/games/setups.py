"""The checked setup that starts a game."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from voicehost.engine import HouseValues, Seat, Setup
from voicehost.engine.game_options import complete_options
from voicehost.errors import UserError
from voicehost.games.house import complete_house
from voicehost.games.registry import rules_of

_NOTHING: Mapping[str, Any] = MappingProxyType({})


def make_setup(
    name: str,
    seats: int,
    *,
    first: int = 1,
    options: Mapping[str, str] = _NOTHING,
    house: HouseValues = _NOTHING,
    little: Iterable[Seat] = (),
) -> Setup:
    """A complete setup. Raises UserError naming whatever does not suit the game."""
    rules = rules_of(name)
    sizes = rules.table_sizes
    if seats not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise UserError(f"The game {rules.name} is for {wanted} players, not {seats}.")
    if not 1 <= first <= seats:
        raise UserError(f"Seat {first} cannot start at a table of {seats}.")
    little = tuple(sorted(set(little)))
    if not all(1 <= seat <= seats for seat in little):
        raise UserError(f"The little ones must be in seats 1 to {seats}.")
    chosen = complete_options(rules.name, rules.options, seats, options)
    values = complete_house(house)
    topics = rules(Setup(seats, first, chosen, values)).topics()
    used = {key: value for key, value in values.items() if key.partition(".")[0] in topics}
    return Setup(seats, first, chosen, used, little)
