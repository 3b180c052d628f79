"""Trains one stance network. `stances.Networks` runs the same layers without PyTorch."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fitting.sentences.lessons import TALK, Lesson
from fitting.sentences.stored_model import StoredModel
from voicehost.language.understanding.likeness import Vectors
from voicehost.language.understanding.stances import UNKNOWN_WORD, Mark, Stance, inputs

_WIDTH, _EPOCHS, _BATCH = 48, 14, 64
_KNOWN_FROM = 4  # templates or examples that have the word
_HALF, _DROPOUT = 0.5, 0.1
# How often each is hidden: a word, an answer's own word, and the sentence model.
_NO_WORD, _NO_ANSWER, _NO_VECTORS = 0.07, 0.4, 0.3
_STRAY_PAUSE = 0.04  # a recogniser puts commas where it likes


class Sample(NamedTuple):
    words: Tensor
    marks: Tensor
    vectors: Tensor
    stances: list[int]  # -1 for the first row, which is the whole sentence's
    for_the_host: bool


class Network(nn.Module):
    def __init__(self, words: int, vector_size: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, _WIDTH)
        nn.init.normal_(self.words.weight, std=0.2)
        self.marks = nn.Linear(len(Mark), _WIDTH)
        self.vectors = nn.Linear(vector_size, _WIDTH)
        self.forward_gru = nn.GRU(_WIDTH, _WIDTH, batch_first=True)
        self.backward_gru = nn.GRU(_WIDTH, _WIDTH, batch_first=True)
        self.hidden = nn.Linear(4 * _WIDTH, _WIDTH)
        self.out = nn.Linear(_WIDTH, len(Stance) + 1)

    def forward(self, words: Tensor, marks: Tensor, projected: Tensor) -> Tensor:
        states = torch.tanh(self.words(words) + self.marks(marks) + projected)
        states = functional.dropout(states, _DROPOUT)
        backward = self.backward_gru(states.flip(1))[0].flip(1)
        states = torch.cat([self.forward_gru(states)[0], backward], -1)
        target = marks[..., Mark.TARGET, None]
        named = (states * target).sum(1) / target.sum(1).clamp(min=1)
        summary = functional.dropout(torch.cat([named, states.amax(1)], -1), _DROPOUT)
        return self.out(self.hidden(summary).relu())


def known_words(lessons: Sequence[Lesson]) -> list[str]:
    uses = {(word, lesson.origin) for lesson in lessons for word in lesson.sentence.shapes}
    counts = Counter(word for word, _ in uses)
    return sorted(word for word, count in counts.items() if count >= _KNOWN_FROM)


def sample_of(lesson: Lesson, ids: Mapping[str, int], model: StoredModel) -> Sample:
    words, marks = inputs(lesson.sentence, lesson.mentions, ids)
    vectors = model.read(lesson.sentence.shapes)[:-1]
    tensors = map(torch.from_numpy, (words, marks, vectors))
    return Sample(*tensors, [-1, *lesson.stances], lesson.right != (TALK,))


def train(samples: Sequence[Sample], words: int, seed: int) -> dict[str, Vectors]:
    torch.manual_seed(seed)
    random = Random(seed)
    network = Network(words, samples[0].vectors.shape[1])
    epochs = [list(_batches(samples, random)) for _ in range(_EPOCHS)]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, sum(map(len, epochs)))
    for batches in epochs:
        for batch in batches:
            optimiser.zero_grad()
            _loss(network, batch).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            schedule.step()
    return {name: np.asarray(array) for name, array in network.state_dict().items()}


def _batches(samples: Sequence[Sample], random: Random) -> Iterator[list[Sample]]:
    """Each is of one length, so nothing is padded."""
    by_length: dict[int, list[Sample]] = {}
    for sample in random.sample(samples, len(samples)):
        by_length.setdefault(len(sample.vectors), []).append(sample)
    batches = [
        alike[start : start + _BATCH]
        for alike in by_length.values()
        for start in range(0, len(alike), _BATCH)
    ]
    yield from random.sample(batches, len(batches))


def _loss(network: Network, batch: Sequence[Sample]) -> Tensor:
    words, marks = torch.cat([s.words for s in batch]), torch.cat([s.marks for s in batch])
    owners = torch.repeat_interleave(torch.tensor([len(s.words) for s in batch]))
    hidden = _NO_WORD + (_NO_ANSWER - _NO_WORD) * marks[..., Mark.ANY_WORD]
    words = words.masked_fill(torch.rand(words.shape) < hidden, UNKNOWN_WORD)
    pauses = marks[..., Mark.AFTER_PAUSE] * (torch.rand(len(words), 1) < _HALF)
    pauses = torch.maximum(pauses, torch.rand(words.shape) < _STRAY_PAUSE)
    pauses[:, 0] = 0
    marks[..., Mark.AFTER_PAUSE], marks[..., Mark.BEFORE_PAUSE] = pauses, pauses.roll(-1, 1)
    projected = functional.dropout(
        network.vectors(torch.stack([s.vectors for s in batch])), _DROPOUT
    )
    projected = projected * (torch.rand(len(batch), 1, 1) > _NO_VECTORS)
    out = network(words, marks, projected[owners])
    stances = torch.tensor([stance for s in batch for stance in s.stances])
    of_mentions = functional.cross_entropy(
        out[:, :-1], stances, ignore_index=-1, reduction="sum", label_smoothing=0.01
    )
    for_the_host = torch.tensor([float(s.for_the_host) for s in batch])
    whole = functional.binary_cross_entropy_with_logits(
        out[stances < 0, -1], for_the_host, reduction="sum"
    )
    return (of_mentions + _HALF * whole) / _BATCH
