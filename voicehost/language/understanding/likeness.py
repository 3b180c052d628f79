"""How like each meaning's examples a sentence is, by sentence embeddings."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicehost.language.understanding.examples import Examples
from voicehost.language.understanding.sentence import Sentence

Vectors: TypeAlias = NDArray[np.float32]

_NEIGHBOURS = 100  # examples that have a say
_SHARPNESS = 2.0  # how quickly an example's say falls with its distance
_SMOOTHING = 0.3  # how far any one example is distrusted
# Embeddings hardly notice small words such as "not", "my" and "who", so these count apart.
_SAME_WORDS = 0.2  # the share of likeness that comes from words in common
_OTHER_KIND = 0.1  # the likeness lost where only one sentence is negated, or only one a question


class SentenceModel(Protocol):
    """Gives unit vectors, or None while it is out of order."""

    def embed(self, text: str) -> Vectors | None:
        """For what a player said, which must not be kept."""

    def embed_examples(self, texts: Sequence[str]) -> Vectors | None: ...


class Likeness:
    """Kernel ridge regression, fitted afresh to the open meanings' examples nearest a sentence.

    Unlike a vote of the nearest, it discounts what two meanings' examples have in common.
    """

    def __init__(self, examples: Examples, vectors: Vectors) -> None:
        rows = {shape: row for row, shape in enumerate(examples.shapes)}
        self._vectors = vectors
        self._rows = {key: [rows[shape] for shape in examples.of(key)] for key in examples.texts}
        self._sentences = {
            rows[shape]: each for key in examples.texts for shape, each in examples.of(key).items()
        }

    def scores(
        self, sentence: Sentence, vector: Vectors, groups: Sequence[Sequence[str]]
    ) -> list[float]:
        """For each group of keys, from about 0 to 1: how like its examples the sentence is."""
        members = np.zeros((len(self._vectors), len(groups)), bool)
        for group, keys in enumerate(groups):
            for key in keys:
                members[self._rows[key], group] = True
        (rows,) = np.nonzero(members.any(axis=1))
        rows = rows[np.argsort(-(self._vectors @ vector)[rows], kind="stable")[:_NEIGHBOURS]]
        vectors = np.vstack([vector, self._vectors[rows]])
        sentences = [sentence, *(self._sentences[row] for row in rows.tolist())]
        likeness = (1 - _SAME_WORDS) * vectors @ vectors.T + _SAME_WORDS * _overlaps(sentences)
        for kind in ([s.is_negative for s in sentences], [s.is_question for s in sentences]):
            likeness -= _OTHER_KIND * np.not_equal.outer(kind, kind)
        kernel = np.exp(_SHARPNESS * (likeness - 1))
        say = np.linalg.solve(kernel[1:, 1:] + _SMOOTHING * np.eye(len(rows)), kernel[0, 1:])
        return [float(score) for score in say @ members[rows]]


def _overlaps(sentences: Sequence[Sentence]) -> Vectors:
    """The cosine between each two sentences' sets of words."""
    columns: dict[str, int] = {}
    places = [[columns.setdefault(w, len(columns)) for w in s.shape.split()] for s in sentences]
    has = np.zeros((len(sentences), len(columns)), np.float32)
    for row, words in zip(has, places, strict=True):
        row[words] = len(set(words)) ** -0.5
    return has @ has.T
