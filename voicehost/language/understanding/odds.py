"""From likenesses to a reading: act, ask, reply or keep quiet."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from voicehost.language.understanding.reading import PUZZLING, TALK, Reading
from voicehost.language.vocabulary import Meaning

_TEMPERATURE = 0.04  # a lead in likeness of this much makes a meaning e times as likely
_ALL_BUT_CERTAIN = 0.95


class Thresholds(msgspec.Struct, frozen=True, rename="kebab"):
    """The `thresholds` section of `thresholds.yaml`, which explains each field."""

    floor: float
    talk: float
    open_question: float
    mentioned: float
    move: float
    command: float
    ask: float


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    likeness: float
    mentions: int = 0  # 1 if a phrase of it is in the sentence, 2 for a yes or no that opens it
    final: bool = False  # it cannot be undone
    doubtful: bool = False  # however like it the sentence is, the host should ask


@dataclass(frozen=True)
class Contest:
    """All that the thresholds are applied to."""

    candidates: Sequence[Candidate]
    talk: float
    addressed: bool  # it has words such as "host" or "can you"
    spoken: bool

    def reading(self, thresholds: Thresholds) -> Reading:
        def weight(likeness: float) -> float:
            return math.exp(likeness / _TEMPERATURE)

        weights = [
            weight(
                each.likeness
                + thresholds.mentioned * each.mentions
                + (0 if each.meaning.command else thresholds.open_question)
            )
            for each in self.candidates
        ]
        elsewhere = weight(self.talk + thresholds.talk) + weight(thresholds.floor)
        if weights:
            best = self.candidates[weights.index(max(weights))]
            chance = max(weights) / (sum(weights) + elsewhere)
            bar = thresholds.command if best.meaning.command else thresholds.move
            if chance >= thresholds.ask and best.meaning.is_small_talk:
                # It is not worth a "did you mean". Aloud, it may be a television's.
                return TALK if self.spoken and chance < bar else Reading(best.meaning, sure=True)
            if chance >= thresholds.ask:
                sure = chance >= (_ALL_BUT_CERTAIN if best.final else bar)
                return Reading(best.meaning, sure and not best.doubtful)
        is_addressed = self.addressed and self.talk < thresholds.floor
        return PUZZLING if sum(weights) > elsewhere or is_addressed else TALK
