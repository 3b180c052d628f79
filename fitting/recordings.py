"""Reads a folder of recordings, and deals its speakers into folds."""

import csv
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import soundfile

from voicehost.sound.clip import LISTENING_RATE, Samples

FOLDS = 4


def stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "big")


def fold_of(speaker: str) -> int:
    return stable_hash(speaker) % FOLDS


@dataclass(frozen=True, eq=False)
class Recording:
    name: str
    kind: str  # as in the manifest, or "child-digit"
    speaker: str
    language: str
    child: bool
    text: str
    samples: Samples

    @property
    def fold(self) -> int:
        return fold_of(self.speaker)


class Recordings:
    def __init__(self, folder: Path) -> None:
        whole = {
            row["path"]: Recording(
                *(row[column] for column in ("path", "kind", "speaker", "lang")),
                child=row["age"].isdigit(),
                text=row["text"],
                samples=soundfile.read(folder / row["path"], dtype="float32")[0],
            )
            for row in _rows(folder / "manifest.tsv")
        }
        self.all = list(whole.values())
        for row in _rows(folder / "child-digits.tsv"):
            string = whole[row["path"]]
            start, end = (round(float(row[edge]) * LISTENING_RATE) for edge in ("start", "end"))
            name, samples = f"{string.name}#{row['start']}", string.samples[start:end]
            self.all.append(
                Recording(
                    name, "child-digit", string.speaker, string.language, True, row["text"], samples
                )
            )

    def of_kind(self, *kinds: str) -> list[Recording]:
        return [recording for recording in self.all if recording.kind in kinds]

    def noises(self, for_fitting: bool) -> list[Samples]:
        """The first half of each is for fitting, and the second for measuring."""
        return [np.array_split(r.samples, 2)[not for_fitting] for r in self.of_kind("noise")]

    @cached_property
    def television(self) -> list[Samples]:
        """For each fold, its adults' talk from end to end, all equally loud."""
        talk = [recording for recording in self.of_kind("talk") if not recording.child]
        talk.sort(key=lambda recording: stable_hash(recording.name))
        return [
            np.concatenate([r.samples * 0.03 / r.samples.std() for r in talk if r.fold == fold])
            for fold in range(FOLDS)
        ]


def _rows(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
