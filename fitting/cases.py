"""A look at an utterance, through ears that never heard its speaker."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from fitting.looks import Look
from fitting.whisper import StoredWhisper
from voicehost.language.vocabulary import Meaning
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.whisper.clues import BY_DECODER, BY_EAR, Evidence, by_ears
from voicehost.speech.recognition.whisper.ear import LONGEST_WORD, Ear


@dataclass(eq=False)
class Case:
    look: Look
    ears: Mapping[str, Ear]
    whisper: StoredWhisper
    _by_stage: dict[str, Evidence] = field(default_factory=dict)

    def is_right(self, meaning: Meaning | None) -> bool:
        return meaning is not None and meaning.name == self.look.trial.answer

    def evidence(self, stage: str) -> Evidence:
        if stage not in self._by_stage:
            self._by_stage[stage] = self._gather(stage)
        return self._by_stage[stage]

    @property
    def is_for_the_ears(self) -> bool:
        return bool(self.ears) and self._seconds <= LONGEST_WORD

    def pattern(self, size: str) -> Samples:
        return self.ears[size].pattern(self.whisper.of_look(size, self.look))

    def _gather(self, stage: str) -> Evidence:
        if stage in BY_EAR:
            return self._after_each_ear[: BY_EAR.index(stage) + 1][-1]
        count = BY_DECODER.index(stage) + 1
        sizes = ("tiny", "base")[: (count + 1) // 2]
        readings = [one for size in sizes for one in self.whisper.readings(self.look, size)]
        return replace(self._after_each_ear[-1], readings=tuple(readings[:count]))

    @property
    def _seconds(self) -> float:
        return len(self.look.samples) / LISTENING_RATE

    @cached_property
    def _after_each_ear(self) -> list[Evidence]:
        if not self.is_for_the_ears:
            return [Evidence(self._seconds)]
        opinions = (ear.chances(self.pattern(size)) for size, ear in self.ears.items())
        schooling = self.ears["tiny"].schooling
        return list(by_ears(self._seconds, opinions, schooling, self.look.vocabulary))
