"""Acorns: take one or two from the heap. Whoever takes the last one wins."""

from typing import ClassVar, NamedTuple

from voicehost.engine import CALM, Action, Bot, Choice, Game, Limits, Option, Over, number
from voicehost.games.common import tell

GREEDY = Option("greedy", "no")


class Heap(NamedTuple):
    acorns: int
    mover: int
    turns: int = 0


class Squirrel(Bot):
    def choose(self, view, choice, rng):
        return rng.choice(choice.actions)


class Acorns(Game):
    name = "acorns"
    table_sizes = range(2, 3)
    starter = "youngest"
    options = (GREEDY, CALM)
    house_limits: ClassVar = {"acorns.heap": Limits(7, 3, 20)}

    def start(self):
        heap = Heap(number(self.setup.house, "acorns.heap"), self.setup.first)
        return heap, self.standings(heap)

    def step(self, state):
        if not state.acorns:
            return Over((3 - state.mover,))
        most = min(state.acorns, 3 if self.setup.options[GREEDY.key] == "yes" else 2)
        takes = tuple(Action("take", count) for count in range(1, most + 1))
        return Choice("acorns-take", state.mover, takes)

    def apply(self, state, action):
        heap = Heap(state.acorns - action.value, 3 - state.mover, state.turns + 1)
        return heap, [tell("acorns-taken", state.mover, count=action.value)]

    def turns(self, state):
        return state.turns

    def view(self, state, audience):
        return state

    def position(self, view, seat):
        return self.standings(view)

    def standings(self, view):
        return [tell("acorns-left", count=view.acorns)]

    def bot(self, seat, level):
        return Squirrel()


GAME = Acorns
