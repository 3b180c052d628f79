"""The phone models: a first one, a trial model without each fold, and the one that ships."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from fitting import network
from fitting.cutting import words_of
from fitting.lessons import Lessons
from fitting.recordings import FOLDS, UNRECORDED, Recording, Recordings
from fitting.store import cuts_file, kept
from fitting.synthetic import synthetic_speech
from fitting.training import train
from voicehost.language import languages
from voicehost.speech.recognition.phones.model import PhoneModel

# Steps, and the learning rate.
_FIRST, _SHIPPED = (1500, 2.5e-4), (2300, 1.4e-4)
_HALFWAY, _TRIAL = (3600, 2e-4), (3400, 1.6e-4)
_EVERY_FOLD = -1
_OFTEN = 5


class School:
    """Gives quantised models in the work folder, and trains those that are not there."""

    def __init__(self, recordings: Recordings, work: Path) -> None:
        self._recordings, self._work = recordings, work

    def first(self) -> Path:
        """It has heard nobody who is measured. It cuts the words, and the others start from it."""
        return self._taught("first", list, _EVERY_FOLD, *_FIRST)

    def without(self, fold: int) -> Path:
        return self._taught(f"without-{fold}", lambda: [self._halfway(fold)], fold, *_TRIAL)

    def shipped(self) -> Path:
        return self._taught("shipped", lambda: map(self.without, range(FOLDS)), None, *_SHIPPED)

    def times_learnt(self, without: int | None) -> dict[str, int]:
        """How often people said each word to the model, for all but the rarest."""
        real = (said for said in self._lessons(without) if said.source != "synthetic")
        counts = Counter(word for said in real for word in said.text.split())
        return {word: count for word, count in sorted(counts.items()) if count >= _OFTEN}

    @cached_property
    def cuts(self) -> list[Recording]:
        def cut() -> list[Recording]:
            model = PhoneModel(self.first())
            read = [
                said for said in self._recordings.of_kind("talk") if said.source == "speechocean"
            ]
            return [word for said in read for word in words_of(said, model)]

        return kept(cuts_file(self._work), cut)

    def synthetic(self, code: str) -> list[Recording]:
        file = self._work / f"synthetic-{code}.pickle"
        return kept(file, lambda: list(synthetic_speech(languages()[code])))

    def _halfway(self, fold: int) -> Path:
        return self._taught(f"halfway-without-{fold}", lambda: [self.first()], fold, *_HALFWAY)

    @cached_property
    def _speech(self) -> list[Recording]:
        """The orders have no speakers' names, so they are kept to stand for talk."""
        real = [said for said in self._recordings.all if said.language and said.source != "orders"]
        return [*real, *(said for code in languages() for said in self.synthetic(code))]

    def _lessons(self, without: int | None) -> list[Recording]:
        if without is None:
            return [*self._speech, *self.cuts]
        if without == _EVERY_FOLD:
            speech = [said for said in self._speech if said.fold is None]
        else:
            speech = [
                said
                for said in (*self._speech, *self.cuts)
                if said.fold is None
                or (said.fold != without and said.text not in UNRECORDED[without])
            ]
        return [said for said in speech if self._recordings.unlearnt.isdisjoint(said.text.split())]

    def _taught(
        self,
        name: str,
        parents: Callable[[], Iterable[Path]],
        without: int | None,
        steps: int,
        rate: float,
    ) -> Path:
        weights, model = self._work / f"{name}.pt", self._work / f"{name}.onnx"
        if not weights.is_file():
            starts = [parent.with_suffix(".pt") for parent in parents()]
            start = network.averaged(starts) if starts else network.from_whisper()
            lessons = Lessons(self._lessons(without), self._recordings, steps)
            train(start, lessons, steps, rate, weights)
        if not model.is_file():
            network.export(network.averaged([weights]), model)
        return model


def taught(folders: Sequence[Path], work: Path, without: int | None) -> Path:
    """A trial model or the one that ships, for a process of its own."""
    school = School(Recordings(folders), work)
    return school.shipped() if without is None else school.without(without)
