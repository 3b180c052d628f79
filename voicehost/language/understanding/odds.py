"""From likenesses to chances."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.language.chances import Chances
from voicehost.language.vocabulary import Meaning

CLEARLY_TALK = 0.5
SURE, LIKELY = 0.99, 0.7
TALK, PUZZLING = Chances(), Chances(unclear=1.0)


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    score: float
    mentions: int  # how strongly the sentence's own words point to it
    doubtful: bool = False

    @property
    def favoured(self) -> float:
        return self.score * (1 if self.meaning.command else 1.2) + 0.05 * self.mentions


def chances_of(candidates: Sequence[Candidate], talk: float, addressed: bool) -> Chances:
    ranked = sorted(candidates, key=lambda each: each.favoured, reverse=True)
    best, second, *_ = [*(each.favoured for each in ranked), 0.0, 0.0]
    if not ranked or best - 0.75 * max(talk, 0) < 0.05:
        return PUZZLING if addressed and talk < CLEARLY_TALK else TALK
    chance = 1 / (1 + math.exp(0.3 - 10 * max(best - 0.75 * max(second, talk, 0), 0.05)))
    if ranked[0].doubtful or best < talk:
        chance = min(chance, LIKELY)
    return Chances({ranked[0].meaning: chance}, unclear=(1 - chance) / 2)
