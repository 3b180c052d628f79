"""How like each meaning's examples a sentence is, by sentence embeddings."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicehost.language.understanding.examples import TALK_EXAMPLES, Examples
from voicehost.language.understanding.sentence import Sentence

Vectors: TypeAlias = NDArray[np.float32]

_NEAREST = np.array([0.5, 0.3, 0.2], np.float32)  # the weights of a meaning's nearest examples
_CENTRAL = 0.4  # the weight of the centre of all its examples
_OTHER_POLARITY = 0.1  # embeddings hardly notice a "not", so it costs this much


class SentenceModel(Protocol):
    """Gives unit vectors, or None while it is out of order."""

    def embed(self, text: str) -> Vectors | None:
        """For what a player said, which must not be kept."""

    def embed_examples(self, texts: Sequence[str]) -> Vectors | None: ...


class Likeness:
    def __init__(self, examples: Examples, vectors: Vectors) -> None:
        rows = {shape: row for row, shape in enumerate(examples.shapes)}
        self._vectors = vectors
        self._rows = {
            key: np.array([rows[shape] for shape in examples.of(key)]) for key in examples.texts
        }
        self._negated = np.zeros(len(rows), bool)
        self._spread: dict[str, float] = {}  # the length of the examples' mean
        for key, where in self._rows.items():
            self._negated[where] = [bool(each.negations) for each in examples.of(key).values()]
            self._spread[key] = float(np.linalg.norm(vectors[where].mean(axis=0)))

    def of(self, vector: Vectors, sentence: Sentence) -> Callable[[str], float]:
        """Gives the sentence's likeness to the examples under a key."""
        cosines = self._vectors @ vector
        fair = cosines - _OTHER_POLARITY * (self._negated != bool(sentence.negations))

        def score(key: str) -> float:
            rows = self._rows[key]
            nearest = np.sort(fair[rows])[::-1][: len(_NEAREST)]
            near = float(np.average(nearest, weights=_NEAREST[: len(nearest)]))
            if key == TALK_EXAMPLES:  # which is about anything, and so has no centre
                return near
            central = float(cosines[rows].mean()) / self._spread[key]
            return (1 - _CENTRAL) * near + _CENTRAL * central

        return score
