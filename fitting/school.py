"""Teaches a model's ear, and others that have missed some lessons, to try it against."""

from functools import cached_property
from pathlib import Path

from tqdm import tqdm

from fitting import ear_training
from fitting.lessons import NO_WORD, Lessons, Source
from fitting.recordings import stable_hash
from fitting.store import Store
from fitting.whisper import StoredWhisper
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.whisper.ear import Ear


class School:
    def __init__(self, size: str, lessons: Lessons, whisper: StoredWhisper, store: Store) -> None:
        self._size, self._lessons, self._whisper, self._store = size, lessons, whisper, store
        self._takes = [(source, take) for source in lessons.sources for take in range(source.takes)]

    def ear(self, without_fold: int | None = None, deprived: bool = False) -> Ear:
        """A deprived ear also misses half the recorded words.

        It learns such an answer from synthetic voices only, and such a stray word not at all.
        That shows how far to trust the ear with a word that nobody has recorded, or foreseen.
        """
        method = Path(ear_training.__file__).read_text("utf-8")
        course = stable_hash(method + "".join(source.name for source, _ in self._takes))
        name = f"{self._size} ear {course} {without_fold} {deprived}"
        return self._store.get(name, lambda: self._train(without_fold, deprived))

    def _train(self, without_fold: int | None, deprived: bool) -> Ear:
        said = {source.word for source, _ in self._takes if source.origin != "synthetic"}
        withheld = sorted(said - {NO_WORD})[(without_fold or 0) % 2 :: 2] if deprived else []
        unknown = [word for word in withheld if word in self._lessons.strays]
        lessons = [
            (source, steps)
            for source, steps in self._reduced
            if source.fold != without_fold
            and source.word not in (unknown if source.origin == "synthetic" else withheld)
        ]
        words = [word for word in self._lessons.taught if word not in unknown]
        return ear_training.train_ear(lessons, words, self._reduction)

    @cached_property
    def _reduction(self) -> ear_training.Reduction:
        return ear_training.reduction_for([self._heard(*take) for take in self._takes[::12]])

    @cached_property
    def _reduced(self) -> list[tuple[Source, Samples]]:
        takes = tqdm(self._takes, "Encoding", disable=None)
        return [(source, self._reduction(self._heard(source, take))) for source, take in takes]

    def _heard(self, source: Source, take: int) -> Samples:
        return self._whisper.of_lesson(self._size, self._lessons, source, take)
