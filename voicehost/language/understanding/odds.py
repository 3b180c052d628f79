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


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    score: float
    mentions: int  # how strongly the sentence's own words point to it
    stake: Stake
    doubtful: bool = False  # whatever its score, the host should ask


class LeadThresholds(msgspec.Struct, frozen=True, rename="kebab"):
    """The `thresholds` section of `thresholds.yaml`, which explains each field."""

    open_question: float
    mentioned: float
    rival: float
    move: float
    command: float
    ask: float
    unprompted_move: float
    unprompted_command: float
    unprompted_ask: float

    def favoured(self, candidate: Candidate) -> float:
        score = candidate.score * (1 if candidate.meaning.command else self.open_question)
        return score + self.mentioned * candidate.mentions


_ALL_BUT_CERTAIN = 0.55  # the lead needed for what cannot be undone
CLEARLY_TALK = 0.5


@dataclass(frozen=True)
class Contest:
    """All that the thresholds are applied to."""

    candidates: Sequence[Candidate]
    talk: float
    addressed: bool  # it has words such as "host" or "can you"
    spoken: bool
    unprompted: bool

    def reading(self, thresholds: LeadThresholds) -> Reading:
        ranked = sorted(self.candidates, key=thresholds.favoured, reverse=True)
        scores = [*map(thresholds.favoured, ranked), 0.0, 0.0]
        over_talk = self.lead_over_talk(thresholds)
        if ranked and over_talk >= (
            thresholds.unprompted_ask if self.unprompted else thresholds.ask
        ):
            best = ranked[0]
            bar = {
                Stake.NOTHING: thresholds.ask / 2,
                Stake.COMMAND: thresholds.command,
                Stake.MOVE: thresholds.move,
                Stake.FINAL: _ALL_BUT_CERTAIN,
            }[best.stake]
            lead = scores[0] - thresholds.rival * max(scores[1], self.talk, 0)
            sure = lead >= bar and not best.doubtful and scores[0] > self.talk
            if self.unprompted:
                is_move = not best.meaning.command
                least = thresholds.unprompted_move if is_move else thresholds.unprompted_command
                sure = sure and over_talk >= least
            if not best.meaning.is_small_talk:
                return Reading(best.meaning, sure)
            # It is not worth a "did you mean". Aloud, it may be a television's.
            is_clear = sure and lead >= thresholds.move
            return Reading(best.meaning, sure=True) if is_clear or not self.spoken else TALK
        is_addressed = self.addressed and self.talk < CLEARLY_TALK
        is_near = scores[0] > max(self.talk, thresholds.ask / 2) and not self.unprompted
        return PUZZLING if is_addressed or is_near else TALK

    def lead_over_talk(self, thresholds: LeadThresholds) -> float:
        best = max(map(thresholds.favoured, self.candidates), default=0.0)
        return best - thresholds.rival * max(self.talk, 0)
