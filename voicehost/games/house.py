"""Values that the printed rules leave open, which a family may change within limits."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from voicehost.engine import HouseValues
from voicehost.errors import UserError

HouseValue: TypeAlias = int | tuple[int, ...]
MOST_FACES = 6  # in one list of die faces


class Limits(NamedTuple):
    default: HouseValue  # a tuple where the value is a list; the limits then hold for each item
    least: int
    most: int


LIMITS: Mapping[str, Limits] = {
    "ravens.white": Limits(1, 0, 6),
    "ravens.black": Limits(2, 0, 6),
    "ravens.knock": Limits(2, 0, 6),
    "ravens.choice": Limits(1, 0, 6),
    "jungle.steps": Limits(19, 3, 60),
    "jungle.grab-ms": Limits(3000, 1500, 10000),
    "antarctic.floes": Limits(18, 3, 40),
    "antarctic.pictures": Limits(10, 3, 10),
    "ravine.squares-before": Limits(3, 1, 10),
    "ravine.planks": Limits(10, 5, 20),
    "ravine.squares-after": Limits(3, 0, 10),
    "ravine.black": Limits((1, 2, 3, 4), 1, 6),
    "ravine.green": Limits((2, 3), 1, 6),
    "volcanoes.steps": Limits(29, 4, 80),
    "volcanoes.crater-ms": Limits(60, 20, 250),
    "volcanoes.lava-ms": Limits(150, 40, 500),
    "volcanoes.board-ms": Limits(450, 200, 1000),
}
DEFAULTS: HouseValues = {key: limits.default for key, limits in LIMITS.items()}


def number(house: HouseValues, key: str) -> int:
    return numbers(house, key)[0]


def numbers(house: HouseValues, key: str) -> tuple[int, ...]:
    value = house[key]
    return (value,) if isinstance(value, int) else tuple(value)


def check_house_value(key: str, value: HouseValue) -> HouseValue:
    """The value in the shape of its default. Raises UserError naming a bad one."""
    if key not in LIMITS:
        game = key.partition(".")[0]
        near = [known for known in LIMITS if known.startswith(f"{game}.")] or LIMITS
        raise UserError(f"There is no house value {key!r}; choose from {', '.join(near)}.")
    default, least, most = LIMITS[key]
    is_list = isinstance(default, tuple)
    items = tuple(value) if isinstance(value, tuple | list) else (value,)
    fits = all(type(item) is int and least <= item <= most for item in items)
    if not fits or not 1 <= len(items) <= (MOST_FACES if is_list else 1):
        wanted = f"1 to {MOST_FACES} whole numbers, each" if is_list else "one whole number"
        raise UserError(f"The house value {key} must be {wanted} from {least} to {most}.")
    return items if is_list else items[0]


def complete_house(changed: HouseValues) -> HouseValues:
    """The defaults with a family's changes, checked one by one and as a whole."""
    house = {**DEFAULTS, **{key: check_house_value(key, value) for key, value in changed.items()}}
    for check in (_check_ravens, _check_antarctic, _check_ravine, _check_volcanoes):
        check(house)
    return house


def _check_ravens(house: HouseValues) -> None:
    knocks = number(house, "ravens.knock") + number(house, "ravens.choice")
    if not number(house, "ravens.white") and number(house, "ravens.black") <= knocks:
        raise UserError(
            "With ravens.white at 0, ravens.black must be more than ravens.knock and "
            "ravens.choice together, or the pile may never empty."
        )


def _check_antarctic(house: HouseValues) -> None:
    if number(house, "antarctic.floes") < number(house, "antarctic.pictures"):
        raise UserError(
            "The house value antarctic.floes must be at least antarctic.pictures, "
            "so that every picture has a floe."
        )


def _check_ravine(house: HouseValues) -> None:
    black, green = numbers(house, "ravine.black"), numbers(house, "ravine.green")
    if len(set(black)) < 2:
        raise UserError(
            "The house value ravine.black needs two different numbers, "
            "or the guardian may block the bridge for ever."
        )
    if sum(black) < 2 * len(green):
        raise UserError(
            "The house value ravine.black needs two dots in all for each face in ravine.green, "
            "or the guardian lets nobody cross."
        )


def _check_volcanoes(house: HouseValues) -> None:
    crater, lava, board = (number(house, f"volcanoes.{z}-ms") for z in ("crater", "lava", "board"))
    if not crater < lava < board:
        raise UserError(
            "The house values volcanoes.crater-ms, volcanoes.lava-ms and volcanoes.board-ms "
            "must rise in that order."
        )
