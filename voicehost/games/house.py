"""The house values of all the games together, as one file of house rules holds them."""

from voicehost.engine import HouseValue, HouseValues
from voicehost.engine.house_values import with_defaults, within_limits
from voicehost.errors import UserError
from voicehost.games.registry import GAMES

LIMITS = {key: limits for rules in GAMES.values() for key, limits in rules.house_limits.items()}


def check_house_value(key: str, value: HouseValue) -> HouseValue:
    """The value in the shape of its default. Raises UserError naming a bad one."""
    if key not in LIMITS:
        game = key.partition(".")[0]
        near = [known for known in LIMITS if known.startswith(f"{game}.")] or LIMITS
        raise UserError(f"There is no house value {key!r}; choose from {', '.join(near)}.")
    return within_limits(key, value, LIMITS[key])


def complete_house(changed: HouseValues) -> HouseValues:
    """The defaults with a family's changes, checked one by one and as a whole."""
    house = _around({key: check_house_value(key, value) for key, value in changed.items()})
    for rules in GAMES.values():
        if conflict := rules.house_conflict(house):
            raise UserError(conflict)
    return house


def playable_house(asked: HouseValues) -> tuple[HouseValues, list[str]]:
    """Complete values, and the games in which the last asked for had to be left out."""
    kept, clashing = dict(asked), []
    for name, rules in GAMES.items():
        while rules.house_conflict(_around(kept)):
            del kept[[key for key in kept if key in rules.house_limits][-1]]
            clashing.append(name)
    return _around(kept), list(dict.fromkeys(clashing))


def _around(asked: HouseValues) -> HouseValues:
    yielding = {k: v for rules in GAMES.values() for k, v in rules.house_defaults(asked).items()}
    return with_defaults({**yielding, **asked}, LIMITS)
