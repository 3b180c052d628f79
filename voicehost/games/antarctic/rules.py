"""The rules of a turn in the Antarctic."""

from collections.abc import Sequence

from voicehost.engine import (
    ROOM,
    Action,
    Audience,
    Chance,
    Choice,
    Event,
    Facts,
    Level,
    Option,
    Seat,
    Setup,
    Step,
    Who,
    Word,
    number,
)
from voicehost.errors import UserError
from voicehost.games.adventure.board import Board
from voicehost.games.antarctic.bot import AntarcticBot
from voicehost.games.antarctic.ice import Ice, Sighting, free_floes, wanted
from voicehost.games.common import names, number_of, put, tell

FACE_UP = Option("face-up", "0", tuple(map(str, range(10))), for_little="4", on_off=("4", "0"))
PICTURES = ("whale", "seal", "ship", "bell", "sledge", "dog", "fish", "bird", "snow", "plane")
FLOES_TOLD_AHEAD = 3


class AntarcticBoard(Board[Ice]):
    name = "antarctic"

    def __init__(self, setup: Setup, last: bool) -> None:
        super().__init__(setup, last)
        self._floes = number(setup.house, "antarctic.floes")
        self._pictures = PICTURES[: number(setup.house, "antarctic.pictures")]
        self._places = range(1, len(self._pictures) + 1)
        self._face_down = len(self._pictures) - int(setup.options[FACE_UP.key])
        if self._face_down < 1:
            raise UserError(
                f"The option {FACE_UP.key} must be less than the house value "
                f"antarctic.pictures, which is {len(self._pictures)}."
            )

    def lay_out(self) -> Ice:
        return Ice((0,) * self.setup.seats)

    def goal(self, seat: Seat) -> int:
        return self._floes + 1

    def opening(self) -> Sequence[Event]:
        return [tell("antarctic-layout", goal=self._floes + 1, cards=self._face_down)]

    def begin_turn(self, state: Ice, mover: Seat, events: list[Event]) -> Ice:
        if not state.cards:
            return state._replace(phase="shuffle")
        state = state._replace(penguin=state.squares[mover - 1], turn_of=mover)
        return self._look_ahead(state, mover, events)

    def step(self, state: Ice, mover: Seat) -> Step:
        if state.phase == "shuffle":
            return self._shuffle(state)
        facts: Facts = {}
        if state.phase != "gift":
            gain = state.penguin - state.squares[mover - 1]
            facts = {"picture": Word(wanted(state)), "gain": gain}
        if state.phase == "dare":
            return Choice("antarctic-dare", mover, (Action("stay"), Action("dare")), facts)
        showing = {card.place for card in state.face_up + state.turned}
        actions = tuple(Action("card", place) for place in self._places if place not in showing)
        refusals = tuple(
            (Action("card", place), tell("antarctic-already-up", place=place))
            for place in sorted(showing)
        )
        kind = f"antarctic-{state.phase}"
        return Choice(kind, mover, actions, facts, final=True, refusals=refusals)

    def apply(self, state: Ice, mover: Seat, action: Action, events: list[Event]) -> Ice:
        if state.phase == "shuffle":
            return self._lay_down(state, mover, action, events)
        if action.kind == "dare":
            return state._replace(phase="card")
        if action.kind == "stay":
            return self._join_penguin(state, mover, events)
        card = Sighting(number_of(action), state.cards[number_of(action) - 1])
        facts: Facts = {
            "who": Who(mover),
            "place": card.place,
            "picture": Word(card.picture),
            "sound": card.picture,
        }
        if state.phase == "gift":
            events.append(Event("antarctic-gave", ROOM, facts, reveals=True))
            return state._replace(face_up=(*state.face_up, card), phase="rest")
        found = card.picture == wanted(state)
        facts = {**facts, "wanted": Word(wanted(state)), "found": "yes" if found else "no"}
        events.append(Event("antarctic-turned", ROOM, facts, reveals=True, fleeting=True))
        state = state._replace(heard=(*state.heard, card))
        if not found:
            kind = "antarctic-slipped" if state.turned else "antarctic-missed"
            events.append(tell(kind, mover, left=self.to_go(state, mover)))
            return state._replace(turned=(), phase="rest")
        events.append(tell("antarctic-matched", mover))
        state = self._hop(state, events)._replace(turned=(*state.turned, card))
        return self._look_ahead(state, mover, events)

    def view(self, state: Ice, audience: Audience) -> Ice:
        if audience == ROOM:
            return state._replace(cards=(), turned=(), heard=())
        return state._replace(cards=())

    def position(self, view: Ice, seat: Seat) -> Sequence[Event]:
        square = view.squares[seat - 1]
        events = [tell("antarctic-at", seat, square=square, left=self.to_go(view, seat))]
        if view.phase in ("card", "dare") and view.turn_of == seat and view.penguin > square:
            events.append(tell("antarctic-penguin-at", square=view.penguin))
            square = view.penguin
        if ahead := free_floes(view, square)[:FLOES_TOLD_AHEAD]:
            pictures = tuple(Word(view.floes[floe - 1]) for floe in ahead)
            events.append(tell("antarctic-ahead", pictures=pictures))
        if view.face_up:
            events.append(_face_up(view))
        return events

    def bot(self, seat: Seat, level: Level) -> AntarcticBot:
        return AntarcticBot(seat, level)

    def _shuffle(self, state: Ice) -> Chance:
        """Deals the floes, then the cards. Floes use up every picture before one comes again."""
        if len(state.floes) < self._floes:
            dealt = len(state.floes) % len(self._pictures)
            kind, used = "floe", state.floes[-max(dealt, 1) :]
        else:
            kind, used = "place", state.cards
        outcomes = tuple(Action(kind, picture) for picture in self._pictures if picture not in used)
        return Chance("antarctic-shuffle", outcomes)

    def _lay_down(self, state: Ice, mover: Seat, action: Action, events: list[Event]) -> Ice:
        if action.kind == "floe":
            return state._replace(floes=(*state.floes, str(action.value)))
        state = state._replace(cards=(*state.cards, str(action.value)))
        if len(state.cards) < len(self._pictures):
            return state
        # The last places lie face up, so that the hidden cards still count from one.
        cards = tuple(map(Sighting, self._places, state.cards))
        state = state._replace(face_up=cards[self._face_down :])
        if state.face_up:
            events.append(_face_up(state))
        return self.begin_turn(state, mover, events)

    def _hop(self, state: Ice, events: list[Event]) -> Ice:
        floe = free_floes(state, state.penguin)[0]
        if floe > state.penguin + 1:
            jumped = [s for s in self.seats if state.penguin < state.squares[s - 1] < floe]
            events.append(tell("antarctic-jumped", who=names(jumped)))
        return state._replace(penguin=floe)

    def _look_ahead(self, state: Ice, mover: Seat, events: list[Event]) -> Ice:
        """Steps onto any floes with a face-up picture, and works out what the mover faces next."""
        face_up = {card.picture for card in state.face_up}
        passed = 0
        while free_floes(state, state.penguin) and wanted(state) in face_up:
            state = self._hop(state, events)
            passed += 1
        if passed:
            events.append(tell("antarctic-free-floes", mover, floes=passed))
        if not free_floes(state, state.penguin):
            return self._enter_igloo(state, mover)
        if not state.turned:
            return state._replace(squares=put(state.squares, mover, state.penguin), phase="card")
        if any(card.picture == wanted(state) for card in state.turned):
            events.append(tell("antarctic-picture-again", picture=Word(wanted(state))))
            return self._join_penguin(state, mover, events)
        return state._replace(phase="dare")

    def _join_penguin(self, state: Ice, mover: Seat, events: list[Event]) -> Ice:
        state = state._replace(squares=put(state.squares, mover, state.penguin))
        left = self.to_go(state, mover)
        events.append(tell("antarctic-stayed", mover, square=state.penguin, left=left))
        return state._replace(turned=(), phase="rest")

    def _enter_igloo(self, state: Ice, mover: Seat) -> Ice:
        state = state._replace(squares=put(state.squares, mover, self.goal(mover)), turned=())
        others_follow = not self.last and any(self.to_go(state, seat) for seat in self.seats)
        can_give = others_follow and len(state.face_up) < len(self._pictures)
        return state._replace(phase="gift" if can_give else "rest")


def _face_up(state: Ice) -> Event:
    return tell("antarctic-face-up", pictures=tuple(Word(card.picture) for card in state.face_up))
