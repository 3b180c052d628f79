"""One playing of a game: a seed, a setup and a list of actions. All else is replay."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from voicehost.engine.events import Audience, Event
from voicehost.engine.game import Game, Setup
from voicehost.engine.game_options import CALM
from voicehost.engine.steps import Action, Chance, Step, is_legal


class IllegalAction(ValueError):
    pass


@dataclass(frozen=True)
class Record:
    game: str
    seed: int
    setup: Setup
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True)
class Played:
    step: Step
    action: Action
    events: tuple[Event, ...]


def set_calm(calm: bool) -> Action:
    """The action that turns the clock off or on, which is legal at any time."""
    return Action(CALM.key, "yes" if calm else "no")


class Match:
    def __init__(
        self, rules: type[Game[Any, Any]], seed: int, setup: Setup, actions: Iterable[Action] = ()
    ) -> None:
        self.seed = seed
        self.setup = setup
        self.game = rules(setup)
        self.state, opening = self.game.start()
        self.opening = tuple(opening)
        self.step: Step = self.game.step(self.state)
        self.history: list[Played] = []
        self._draws = 0
        for action in actions:
            self.play(action)

    @property
    def record(self) -> Record:
        actions = tuple(played.action for played in self.history)
        return Record(self.game.name, self.seed, self.setup, actions)

    @property
    def turns(self) -> int:
        return self.game.turns(self.state)

    def view(self, audience: Audience) -> Any:
        return self.game.view(self.state, audience)

    def stream(self, purpose: str) -> Random:
        """Random numbers for one purpose at this point of the game, apart from the dice."""
        return Random(f"{self.seed}/{purpose}/{len(self.history)}")

    def draw(self, chance: Chance) -> Action:
        """The next outcome. It depends on the count of draws alone, so undo gives no new roll."""
        return Random(f"{self.seed}/dice/{self._draws}").choice(chance.outcomes)

    def play(self, action: Action) -> tuple[Event, ...]:
        events: Sequence[Event] = ()
        if action in (set_calm(True), set_calm(False)) and CALM in self.game.options:
            options = {**self.game.setup.options, CALM.key: str(action.value)}
            self.game = type(self.game)(replace(self.game.setup, options=options))
        elif is_legal(self.step, action):
            self._draws += isinstance(self.step, Chance) and action in self.step.outcomes
            self.state, events = self.game.apply(self.state, action)
        else:
            # The value stays out of the message: it may be a secret.
            raise IllegalAction(f"{action.kind} is not legal as action {len(self.history) + 1}")
        self.history.append(Played(self.step, action, tuple(events)))
        self.step = self.game.step(self.state)
        return tuple(events)

    def rewound(self, length: int) -> "Match":
        """This match as it stood after its first `length` actions."""
        return Match(type(self.game), self.seed, self.setup, self.record.actions[:length])
