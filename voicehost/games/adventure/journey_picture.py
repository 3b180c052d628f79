"""A journey's picture: every board with someone on it, and the route if there are several."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from voicehost.engine import Seat
from voicehost.engine.picture import Belongings, Glance, Picture, Scene, Sprite
from voicehost.games.adventure.journey import Journey, JourneyState

# A board's scenes, from a glance at that board, and the seats that are on it.
Painter: TypeAlias = Callable[[Any, Glance[Any], Sequence[Seat]], Sequence[Scene]]
Holding: TypeAlias = Callable[[Any, Seat], tuple[str, ...]]


def draw_journey(
    game: Journey,
    glance: Glance[JourneyState],
    painters: Mapping[str, Painter],
    holdings: Mapping[str, Holding] | None = None,
) -> Picture:
    view = glance.view
    seats = range(1, game.setup.seats + 1)
    scenes = [_route(game, view)] if len(game.boards) > 1 else []
    for stage in sorted(set(view.stages)):
        board = game.boards[stage]
        moves = glance.moves if stage == view.stage else ()
        here = [seat for seat in seats if view.stages[seat - 1] == stage]
        at_board = replace(glance, view=view.boards[stage], moves=moves)
        scenes += painters[board.name](board, at_board, here)
    belongings = []
    for seat, stage in zip(seats, view.stages, strict=True):
        holding = (holdings or {}).get(game.boards[stage].name)
        belongings.append(Belongings(holding(view.boards[stage], seat) if holding else ()))
    return Picture(tuple(scenes), tuple(belongings))


def _route(game: Journey, view: JourneyState) -> Scene:
    room = 1140 / len(game.boards)
    starts = [60 + room * stage for stage in range(len(game.boards))]
    sprites = [
        Sprite(board.name, f"emblem-{board.name}", (x, 50), 88)
        for board, x in zip(game.boards, starts, strict=True)
    ]
    sprites.append(Sprite("goal", "goal", (1150, 50), 88))
    for seat, stage in enumerate(view.stages, 1):
        ahead = view.stages[: seat - 1].count(stage)
        at = (starts[stage] + 75 + 44 * ahead, 50)
        sprites.append(Sprite(f"piece-{seat}", "piece", at, 62, seat=seat))
    return Scene("route", tuple(sprites), ((60, 50), (1150, 50)), "strip")
