"""Reads the folders of recordings, and says which speakers and words each model may learn from."""

import csv
import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import soundfile

from voicehost.sound.clip import LISTENING_RATE, Samples

FOLDS = 2
_OLDEST_CHILD = 10
# No trial model learns these from anybody, to stand for the words and names of games to come.
_UNLEARNT = ("bed", "bird", "cat", "dog", "happy", "house", "marvin", "sheila", "forward", "visual")
_UNLEARNT_ONE_IN, _UNLEARNT_AT_MOST = 6, 25  # and so many of the words that were said so seldom
# Each trial model has these from synthetic voices alone, as the shipped one has most words.
UNRECORDED = (("drei", "sechs", "neun"), ("zwei", "fünf", "acht"))


def stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "big")


@dataclass(frozen=True, eq=False)
class Recording:
    name: str
    source: str  # the manifest's set, or "synthetic"
    kind: str  # as in the manifest, "child-digit", or "cut" for a word out of a sentence
    speaker: str
    language: str
    child: bool
    text: str
    samples: Samples
    accent: str = ""  # of eSpeak NG, where it is not the language's first

    @property
    def fold(self) -> int | None:
        """None for those whom every model learns from, and who are therefore never measured."""
        dealt = stable_hash(self.speaker)
        only_read = self.source == "speechocean" and not self.child and dealt // FOLDS % 5
        return None if only_read or self.source in ("an4", "synthetic") else dealt % FOLDS

    def part(self, kind: str, text: str, start: int, end: int) -> "Recording":
        name = f"{self.name}#{start}"
        return replace(self, name=name, kind=kind, text=text, samples=self.samples[start:end])


class Recordings:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.all: list[Recording] = []
        for folder in folders:
            whole = {row["path"]: _read(folder, row) for row in _rows(folder / "manifest.tsv")}
            self.all += whole.values()
            digits = folder / "child-digits.tsv"
            for row in _rows(digits) if digits.is_file() else ():
                edges = (round(float(row[edge]) * LISTENING_RATE) for edge in ("start", "end"))
                self.all.append(whole[row["path"]].part("child-digit", row["text"], *edges))

    def of_kind(self, *kinds: str) -> list[Recording]:
        return [recording for recording in self.all if recording.kind in kinds]

    @cached_property
    def unlearnt(self) -> frozenset[str]:
        counts = Counter(word for said in self.of_kind("talk") for word in said.text.split())
        seldom = (word for word, n in counts.items() if n <= _UNLEARNT_AT_MOST and len(word) > 2)
        alone = {said.text for said in self.of_kind("word") if said.source != "an4"}
        dealt = {word for word in seldom if stable_hash(word) % _UNLEARNT_ONE_IN == 0}
        return frozenset(dealt - alone) | frozenset(_UNLEARNT)

    def household_noises(self, for_training: bool) -> list[Samples]:
        """The first half of each is for training, and the second for measuring."""
        noises = [each for each in self.of_kind("noise") if each.source == "noise"]
        return [np.array_split(each.samples, 2)[not for_training] for each in noises]

    def television(self, fold: int) -> Samples:
        """The fold's native talk from end to end, all equally loud."""
        talk = [r for r in self.of_kind("talk") if r.source in ("ami", "librispeech")]
        talk.sort(key=lambda recording: stable_hash(recording.name))
        return np.concatenate([r.samples * 0.03 / r.samples.std() for r in talk if r.fold == fold])


def _read(folder: Path, row: dict[str, str]) -> Recording:
    return Recording(
        *(row[column] for column in ("path", "set", "kind")),
        speaker=row["speaker"] or row["path"],
        language=row["lang"],
        child=row["age"].isdigit() and int(row["age"]) <= _OLDEST_CHILD,
        text=row["text"],
        samples=soundfile.read(folder / row["path"], dtype="float32")[0],
    )


def _rows(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
