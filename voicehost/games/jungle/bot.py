"""A Jungle player that reacts late, and now and then calls wrongly."""

from random import Random

from voicehost.engine import Call, Race
from voicehost.games.adventure.skills import Adventurer
from voicehost.games.jungle.oracle import Oracle

QUICKEST_MS = 350


class JungleBot(Adventurer[Oracle]):
    def call(self, view: Oracle, race: Race, rng: Random) -> Call | None:
        ms = max(QUICKEST_MS, round(self.skill.reaction_ms * rng.lognormvariate(0, 0.25)))
        if rng.random() < self.skill.slips:
            return Call(self.seat, rng.choice(race.words), min(ms, race.window_ms))
        if race.winning is None or ms > race.window_ms:
            return None
        return Call(self.seat, race.winning, ms)
