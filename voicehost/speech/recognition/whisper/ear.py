"""Tells a game's commonest words apart from the encoder's output alone, with no decoding.

`python -m fitting` makes its weights, and `fitting/ear_training.py` has the same network.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from safetensors import safe_open

from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Imprint
from voicehost.speech.recognition.whisper.network import Network

LONGEST_WORD = 2.2  # seconds, margins included
PARTS = 3  # of a word, which are summed up apart
# Each model has an ear, and a window in seconds. Two are quicker, and a point worse for children.
WINDOWS = {"tiny": 3.0, "base": 2.4}
_STEP = LISTENING_RATE // 25


class Schooling(msgspec.Struct, frozen=True):
    """What an ear has been taught."""

    words: tuple[str, ...]  # its further outputs all stand for "none of them"
    recorded: frozenset[str]  # the rest were said by synthetic voices only
    # An example lifts its word's log odds by `pull` for each unit of likeness above `unlike`.
    pull: float = 0.0
    unlike: float = 1.0
    version: int = 1


def impressions(network: Network, size: str, samples: Samples) -> Samples:
    """What the encoder makes of each 40 ms."""
    steps = len(samples) // _STEP
    encoded = np.array(network.encode(samples, WINDOWS[size]))[0, : 2 * steps]
    return np.asarray(encoded.reshape(steps, 2, -1).mean(axis=1), np.float32)


@dataclass(frozen=True)
class Ear:
    schooling: Schooling
    weights: Mapping[str, Samples]

    def pattern(self, impressions: Samples) -> Samples:
        """A unit vector, much the same whoever says the word."""
        steps = self._through("reduce", impressions)
        hidden = np.maximum(0, self._through("hidden", steps))
        heed = np.logaddexp(0, self._through("heed", hidden))[:, 0] + 1e-6
        heed /= heed.sum()
        progress = (np.cumsum(heed) - heed / 2) * PARTS - 0.5
        shares = heed * np.maximum(0, 1 - np.abs(progress - np.arange(PARTS)[:, np.newaxis]))
        pattern = self._through("pattern", (PARTS * shares @ np.hstack([steps, hidden])).ravel())
        return np.asarray(pattern / np.linalg.norm(pattern), np.float32)

    def chances(self, pattern: Samples, examples: Sequence[Imprint] = ()) -> dict[str, float]:
        words = self.schooling.words
        scores = self.weights["words"] @ pattern
        leader = scores[: len(words)].max()
        for word in {example.word for example in examples}:
            place = words.index(word)
            lifts = sorted(self._lift(pattern, e.pattern) for e in examples if e.word == word)[-2:]
            scores[place] += sum(lifts) / 2
            if (
                len(lifts) < 2 or not lifts[0]
            ):  # one example may be a mistake, and overturns nothing
                unaided = scores[place] - sum(lifts) / 2
                scores[place] = scores[place] if unaided >= leader - 1e-4 else unaided
        odds = np.exp(scores - scores.max())
        return dict(zip(words, (odds / odds.sum()).tolist(), strict=False))

    def _lift(self, pattern: Samples, example: Samples) -> float:
        return self.schooling.pull * max(0.0, float(pattern @ example) - self.schooling.unlike)

    def _through(self, layer: str, values: Samples) -> Samples:
        return values @ self.weights[f"{layer}.weight"].T + self.weights[f"{layer}.bias"]


def pooled(opinions: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """The ears' geometric mean for each word. What their chances leave over is "none of them"."""
    words = list(opinions[0])
    rows = [[*map(own.__getitem__, words), 1 - sum(own.values())] for own in opinions]
    odds = np.exp(np.log(np.maximum(rows, 1e-9)).mean(axis=0))
    return dict(zip(words, (odds / odds.sum()).tolist(), strict=False))


def ear_file(folder: Path, size: str) -> Path:
    return folder / f"{size}.safetensors"


def load_ears(folder: Path) -> dict[str, Ear]:
    """By model, the quickest first. A language may have none."""
    files = {size: ear_file(folder, size) for size in WINDOWS}
    return {size: _load(file) for size, file in files.items() if file.is_file()}


def _load(path: Path) -> Ear:
    with safe_open(path, "np") as file:
        weights = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
        return Ear(msgspec.json.decode(file.metadata()["schooling"], type=Schooling), weights)
