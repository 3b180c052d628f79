"""How like each meaning's examples a sentence is, by sentence embeddings."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicehost.language.understanding.examples import Examples
from voicehost.language.understanding.sentence import Sentence

Vectors: TypeAlias = NDArray[np.float32]

_NEAREST = np.array([0.5, 0.3, 0.2], np.float32)  # the weights of a meaning's nearest examples
_OTHER_POLARITY = 0.08  # embeddings hardly notice a "not", so it costs this much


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
            key: np.array([rows[shape] for shape in examples.of(key)], int)
            for key in examples.texts
        }
        self._negated = np.zeros(len(rows), bool)
        for key, where in self._rows.items():
            self._negated[where] = [bool(each.negations) for each in examples.of(key).values()]

    def cosines(self, vector: Vectors, sentence: Sentence) -> Vectors:
        differs = self._negated != bool(sentence.negations)
        return np.asarray(self._vectors @ vector - _OTHER_POLARITY * differs, np.float32)

    def score(self, cosines: Vectors, keys: Sequence[str]) -> float:
        """The likeness to the examples under any of these keys."""
        rows = np.unique(np.concatenate([self._rows[key] for key in keys]))
        nearest = np.sort(cosines[rows])[::-1][: len(_NEAREST)]
        weights = _NEAREST[: len(nearest)]
        return float(nearest @ weights / weights.sum())
