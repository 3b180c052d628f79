"""A Raven Wall player that works out the odds of each perch from what the room has heard."""

from random import Random

from voicehost.engine import Action, Bot, Choice, Level, Seat
from voicehost.games.common import number_of
from voicehost.games.ravens.wall import PERCHES, View, Wall, other

CARE = {"gentle": 0.0, "normal": 0.6, "sharp": 1.0}  # how often it thinks before it chooses
WORTH_A_KNOCK = 0.6


def exposure(wall: Wall, owner: Seat) -> dict[int, int]:
    """For each of a seat's perches, how many ravens that seat has hidden while holding it."""
    chances = dict.fromkeys(PERCHES, 0)
    for move in wall.moves:
        if move.kind == "pull":
            chances[move.perch] = 0
        elif move.kind == "hide" and move.seat == owner:
            chances = {perch: count + 1 for perch, count in chances.items()}
    return {perch: chances[perch] for perch in wall.sides[owner - 1]}


def odds(wall: Wall, owner: Seat) -> dict[int, float]:
    """About how likely each of a seat's perches is to hold a raven."""
    chances = exposure(wall, owner)
    share = wall.perched[owner - 1] / max(1, sum(chances.values()))
    return {perch: min(1.0, count * share) for perch, count in chances.items()}


class RavenBot(Bot[View]):
    def __init__(self, seat: Seat, level: Level) -> None:
        self._seat = seat
        self._care = CARE[level]

    def choose(self, view: View, choice: Choice, rng: Random) -> Action:
        wall = view.wall
        # Hiding by any rule would let a watchful opponent learn the rule.
        if wall.phase not in ("pull", "choose") or rng.random() >= self._care:
            return rng.choice(choice.actions)
        chances = odds(wall, other(self._seat))
        best = max(chances.values(), default=0.0)
        if wall.phase == "pull":
            return rng.choice([a for a in choice.actions if chances[number_of(a)] == best])
        return Action("knock" if self._should_knock(wall, best) else "hide")

    def _should_knock(self, wall: Wall, best: float) -> bool:
        seat = self._seat
        if wall.pile == 1:  # hiding the last raven ends the game
            return wall.score(seat) < wall.score(other(seat))
        if not wall.sides[seat - 1]:  # a raven would go straight to the merlon
            return False
        return best >= WORTH_A_KNOCK
