"""Cuts read sentences into single words, since children's lone words are what is scarce."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from fitting.acoustics import spoken_part
from fitting.lessons import phones_of_words
from fitting.recordings import Recording
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.phones.model import LONGEST_SECONDS, STEP_SECONDS, PhoneModel
from voicehost.speech.recognition.phones.pronouncing import BLANK

_STEP = round(STEP_SECONDS * RATE)
_SHORTEST = RATE * 3 // 10


def words_of(said: Recording, model: PhoneModel) -> Iterator[Recording]:
    """Each cut falls at the quietest moment between two words. Unclear words are kept."""
    words = phones_of_words(said)
    if not all(words) or len(said.samples) > LONGEST_SECONDS * RATE:
        return
    steps = _aligned(model.hear(said.samples), [phone for word in words for phone in word])
    if steps is None:
        return
    firsts = np.cumsum([len(word) for word in words])[:-1]
    start, end = spoken_part(said.samples, 35)
    cuts = [_quietest(said.samples, steps[n - 1][-1] + 0.5, steps[n][0] + 0.5) for n in firsts]
    edges = [
        max(0, min(start, (steps[0][0] - 3) * _STEP)),
        *cuts,
        max(end, (steps[-1][-1] + 4) * _STEP),
    ]
    for text, (start, end) in zip(said.text.split(), pairwise(edges), strict=True):
        if end - start >= _SHORTEST and len(text) > 2:
            yield said.part("cut", text, start, end)


def _aligned(chances: Samples, phones: list[int]) -> list[list[int]] | None:
    """The steps of each phone, on the likeliest path."""
    states = np.full(2 * len(phones) + 1, BLANK)
    states[1::2] = phones
    may_skip = np.r_[False, False, states[2:] != states[:-2]]
    best, moves = np.r_[0.0, np.full(len(states) - 1, -np.inf)], []
    for step in chances:
        skipping = np.where(may_skip, np.roll(best, 2), -np.inf)
        ways = np.stack([best, np.r_[-np.inf, best[:-1]], skipping])
        moves.append(ways.argmax(0))
        best = ways.max(0) + step[states]
    state = len(states) - 2 + int(best[-2:].argmax())
    if best[state] == -np.inf:
        return None
    found: list[list[int]] = [[] for _ in phones]
    for step in reversed(range(len(chances))):
        if state % 2:
            found[state // 2].insert(0, step)
        state -= moves[step][state]
    return found


def _quietest(samples: Samples, first_step: float, last_step: float) -> int:
    moments = range(round(first_step * _STEP), round(last_step * _STEP), RATE // 200)
    return min(moments, key=lambda at: float(np.square(samples[at - 160 : at + 160]).sum()))
