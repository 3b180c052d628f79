"""A Jungle player that reacts late, and now and then calls wrongly."""

from random import Random

from voicehost.engine import Action, Call, Choice, Race
from voicehost.games.adventure.skills import Adventurer
from voicehost.games.jungle.oracle import Oracle
from voicehost.games.jungle.parade import most_often

QUICKEST_MS = 350
SLIPS_IN_A_PARADE = 3  # times as many as in a call


class JungleBot(Adventurer[Oracle]):
    def choose(self, view: Oracle, choice: Choice, rng: Random) -> Action:
        if view.phase == "spot" and rng.random() >= SLIPS_IN_A_PARADE * self.skill.slips:
            return Action("spot", most_often(view.parade))
        return super().choose(view, choice, rng)

    def call(self, view: Oracle, race: Race, rng: Random) -> Call | None:
        ms = max(QUICKEST_MS, round(self.skill.reaction_ms * rng.lognormvariate(0, 0.25)))
        if rng.random() < self.skill.slips:
            return Call(self.seat, rng.choice(race.words), min(ms, race.window_ms))
        if race.winning is None or ms > race.window_ms:
            return None
        return Call(self.seat, race.winning, ms)
