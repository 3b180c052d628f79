"""What a sentence does with each answer that it names, by small recurrent networks.

`python -m fitting.sentences` fits them. They read each word's own learnt vector and the sentence
model's, and have learnt to do without the latter.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicehost.language.understanding.likeness import Vectors
from voicehost.language.understanding.mentions import Mention
from voicehost.language.understanding.sentence import Sentence

UNKNOWN_WORD = 0  # the id before those of the known words


class Mark(IntEnum):
    """What is said of each word, beside which word it is."""

    TARGET = 0  # it is part of the mention in question
    COMMAND = 1
    ANY_WORD = 2
    SAME_ANSWER = 3
    OTHER_ANSWER = 4
    AFTER_PAUSE = 5
    BEFORE_PAUSE = 6


class Stance(IntEnum):
    CHOSEN = 0  # "I'll have seven"
    REFUSED = 1  # "anywhere but seven"
    TAKEN_BACK = 2  # "seven, never mind"
    REPORTED = 3  # "I rolled a seven"
    ASKED = 4  # "what is under seven"
    TALK = 5  # "bedtime is at seven"


class Stances(NamedTuple):
    for_the_host: float  # log odds, for the sentence as a whole
    of_mentions: Vectors  # a row of chances for each, by `Stance`


def word_ids(words: Sequence[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words, UNKNOWN_WORD + 1)}


def inputs(
    sentence: Sentence, mentions: Sequence[Mention], ids: Mapping[str, int]
) -> tuple[NDArray[np.int64], Vectors]:
    """Word ids and marks: a row for the whole sentence, and then one for each mention."""
    known = [ids.get(shape, UNKNOWN_WORD) for shape in sentence.shapes]
    words = np.tile(np.array(known, np.int64), (1 + len(mentions), 1))
    marks = np.zeros((*words.shape, len(Mark)), np.float32)
    target, command, any_word, same, other, after_pause, before_pause = np.moveaxis(marks, -1, 0)
    after_pause[:, list(sentence.pauses)] = 1
    before_pause[:, [place - 1 for place in sentence.pauses]] = 1
    for row, mention in enumerate(mentions, 1):
        target[row, mention.span] = 1
        command[row, mention.span] = mention.meaning.command
        any_word[row, mention.span] = mention.any_word
        for each in mentions:
            if each != mention and not each.meaning.command:
                (same if each.meaning == mention.meaning else other)[row, each.span] = 1
    return words, marks


class Networks:
    """Several two-way GRUs, whose outputs are averaged. Each array has one row for each."""

    def __init__(self, arrays: Mapping[str, Vectors], words: Sequence[str]) -> None:
        self._arrays = arrays
        self._ids = word_ids(words)

    def read(
        self, sentence: Sentence, mentions: Sequence[Mention], vectors: Vectors | None
    ) -> Stances:
        """`vectors` has the sentence model's for each word."""
        words, marks = inputs(sentence, mentions, self._ids)
        states = self._arrays["words.weight"][:, words] + self._dense("marks", marks[None])
        if vectors is not None:
            states = states + self._dense("vectors", vectors[None, None])
        states = np.tanh(states)
        backward = self._recur("backward_gru", states[:, :, ::-1])[:, :, ::-1]
        states = np.concatenate([self._recur("forward_gru", states), backward], axis=-1)
        target = marks[..., Mark.TARGET, None]
        named = (states * target).sum(axis=2) / np.maximum(target.sum(axis=1), 1)
        summary = np.concatenate([named, states.max(axis=2)], axis=-1)
        out = self._dense("out", np.maximum(self._dense("hidden", summary), 0)).mean(axis=0)
        return Stances(float(out[0, -1]), softmax(out[1:, :-1]))

    def _dense(self, name: str, values: Any, suffix: str = "") -> Any:
        weight, bias = (self._arrays[f"{name}.{part}{suffix}"] for part in ("weight", "bias"))
        flat = values.reshape(len(values), -1, values.shape[-1])
        out = flat @ weight.swapaxes(1, 2) + bias[:, None]
        return out.reshape(len(out), *values.shape[1:-1], -1)

    def _recur(self, name: str, values: Any) -> Any:
        given = self._dense(name, values, "_ih_l0")
        size = given.shape[-1] // 3
        states = [np.zeros((*given.shape[:2], size), np.float32)]
        for new in np.moveaxis(given, 2, 0):
            old = self._dense(name, states[-1], "_hh_l0")
            gates = 0.5 + 0.5 * np.tanh((new + old)[..., : 2 * size] / 2)
            fresh = np.tanh(new[..., 2 * size :] + gates[..., :size] * old[..., 2 * size :])
            states.append(fresh + gates[..., size:] * (states[-1] - fresh))
        return np.stack(states[1:], axis=2)


def softmax(scores: Any) -> Vectors:
    shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(shares / shares.sum(axis=-1, keepdims=True), np.float32)
