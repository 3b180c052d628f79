"""A race over a row of boards: whose turn it is, who moves on, who leads and who wins."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from voicehost.engine import (
    Action,
    Aim,
    Audience,
    Bot,
    Call,
    Choice,
    Event,
    Game,
    Level,
    Over,
    Race,
    Seat,
    Setup,
    Step,
    Word,
)
from voicehost.games.adventure.board import AnyBoard
from voicehost.games.common import names, put, tell

STEPS_BEFORE_A_LEAD = 4  # being ahead is no news before this


class JourneyState(NamedTuple):
    """A journey's state. With each board's secrets taken out, it is also its view."""

    mover: Seat
    stages: tuple[int, ...]  # which board each seat is on
    boards: tuple[Any, ...]  # each board's state
    turns: int = 0
    leader: Seat | None = None  # as last announced
    winners: tuple[Seat, ...] = ()

    @property
    def stage(self) -> int:
        """The board of the turn in play."""
        return self.stages[self.mover - 1]


class Journey(Game[JourneyState, JourneyState]):
    table_sizes = range(2, 5)
    board_types: ClassVar[tuple[type[AnyBoard], ...]]

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        route = self.route()
        self.boards = tuple(board(setup, last=board is route[-1]) for board in route)
        self._seats = range(1, setup.seats + 1)

    def route(self) -> tuple[type[AnyBoard], ...]:
        return self.board_types

    def start(self) -> tuple[JourneyState, Sequence[Event]]:
        events: list[Event] = []
        if self.name != self.boards[0].name:
            route = tuple(Word(board.name) for board in self.boards)
            events += [tell("adventure-route", boards=route), tell(f"{self.boards[0].name}-intro")]
        events += self.boards[0].opening()
        boards = tuple(board.lay_out() for board in self.boards)
        state = JourneyState(self.setup.first, (0,) * self.setup.seats, boards)
        for seat in self._in_turn(state.mover):
            state = _with(state, 0, self.boards[0].enter(state.boards[0], seat, events))
        return self._settle(self._begin_turn(state, events), events), events

    def step(self, state: JourneyState) -> Step:
        if state.winners:
            return Over(state.winners)
        stage = state.stage
        return self.boards[stage].step(state.boards[stage], state.mover)

    def apply(self, state: JourneyState, action: Action) -> tuple[JourneyState, Sequence[Event]]:
        events: list[Event] = []
        stage = state.stage
        board = self.boards[stage].apply(state.boards[stage], state.mover, action, events)
        return self._settle(_with(state, stage, board), events), events

    def turns(self, state: JourneyState) -> int:
        return state.turns

    def view(self, state: JourneyState, audience: Audience) -> JourneyState:
        pairs = zip(self.boards, state.boards, strict=True)
        return state._replace(boards=tuple(board.view(each, audience) for board, each in pairs))

    def position(self, view: JourneyState, seat: Seat) -> Sequence[Event]:
        stage = view.stages[seat - 1]
        events = list(self.boards[stage].position(view.boards[stage], seat))
        if later := tuple(Word(board.name) for board in self.boards[stage + 1 :]):
            events.append(tell("adventure-still-to-cross", boards=later))
        others = [each for each in self._ranked(view) if each != seat]
        return [*events, *(self._standing(view, each) for each in others)]

    def standings(self, view: JourneyState) -> Sequence[Event]:
        leaders = self._leaders(view)
        events = [self._standing(view, seat) for seat in self._ranked(view)]
        if len(events) == 1:
            return events
        kind = "adventure-leads" if len(leaders) == 1 else "adventure-level"
        return [tell(kind, who=names(leaders)), *events]

    def bot(self, seat: Seat, level: Level) -> "JourneyBot":
        return JourneyBot([board.bot(seat, level) for board in self.boards])

    def _in_turn(self, first: Seat) -> list[Seat]:
        return [*self._seats[first - 1 :], *self._seats[: first - 1]]

    def _begin_turn(self, state: JourneyState, events: list[Event]) -> JourneyState:
        stage = state.stage
        board = self.boards[stage].begin_turn(state.boards[stage], state.mover, events)
        return _with(state, stage, board)

    def _settle(self, state: JourneyState, events: list[Event]) -> JourneyState:
        """Ends turns until one waits for something. A turn can be over as soon as it begins."""
        while state.boards[stage := state.stage].phase == "rest":
            board, laid = self.boards[stage], state.boards[stage]
            here = [seat for seat in self._seats if state.stages[seat - 1] == stage]
            arrived = tuple(seat for seat in here if not board.to_go(laid, seat))
            mover = state.mover % self.setup.seats + 1
            state = state._replace(turns=state.turns + 1, mover=mover)
            if arrived:
                events.append(tell(f"{board.name}-arrived", who=names(arrived)))
                if board.last:
                    return self._finish(state, arrived, events)
                state = self._move_on(state, stage + 1, arrived, events)
            elif mover == self.setup.first and self.setup.seats > 1:
                state = self._note_leader(state, events)
            if state.stage != stage:
                events.append(tell(f"{self.boards[state.stage].name}-meanwhile"))
            state = self._begin_turn(state, events)
        return state

    def _move_on(
        self, state: JourneyState, stage: int, seats: tuple[Seat, ...], events: list[Event]
    ) -> JourneyState:
        board = self.boards[stage]
        events.append(tell("adventure-onward", who=names(seats), board=Word(board.name)))
        if max(state.stages) < stage:
            events += [tell(f"{board.name}-intro"), *board.opening()]
        for seat in seats:
            state = _with(state, stage, board.enter(state.boards[stage], seat, events))
            state = state._replace(stages=put(state.stages, seat, stage))
        return state

    def _finish(
        self, state: JourneyState, winners: tuple[Seat, ...], events: list[Event]
    ) -> JourneyState:
        events += [self._standing(state, s) for s in self._ranked(state) if s not in winners]
        if self.setup.seats == 1:
            events.append(tell("adventure-solo-count", turns=state.turns))
        return state._replace(winners=winners)

    def _note_leader(self, state: JourneyState, events: list[Event]) -> JourneyState:
        leaders = self._leaders(state)
        if len(leaders) > 1 or leaders[0] == state.leader:
            return state
        if not any(state.stages) and max(state.boards[0].squares) < STEPS_BEFORE_A_LEAD:
            return state
        events.append(tell("adventure-new-leader", leaders[0]))
        return state._replace(leader=leaders[0])

    def _lag(self, state: JourneyState, seat: Seat) -> tuple[int, int]:
        """The boards still to enter, and the steps left on this one."""
        stage = state.stages[seat - 1]
        return len(self.boards) - stage - 1, self.boards[stage].to_go(state.boards[stage], seat)

    def _ranked(self, state: JourneyState) -> list[Seat]:
        return sorted(self._seats, key=lambda seat: self._lag(state, seat))

    def _leaders(self, state: JourneyState) -> list[Seat]:
        lags = [self._lag(state, seat) for seat in self._seats]
        return [seat for seat in self._seats if lags[seat - 1] == min(lags)]

    def _standing(self, state: JourneyState, seat: Seat) -> Event:
        _, left = self._lag(state, seat)
        if len(self.boards) == 1:
            return tell("adventure-standing", seat, left=left)
        board = Word(self.boards[state.stages[seat - 1]].name)
        return tell("adventure-standing-on", seat, left=left, board=board)


def _with(state: JourneyState, stage: int, board: Any) -> JourneyState:
    boards = (*state.boards[:stage], board, *state.boards[stage + 1 :])
    return JourneyState(state.mover, state.stages, boards, state.turns, state.leader, state.winners)


class JourneyBot(Bot[JourneyState]):
    """Hands each decision to the bot for the board in play."""

    def __init__(self, bots: Sequence[Bot[Any]]) -> None:
        self._bots = bots

    def choose(self, view: JourneyState, choice: Choice, rng: Random) -> Action:
        return self._bots[view.stage].choose(view.boards[view.stage], choice, rng)

    def call(self, view: JourneyState, race: Race, rng: Random) -> Call | None:
        return self._bots[view.stage].call(view.boards[view.stage], race, rng)

    def release(self, view: JourneyState, aim: Aim, rng: Random) -> int | None:
        return self._bots[view.stage].release(view.boards[view.stage], aim, rng)
