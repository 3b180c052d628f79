"""Trains the ear's small network on what the encoder made of each lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor, nn
from torch.nn import functional

from fitting.lessons import Source
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.whisper.ear import PARTS, Ear, Schooling

REDUCED, HIDDEN, PATTERN = 192, 128, 128
NO_WORD_OUTPUTS = 12
SHARPNESS = 14.0
EPOCHS, BATCH, RATE, DECAY = 7, 96, 4e-3, 0.1
DROPOUT, JITTER, WHITENING = 0.15, 0.6, 0.35
UNHEARD_SHARE = 1e-3  # of a kind of speaker's lessons, supposed for a word that it never said


@dataclass(frozen=True)
class Reduction:
    """The encoder's main directions, partly evened out."""

    weight: Samples
    bias: Samples

    def __call__(self, impressions: Samples) -> Samples:
        return np.float16(impressions.astype(np.float32) @ self.weight.T + self.bias)


def reduction_for(impressions: Sequence[Samples]) -> Reduction:
    steps = np.concatenate(impressions).astype(np.float32)
    variances, directions = np.linalg.eigh(np.cov(steps.T))
    weight = directions[:, -REDUCED:].T / variances[-REDUCED:, np.newaxis] ** WHITENING
    weight /= (steps @ weight.T).std(axis=0).mean()
    return Reduction(np.float32(weight), np.float32(-weight @ steps.mean(axis=0)))


class _Network(nn.Module):
    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(REDUCED, HIDDEN)
        self.heed = nn.Linear(HIDDEN, 1)
        self.pattern = nn.Linear(PARTS * (REDUCED + HIDDEN), PATTERN)
        self.words = nn.Parameter(torch.randn(outputs, PATTERN) * 0.1)

    def forward(self, steps: Tensor, present: Tensor) -> Tensor:
        # The same for a whole word, as another speaker's voice would be.
        steps = steps + JITTER * torch.randn(len(steps), 1, REDUCED)
        hidden = functional.relu(self.hidden(steps))
        heed = (functional.softplus(self.heed(hidden))[..., 0] + 1e-6) * present
        heed = heed / heed.sum(1, keepdim=True)
        progress = (heed.cumsum(1) - heed / 2) * PARTS - 0.5
        nearness = 1 - (progress[:, None] - torch.arange(PARTS)[:, None]).abs()
        shares = PARTS * heed[:, None] * functional.relu(nearness)
        summary = torch.cat([shares @ steps, shares @ hidden], 2).flatten(1)
        pattern = functional.normalize(self.pattern(functional.dropout(summary, DROPOUT)))
        return pattern @ self.outputs().T

    def outputs(self) -> Tensor:
        return SHARPNESS * functional.normalize(self.words)


def train_ear(
    lessons: Sequence[tuple[Source, Samples]], words: Sequence[str], reduction: Reduction
) -> Ear:
    """Takes impressions that are already reduced."""
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    places = {word: place for place, word in enumerate(words)}
    labels = torch.tensor([places.get(source.word, len(words)) for source, _ in lessons])
    leanings = _leanings(lessons, labels, len(words))
    network = _Network(len(words) + NO_WORD_OUTPUTS)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    batches = -(-len(lessons) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, EPOCHS * batches, pct_start=0.1)
    lengths = np.array([len(steps) for _, steps in lessons])
    for _ in range(EPOCHS):
        alike_in_length = np.array_split(np.argsort(random.normal(lengths, 4)), batches)
        for batch in (alike_in_length[place] for place in random.permutation(batches)):
            steps = np.zeros((len(batch), lengths[batch].max(), REDUCED), np.float16)
            for row, place in enumerate(batch):
                steps[row, : lengths[place]] = lessons[place][1]
            present = torch.from_numpy(np.arange(steps.shape[1]) < lengths[batch, np.newaxis])
            scores = network(torch.from_numpy(steps).float(), present)
            no_word = scores[:, len(words) :].logsumexp(1, keepdim=True)
            scores = torch.cat([scores[:, : len(words)], no_word], 1) + leanings[batch]
            optimiser.zero_grad()
            functional.cross_entropy(scores, labels[batch]).backward()
            optimiser.step()
            schedule.step()
    weights = {name: value.numpy() for name, value in network.state_dict().items()}
    weights["words"] = network.outputs().detach().numpy()
    weights |= {"reduce.weight": reduction.weight, "reduce.bias": reduction.bias}
    recorded = frozenset(s.word for s, _ in lessons if s.origin != "synthetic") & set(words)
    as_stored = {name: np.float32(np.float16(value)) for name, value in weights.items()}
    return Ear(Schooling(tuple(words), recorded), as_stored)


def _leanings(lessons: Sequence[tuple[Source, Samples]], labels: Tensor, words: int) -> Tensor:
    """Tells the network how often each kind of speaker says each word, so that it need not learn.

    It would otherwise learn that a child says only digits, and that no person says "red".
    """
    leanings = torch.zeros(len(lessons), words + 1)
    for origin in {source.origin for source, _ in lessons}:
        own = torch.tensor([source.origin == origin for source, _ in lessons])
        shares = labels[own].bincount(minlength=words + 1) / own.sum()
        leanings[own] = (shares + UNHEARD_SHARE).log()
    return leanings


def save_ear(ear: Ear, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    weights = {name: np.ascontiguousarray(value, np.float16) for name, value in ear.weights.items()}
    schooling = msgspec.json.encode(ear.schooling, order="deterministic").decode()
    save_file(weights, file, {"schooling": schooling})
