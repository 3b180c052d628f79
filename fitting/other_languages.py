"""Ears for a language with too few recordings to fit a verdict on. It borrows the default one's."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from fitting.ear_training import save_ear
from fitting.lessons import NO_WORD, Lessons, Source, recorded_source, word_in
from fitting.recordings import FOLDS
from fitting.scales import save_scales
from fitting.school import School
from fitting.store import Store, trial_folder
from fitting.synthetic import espeaks
from fitting.whisper import StoredWhisper
from voicehost.language import Language, load_language
from voicehost.speech.recognition.whisper.ear import WINDOWS, ear_file
from voicehost.speech.recognition.whisper.verdict import SCALES_FILE, WITHOUT_EAR, load_scales


class FewLessons(Lessons):
    """The recordings in other languages all teach "none of them"."""

    @property
    def taught(self) -> list[str]:
        return list(self._words["taught"])

    def _recorded(self) -> Iterator[Source]:
        for said in self._recordings.of_kind("word", "other-word"):
            if said.text not in self._words["false-friends"]:
                word, takes = (said.text, 10) if said.text in self.taught else (NO_WORD, 2)
                yield recorded_source(said, "word", word, takes, partial(word_in, said))

    def _synthetic(self) -> Iterator[Source]:
        voices = espeaks(self._language)
        for word in self.taught:
            yield from self.voiced(word, word, voices, 0, 3)
        for text in self._words["other-answers"]:
            yield from self.voiced(text, NO_WORD, voices, 0, 6)
        for text in self._words["near-misses"]:
            yield from self.voiced(text, NO_WORD, voices, 0, 1)


def teach(
    language: Language, lessons: Lessons, whisper: StoredWhisper, store: Store, work: Path
) -> None:
    # Most of the language's words are heard by the decoder alone, so its thresholds stand.
    lender, unaided = (
        load_scales(load_language().folder / "ear" / SCALES_FILE),
        load_scales(WITHOUT_EAR),
    )
    sure = lender.thresholds.sure | unaided.thresholds.sure
    scales = msgspec.structs.replace(
        lender, thresholds=msgspec.structs.replace(unaided.thresholds, sure=sure)
    )
    folders = {fold: trial_folder(work, language.code, fold) for fold in range(FOLDS)}
    folders[None] = language.folder / "ear"
    for size in WINDOWS:
        school = School(size, lessons, whisper, store)
        for fold, folder in folders.items():
            ear = school.ear(fold)
            # So few speakers earn no more trust than synthetic voices do.
            schooling = msgspec.structs.replace(ear.schooling, recorded=frozenset())
            save_ear(replace(ear, schooling=schooling), ear_file(folder, size))
    for folder in folders.values():
        save_scales(scales, folder / SCALES_FILE)
