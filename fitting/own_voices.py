"""Fits how far a player's own confirmed words may sway the first ear."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import msgspec
import numpy as np

from fitting.cases import Case
from voicehost.speech.recognition.recogniser import Imprint
from voicehost.speech.recognition.whisper.ear import Ear

MISTAKEN = 0.5  # how often a child is supposed to agree to a wrong "did you say ...?"
MOST_LIFT = 3.0  # log odds, so that no examples can overturn a clear word


def swayed(ear: Ear, pull: float, unlike: float) -> Ear:
    return replace(ear, schooling=msgspec.structs.replace(ear.schooling, pull=pull, unlike=unlike))


def fit_sway(cases: Sequence[Case]) -> tuple[float, float]:
    """Plays each child's digits in turn, and takes the values that surprise the ear least."""
    children = defaultdict(list)
    for case in cases:
        if case.look.trial.group == "children" and case.is_for_the_ears:
            children[case.look.trial.speaker].append((case, case.pattern("tiny")))

    def surprise(sway: tuple[float, float]) -> float:
        random, total = np.random.default_rng(0), 0.0
        for own in children.values():
            ear, examples = swayed(own[0][0].ears["tiny"], *sway), []
            for case, pattern in own:
                chances, said = ear.chances(pattern, examples), case.look.trial.answer
                total -= math.log(chances[said] + 0.01)
                offered = max(chances.keys() & case.look.vocabulary.phrases, key=chances.get)
                if offered == said or random.random() < MISTAKEN:
                    examples.append(Imprint(offered, pattern))
        return total

    lifts = product(np.linspace(1, MOST_LIFT, 4).tolist(), (0.3, 0.5, 0.7))
    return min(((round(lift / (1 - unlike), 2), unlike) for lift, unlike in lifts), key=surprise)
