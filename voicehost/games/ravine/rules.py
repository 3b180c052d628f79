"""The rules of a turn in the Ravine."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from voicehost.engine import Action, Event, Option, Seat, Setup, Step, number, numbers
from voicehost.games.adventure.board import Board
from voicehost.games.common import Die, names, number_of, put, tell

GUARDIAN = Option("guardian", "yes")


class Bridge(NamedTuple):
    squares: tuple[int, ...]
    broken: frozenset[int]
    guardian: int | None  # his plank
    facing: int = -1  # -1 towards the start, 1 towards the goal
    phase: Literal["turn", "again", "rest"] = "rest"


class RavineBoard(Board[Bridge]):
    name = "ravine"

    def __init__(self, setup: Setup, last: bool) -> None:
        super().__init__(setup, last)
        house = setup.house
        first = number(house, "ravine.squares-before") + 1
        self.planks = range(first, first + number(house, "ravine.planks"))
        self._goal = self.planks.stop + number(house, "ravine.squares-after")
        self._guarded = setup.options[GUARDIAN.key] == "yes"
        faces = [Action(c, n) for c in ("black", "green") for n in numbers(house, f"ravine.{c}")]
        self._longest_roll = max(map(number_of, faces))
        self._die = Die(self.name, setup, faces)
        self._rolls = {
            (seat, phase): self._die.roll(seat, phase)
            for seat in self.seats
            for phase in ("turn", "again")
        }

    def lay_out(self) -> Bridge:
        guardian = self.planks[-1] if self._guarded else None
        return Bridge((0,) * self.setup.seats, frozenset(self.planks), guardian)

    def goal(self, seat: Seat) -> int:
        return self._goal

    def opening(self) -> Sequence[Event]:
        layout = tell("ravine-layout", goal=self._goal, first=self.planks[0], last=self.planks[-1])
        return [layout, tell("ravine-guardian-waits")] if self._guarded else [layout]

    def begin_turn(self, state: Bridge, mover: Seat, events: list[Event]) -> Bridge:
        return state._replace(phase="turn")

    def step(self, state: Bridge, mover: Seat) -> Step:
        return self._rolls[mover, state.phase]

    def apply(self, state: Bridge, mover: Seat, action: Action, events: list[Event]) -> Bridge:
        face = self._die.face(action)
        dots = number_of(face)
        if face.kind == "green" and state.guardian is not None:
            events.append(tell("ravine-rolled-green", mover, dots=dots))
            return self._march(state, state.guardian, dots, events)
        events.append(tell("ravine-rolled", mover, dots=dots))
        square = min(state.squares[mover - 1] + dots, self._goal)
        if square == state.guardian:
            events.append(tell("ravine-blocked", mover, square=square))
            return state._replace(phase="again")
        if square in state.broken:
            events.append(tell("ravine-mended", mover, square=square))
            return state._replace(broken=state.broken - {square}, phase="rest")
        if square < self._goal:
            kind = "ravine-to-plank" if square in self.planks else "ravine-to-square"
            events.append(tell(kind, mover, square=square, left=self._goal - square))
        return state._replace(squares=put(state.squares, mover, square), phase="rest")

    def position(self, view: Bridge, seat: Seat) -> Sequence[Event]:
        square = view.squares[seat - 1]
        ground = "plank" if square in self.planks else "square" if square else "camp"
        events = [tell("ravine-at", seat, ground=ground, square=square, left=self._goal - square)]
        if square < self.planks[-1]:
            reach = range(square + 1, square + self._longest_roll + 1)
            broken = tuple(plank for plank in reach if plank in view.broken)
            events.append(tell("ravine-broken-ahead" if broken else "ravine-sound", planks=broken))
        if view.guardian is not None:
            facing = "goal" if view.facing > 0 else "start"
            events.append(tell("ravine-guardian-at", square=view.guardian, facing=facing))
        return events

    def _march(self, state: Bridge, plank: int, dots: int, events: list[Event]) -> Bridge:
        facing = state.facing
        for _ in range(dots):
            plank += facing
            if plank in (self.planks[0], self.planks[-1]):
                facing = -facing
        turned = facing != state.facing
        events.append(tell(f"ravine-guardian-{'turns' if turned else 'walks'}", square=plank))
        squares, before_bridge = state.squares, self.planks[0] - 1
        if plank in squares:
            thrown = names(seat for seat in self.seats if squares[seat - 1] == plank)
            squares = tuple(before_bridge if square == plank else square for square in squares)
            events += [
                tell("ravine-chant"),
                tell("ravine-thrown", who=thrown, square=before_bridge),
            ]
        return Bridge(squares, state.broken, plank, facing, "rest")
