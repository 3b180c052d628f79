"""Whisper's work on each sound, done once and kept."""

from functools import cached_property

import numpy as np

from fitting.lessons import Lessons, Source
from fitting.looks import Look
from fitting.store import Store
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.recogniser import conditioned
from voicehost.speech.recognition.whisper.conversion import ensure_whisper, whisper_folder
from voicehost.speech.recognition.whisper.ear import impressions
from voicehost.speech.recognition.whisper.lattice import Findings
from voicehost.speech.recognition.whisper.readings import Decoders


class StoredWhisper:
    def __init__(self, store: Store, language: str) -> None:
        self._store, self._language = store, language
        self._read: dict[str, list[Findings]] = {}

    def of_lesson(self, size: str, lessons: Lessons, source: Source, take: int) -> Samples:
        return self._store.get(
            f"{size} lesson {source.name} {take}",
            lambda: self._encoded(size, conditioned(lessons.take(source, take))),
        )

    def of_look(self, size: str, look: Look) -> Samples:
        return self._store.get(
            f"{size} look {look.name}", lambda: self._encoded(size, look.samples)
        )

    def readings(self, look: Look, size: str) -> list[Findings]:
        name = f"read {size} {look.name}"
        if name not in self._read:
            self._read[name] = self._store.get(
                name, lambda: list(self._decoders.readings(size, look.samples, look.vocabulary))
            )
        return self._read[name]

    def _encoded(self, size: str, samples: Samples) -> Samples:
        return impressions(self._decoders.networks[size], size, samples).astype(np.float16)

    @cached_property
    def _decoders(self) -> Decoders:
        ensure_whisper()
        return Decoders(whisper_folder(), self._language)
