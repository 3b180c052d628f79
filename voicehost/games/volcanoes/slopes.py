"""The state of the Volcanoes, all of which is public."""

from typing import Literal, NamedTuple

from voicehost.engine import Action, Seat

STRENGTHS = tuple(Action("strength", strength) for strength in range(1, 11))
DISTANCES = range(3, 9)
# A little one's craters, nearest first, and the push that reaches each.
REACHES = ("near", "middle", "far")
PUSHES = tuple(Action("push", push) for push in ("gently", "medium", "hard"))


class Crater(NamedTuple):
    """Where to aim. It holds both kinds of target, as the clock can be turned off at any time."""

    beat: int = 0
    distance: int = 0
    wind: int = 0  # added to the strength

    @property
    def reach(self) -> int:
        """Its place in `REACHES`."""
        return (self.distance - DISTANCES.start) * len(REACHES) // len(DISTANCES)


class Slopes(NamedTuple):
    squares: tuple[int, ...]
    phase: Literal["offer", "place", "aim", "flight", "arc", "rest"] = "rest"
    learners: tuple[Seat, ...] = ()  # who may still practise; the first of them has the catapult
    shots: int = 0  # so far, in this turn or this practice
    crater: Crater = Crater()
    strength: int = 0  # or, in the phase "arc", a place in `PUSHES`
