"""Finds a game's picture: the function `draw` in the file `picture.py` of its folder."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeAlias

from voicehost.engine import Audience, Game, Match
from voicehost.engine.picture import Glance, Picture, glance_at

Draw: TypeAlias = Callable[[Game[Any, Any], Glance[Any]], Picture]


def picture_of(match: Match, audience: Audience, taps: bool = False) -> Picture | None:
    """What this audience sees now. With `taps`, a seat's open moves are marked."""
    draw = _draw_in(import_module(type(match.game).__module__).__package__)
    return draw(match.game, glance_at(match, audience, taps)) if draw else None


@cache
def _draw_in(folder: str) -> Draw | None:
    name = f"{folder}.picture"
    return import_module(name).draw if find_spec(name) else None
