"""What one adventure's rules provide, so that a journey can cross it alone or among others."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from voicehost.engine import CALM, Action, Audience, Bot, Event, Level, Seat, Setup, Step
from voicehost.games.adventure.skills import Adventurer


class BoardState(Protocol):
    @property
    def squares(self) -> tuple[int, ...]:
        """Each seat's steps from the start: 0 before entering, and never past the goal."""

    @property
    def phase(self) -> str:
        """What the turn waits for. It is "rest" once the turn is over."""


State = TypeVar("State", bound=BoardState)


class Board(ABC, Generic[State]):
    """Rules for single turns. Methods return the new state, and append what to tell to `events`."""

    name: ClassVar[str]

    def __init__(self, setup: Setup, last: bool) -> None:
        self.setup = setup
        self.last = last  # whether arriving here ends the game
        self.seats = range(1, setup.seats + 1)
        self.calm = setup.options[CALM.key] == "yes"

    @abstractmethod
    def lay_out(self) -> State:
        """The board before anyone enters it."""

    @abstractmethod
    def goal(self, seat: Seat) -> int:
        """How many steps this seat must make."""

    def to_go(self, state: State, seat: Seat) -> int:
        return self.goal(seat) - state.squares[seat - 1]

    @abstractmethod
    def opening(self) -> Sequence[Event]:
        """Describes the board when the first adventurer reaches it."""

    def enter(self, state: State, seat: Seat, events: list[Event]) -> State:
        return state

    @abstractmethod
    def begin_turn(self, state: State, mover: Seat, events: list[Event]) -> State: ...

    @abstractmethod
    def step(self, state: State, mover: Seat) -> Step: ...

    @abstractmethod
    def apply(self, state: State, mover: Seat, action: Action, events: list[Event]) -> State: ...

    def bot(self, seat: Seat, level: Level) -> Bot[State]:
        return Adventurer(seat, level)

    def view(self, state: State, audience: Audience) -> State:
        """The state without what this audience may not know."""
        return state

    @abstractmethod
    def position(self, view: State, seat: Seat) -> Sequence[Event]:
        """Where a seat stands, and what lies just ahead."""


AnyBoard: TypeAlias = Board[Any]
