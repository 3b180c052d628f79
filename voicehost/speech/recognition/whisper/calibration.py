"""From clues to chances, by three small networks. `python -m fitting` makes every weight."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np


class Network(msgspec.Struct, frozen=True):
    """One hidden layer, beside a straight path. The last weight of each row is its bias."""

    hidden: list[list[float]]
    out: list[float]  # for the hidden units, and then the clues

    def chances(self, clues: Sequence[Sequence[float]], priors: Sequence[float]) -> list[float]:
        """Of each row's phrase. What is left of 1 is that it was none of them."""
        if not clues:
            return []
        rows = np.c_[clues, np.ones(len(clues))]
        hidden = np.tanh(rows @ np.reshape(self.hidden, (-1, rows.shape[1])).T)
        log_odds = np.c_[hidden, rows] @ self.out + priors
        chances: list[float] = np.exp(log_odds - np.logaddexp.reduce([0, *log_odds])).tolist()
        return chances


class Calibration(msgspec.Struct, frozen=True):
    by_phones: Network
    by_both: Network
    trust: Network
    times_learnt: dict[str, int]  # each word, from people
    version: int = 1


def load_calibration(file: Path) -> Calibration:
    return msgspec.json.decode(file.read_bytes(), type=Calibration)
