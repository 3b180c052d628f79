"""Values that the printed rules leave open, which a family may change within limits."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from voicehost.errors import UserError

HouseValue: TypeAlias = int | tuple[int, ...]
HouseValues: TypeAlias = Mapping[str, HouseValue]
MOST_FACES = 6  # in one list of die faces


class Limits(NamedTuple):
    default: HouseValue  # a tuple where the value is a list; the limits then hold for each item
    least: int
    most: int


def number(house: HouseValues, key: str) -> int:
    return numbers(house, key)[0]


def numbers(house: HouseValues, key: str) -> tuple[int, ...]:
    value = house[key]
    return (value,) if isinstance(value, int) else tuple(value)


def with_defaults(asked: HouseValues, limits: Mapping[str, Limits]) -> HouseValues:
    return {key: asked.get(key, each.default) for key, each in limits.items()}


def within_limits(key: str, value: HouseValue, limits: Limits) -> HouseValue:
    """The value in the shape of its default. Raises UserError naming a bad one."""
    default, least, most = limits
    is_list = isinstance(default, tuple)
    items = tuple(value) if isinstance(value, tuple | list) else (value,)
    fits = all(type(item) is int and least <= item <= most for item in items)
    if not fits or not 1 <= len(items) <= (MOST_FACES if is_list else 1):
        wanted = f"1 to {MOST_FACES} whole numbers, each" if is_list else "one whole number"
        raise UserError(f"The house value {key} must be {wanted} from {least} to {most}.")
    return items if is_list else items[0]
