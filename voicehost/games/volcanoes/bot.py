"""A catapult player with an unsteady hand."""

from random import Random

from voicehost.engine import Action, Aim, Choice
from voicehost.games.adventure.skills import Adventurer
from voicehost.games.volcanoes.slopes import PUSHES, STRENGTHS, Slopes


class VolcanoBot(Adventurer[Slopes]):
    def choose(self, view: Slopes, choice: Choice, rng: Random) -> Action:
        if view.phase == "offer":
            return Action("play")
        if choice.actions == PUSHES:
            slips = rng.random() < self.skill.slips
            return rng.choice(PUSHES) if slips else PUSHES[view.crater.reach]
        ideal = view.crater.distance - view.crater.wind
        strength = round(rng.gauss(ideal, self.skill.wobble_steps))
        return Action("strength", min(max(strength, 1), len(STRENGTHS)))

    def release(self, view: Slopes, aim: Aim, rng: Random) -> int:
        return round(rng.gauss(0, self.skill.wobble_ms))
