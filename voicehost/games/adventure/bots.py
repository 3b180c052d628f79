"""Adventurers with human limits: they react late, forget cards and miss shots."""

from random import Random
from typing import Any, NamedTuple, TypeVar

from voicehost.engine import Action, Aim, Bot, Call, Choice, Level, Race, Seat
from voicehost.games.adventure.antarctic import Ice, wanted
from voicehost.games.adventure.board import AnyBoard
from voicehost.games.adventure.jungle import Oracle
from voicehost.games.adventure.volcanoes import STRENGTHS, Slopes

View = TypeVar("View")
QUICKEST_MS = 350


class Skill(NamedTuple):
    reaction_ms: int  # the usual time to call a colour
    slips: float  # how often it calls wrongly, or mixes up a card that it knows
    memory: int  # how many of the latest cards it remembers
    wobble_ms: int  # the standard deviation of its catapult timing
    wobble_steps: float  # the same for its strength, in calm mode


SKILLS: dict[Level, Skill] = {
    "gentle": Skill(reaction_ms=1900, slips=0.15, memory=4, wobble_ms=260, wobble_steps=2.0),
    "normal": Skill(reaction_ms=1150, slips=0.08, memory=9, wobble_ms=140, wobble_steps=1.1),
    "sharp": Skill(reaction_ms=750, slips=0.03, memory=20, wobble_ms=70, wobble_steps=0.4),
}


class Adventurer(Bot[View]):
    """Chooses at random, which is all that a board without real decisions needs."""

    def __init__(self, seat: Seat, level: Level) -> None:
        self.seat = seat
        self.skill = SKILLS[level]

    def choose(self, view: View, choice: Choice, rng: Random) -> Action:
        return rng.choice(choice.actions)


class JungleBot(Adventurer[Oracle]):
    def call(self, view: Oracle, race: Race, rng: Random) -> Call | None:
        ms = max(QUICKEST_MS, round(self.skill.reaction_ms * rng.lognormvariate(0, 0.25)))
        if rng.random() < self.skill.slips:
            return Call(self.seat, rng.choice(race.words), min(ms, race.window_ms))
        if race.winning is None or ms > race.window_ms:
            return None
        return Call(self.seat, race.winning, ms)


class AntarcticBot(Adventurer[Ice]):
    def choose(self, view: Ice, choice: Choice, rng: Random) -> Action:
        if view.phase == "gift":
            return rng.choice(choice.actions)
        known = dict(view.heard[-self.skill.memory :])
        picture = wanted(view)
        if view.phase == "dare":
            return Action("dare" if picture in known.values() else "stay")
        remembered = [Action("card", place) for place in known if known[place] == picture]
        untried = [action for action in choice.actions if action.value not in known]
        if rng.random() < self.skill.slips:
            return rng.choice(choice.actions)
        return rng.choice(remembered or untried)


class VolcanoBot(Adventurer[Slopes]):
    def choose(self, view: Slopes, choice: Choice, rng: Random) -> Action:
        if view.phase == "offer":
            return Action("play")
        ideal = view.crater.distance - view.crater.wind
        strength = round(rng.gauss(ideal, self.skill.wobble_steps))
        return Action("strength", min(max(strength, 1), len(STRENGTHS)))

    def release(self, view: Slopes, aim: Aim, rng: Random) -> int:
        return round(rng.gauss(0, self.skill.wobble_ms))


_BOTS: dict[str, type[Adventurer[Any]]] = {
    "jungle": JungleBot,
    "antarctic": AntarcticBot,
    "volcanoes": VolcanoBot,
}


def board_bot(board: AnyBoard, seat: Seat, level: Level) -> Bot[Any]:
    return _BOTS.get(board.name, Adventurer)(seat, level)
