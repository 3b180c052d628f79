"""From evidence to chances, by one small network that weighs every meaning alike."""

from collections.abc import Mapping

import numpy as np

from voicehost.language.chances import Chances
from voicehost.language.understanding.evidence import Evidence
from voicehost.language.understanding.likeness import Vectors
from voicehost.language.understanding.stances import Stance, softmax

_A_GUESS = 0.7  # that "the second" of perches six to ten is seven
_NEGLIGIBLE = 0.005


def scales_name(by_likeness: bool) -> str:
    return "scales" if by_likeness else "scales_without_likeness"


def chances_of(evidence: Evidence, arrays: Mapping[str, Vectors]) -> Chances:
    """Talk has the score 0, and the chances are the softmax of all scores."""
    name = scales_name(evidence.by_likeness)
    hidden = np.tanh(
        evidence.rows @ arrays[f"{name}.hidden.weight"].T + arrays[f"{name}.hidden.bias"]
    )
    scores = np.hstack([hidden, evidence.rows]) @ arrays[f"{name}.out.weight"][0]
    *shares, unclear, _ = softmax(np.append(scores, 0)).tolist()
    meanings = {}
    for meaning, share in zip(evidence.meanings, shares, strict=True):
        chance = share * (_A_GUESS if meaning in evidence.guessed else 1)
        # However like its examples the sentence is, nobody wants what they have just refused.
        if not meaning.command and (stance := evidence.stances.get(meaning)) is not None:
            chance *= 1 - float(stance[Stance.REFUSED] + stance[Stance.TAKEN_BACK])
        if meaning in evidence.no_examples:
            named = evidence.stances.get(meaning)
            chance = 0 if named is None else min(chance, float(named[Stance.CHOSEN]))
        unclear += share - chance
        if chance > _NEGLIGIBLE:
            meanings[meaning] = chance
    refused = {
        meaning: float(stance[Stance.REFUSED])
        for meaning, stance in evidence.stances.items()
        if not meaning.command and stance[Stance.REFUSED] > _NEGLIGIBLE
    }
    return Chances(meanings, unclear, refused)
