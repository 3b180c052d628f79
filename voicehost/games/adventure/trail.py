"""Lays a track of any length into a box, and stands the pieces on it."""

from collections.abc import Iterator, Mapping
from math import ceil, sin
from typing import NamedTuple

from voicehost.engine import Seat
from voicehost.engine.picture import Point, Sprite

LARGEST_STEP = 170
SMALLEST_PIECE = 90
# Where one to four pieces stand on the same step, in pieces' widths from its middle.
HUDDLES = (
    ((0, 0),),
    ((-0.3, 0), (0.3, 0)),
    ((0, -0.3), (-0.38, 0.15), (0.38, 0.15)),
    ((-0.3, -0.35), (0.4, -0.35), (-0.4, 0.2), (0.3, 0.2)),
)


class Trail(NamedTuple):
    points: tuple[Point, ...]
    step: float  # the room that each point has


def wind(count: int, left: float, top: float, right: float, bottom: float) -> Trail:
    """Points that wind to and fro from the bottom left, each with as much room as there is."""
    width, height = right - left, bottom - top

    def room(columns: int) -> float:
        return min(width / columns, height / ceil(count / columns), LARGEST_STEP)

    columns = max(range(count, 0, -1), key=room)
    rows = ceil(count / columns)
    columns = ceil(count / rows)
    across, up = width / columns, height / rows
    sway = min((up - room(columns) * 0.85) / 2, 30)
    points = []
    for index in range(count):
        row, column = divmod(index, columns)
        column = columns - 1 - column if row % 2 else column
        x, y = left + (column + 0.5) * across, bottom - (row + 0.5) * up
        points.append((x, y + sway * sin(column * 1.1)))
    return Trail(tuple(points), room(columns))


def stones(name: str, trail: Trail) -> Iterator[Sprite]:
    """Numbered steps between two camps."""
    first, *between, last = trail.points
    for number, point in enumerate(between, 1):
        yield Sprite(f"step-{number}", name, point, trail.step * 0.82, number=number)
    yield Sprite("start", "camp", first, trail.step * 1.05)
    yield Sprite("goal", "goal", last, trail.step * 1.15)


def pieces(places: Mapping[Seat, int], trail: Trail) -> list[Sprite]:
    size = max(trail.step * 0.9, SMALLEST_PIECE)
    sprites = []
    for seat, place in places.items():
        together = [each for each in places if places[each] == place]
        across, down = HUDDLES[len(together) - 1][together.index(seat)]
        own = size if len(together) == 1 else size * 0.8
        x, y = trail.points[place]
        x = min(max(x + across * own, own / 2), 1200 - own / 2)
        at = (x, y + (down - 0.16) * own)
        sprites.append(Sprite(f"piece-{seat}", "piece", at, own, seat=seat, place=place))
    return sorted(sprites, key=lambda sprite: sprite.at[1])
