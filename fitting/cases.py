"""A look at an utterance, through an ear that never heard its speaker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fitting.looks import Look
from fitting.whisper import StoredWhisper
from voicehost.language.vocabulary import Meaning
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.whisper.clues import STAGES, Echoed, Evidence, by_meaning
from voicehost.speech.recognition.whisper.ear import LONGEST_WORD, Ear


@dataclass(eq=False)
class Case:
    look: Look
    ear: Ear | None
    whisper: StoredWhisper
    _by_stage: dict[str, Evidence] = field(default_factory=dict)

    def is_right(self, meaning: Meaning | None) -> bool:
        return meaning is not None and meaning.name == self.look.trial.answer

    def evidence(self, stage: str) -> Evidence:
        if stage not in self._by_stage:
            self._by_stage[stage] = self._gather(stage)
        return self._by_stage[stage]

    def _gather(self, stage: str) -> Evidence:
        count = STAGES.index(stage)
        sizes = ("tiny", "base")[: (count + 1) // 2]
        readings = [one for size in sizes for one in self.whisper.readings(self.look, size)]
        return Evidence(self._seconds, self._by_ear, tuple(readings[:count]))

    @property
    def _seconds(self) -> float:
        return len(self.look.samples) / LISTENING_RATE

    @cached_property
    def pattern(self) -> Samples | None:
        if not self.ear or self._seconds > LONGEST_WORD:
            return None
        return self.ear.pattern(self.whisper.of_look(self.look))

    @cached_property
    def _by_ear(self) -> Mapping[Meaning, Echoed]:
        if not self.ear or self.pattern is None:
            return {}
        return by_meaning(self.ear.chances(self.pattern), self.ear.schooling, self.look.vocabulary)
