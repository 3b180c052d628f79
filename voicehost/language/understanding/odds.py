"""From likenesses to a reading: act, ask, reply or keep quiet."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import msgspec

from voicehost.language.understanding.reading import PUZZLING, TALK, Reading
from voicehost.language.vocabulary import Meaning


class Stake(Enum):
    """What it costs to be wrong."""

    NOTHING = auto()  # a line that was not wanted
    COMMAND = auto()
    MOVE = auto()
    FINAL = auto()  # it cannot be undone


class LeadThresholds(msgspec.Struct, frozen=True, rename="kebab"):
    """The `thresholds` section of `thresholds.yaml`, which explains each field."""

    open_question: float
    mentioned: float
    rival: float
    move: float
    command: float
    ask: float


_ALL_BUT_CERTAIN = 0.55  # the lead needed for what cannot be undone
_CLEARLY_TALK = 0.5


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    score: float
    mentions: int  # how strongly the sentence's own words point to it
    stake: Stake
    doubtful: bool = False  # whatever its score, the host should ask


@dataclass(frozen=True)
class Contest:
    """All that the thresholds are applied to."""

    candidates: Sequence[Candidate]
    talk: float
    addressed: bool  # it has words such as "host" or "can you"
    spoken: bool

    def reading(self, thresholds: LeadThresholds) -> Reading:
        def favoured(each: Candidate) -> float:
            score = each.score * (1 if each.meaning.command else thresholds.open_question)
            return score + thresholds.mentioned * each.mentions

        ranked = sorted(self.candidates, key=favoured, reverse=True)
        scores = [*map(favoured, ranked), 0.0, 0.0]
        if ranked and scores[0] - thresholds.rival * max(self.talk, 0) >= thresholds.ask:
            best = ranked[0]
            bar = {
                Stake.NOTHING: thresholds.ask / 2,
                Stake.COMMAND: thresholds.command,
                Stake.MOVE: thresholds.move,
                Stake.FINAL: _ALL_BUT_CERTAIN,
            }[best.stake]
            lead = scores[0] - thresholds.rival * max(scores[1], self.talk, 0)
            sure = lead >= bar and not best.doubtful and scores[0] > self.talk
            if not best.meaning.is_small_talk:
                return Reading(best.meaning, sure)
            # It is not worth a "did you mean". Aloud, it may be a television's.
            is_clear = sure and lead >= thresholds.move
            return Reading(best.meaning, sure=True) if is_clear or not self.spoken else TALK
        is_addressed = self.addressed and self.talk < _CLEARLY_TALK
        return PUZZLING if is_addressed or scores[0] > max(self.talk, thresholds.ask / 2) else TALK
