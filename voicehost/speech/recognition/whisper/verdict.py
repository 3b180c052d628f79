"""Weighs the clues to an utterance. `python -m fitting` makes every weight and threshold."""

import math
from pathlib import Path
from typing import NamedTuple

import msgspec

from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.protocol import Verdict
from voicehost.speech.recognition.recogniser import Readiness
from voicehost.speech.recognition.whisper.clues import (
    Clues,
    Evidence,
    ear_clues,
    likeness,
)
from voicehost.speech.recognition.whisper.lattice import Findings

SCALES_FILE = "scales.json"
WITHOUT_EAR = Path(__file__).with_name(SCALES_FILE)
_LIKE_ENOUGH = 0.6  # two models' transcripts, for one to bear the other out


class Thresholds(msgspec.Struct, frozen=True):
    """Each is a chance that the likeliest meaning is right, but for the last."""

    sure: dict[str, float]  # by stage: no further reading is made
    accept: dict[Readiness, float]
    confirm: float
    twice: float  # enough, if the next utterance is taken for the same
    hopeless: float  # no further reading is made for its sake
    clear: float  # a transcript's log probability for each word


class Weighing(NamedTuple):
    meaning: Meaning | None = None
    wording: str = ""
    chance: float = 0.0


class Scales(msgspec.Struct, frozen=True):
    decoder: dict[str, Clues]  # weights, by stage
    recorded: dict[str, Clues]  # where the ear learnt the word from people
    synthetic: dict[str, Clues]  # and where it did not
    thresholds: Thresholds
    version: int = 1

    def weigh(self, evidence: Evidence) -> Weighing:
        wordings = evidence.wordings
        odds = {m: math.exp(self.log_odds(evidence, m, words)) for m, words in wordings.items()}
        best = max(odds, key=odds.__getitem__, default=None)
        if best is None:
            return Weighing()
        return Weighing(best, wordings[best], odds[best] / (1 + sum(odds.values())))

    def log_odds(self, evidence: Evidence, meaning: Meaning, wording: str) -> float:
        alone = self.by_decoder(evidence, meaning)
        if not (echoed := evidence.by_ear.get(meaning)):
            return alone
        weights = (self.recorded if echoed.recorded else self.synthetic)[evidence.stage]
        together = _weighted(weights, ear_clues(evidence, meaning, alone))
        # The ear's doubt about one word says nothing against other words for the same thing.
        return together if wording == echoed.word else max(alone, together)

    def by_decoder(self, evidence: Evidence, meaning: Meaning) -> float:
        if not evidence.readings:
            return 0.0
        return _weighted(self.decoder[evidence.stage], evidence.from_decoder[meaning])

    def verdict(self, weighing: Weighing, readiness: Readiness) -> Verdict:
        accept = self.thresholds.accept
        if weighing.chance > accept[readiness]:
            return "accept"
        least = accept["usual"] if readiness == "wary" else self.thresholds.confirm
        return "confirm" if weighing.chance > least else "ignore"

    def is_clear(self, transcript: Findings) -> bool:
        """Whether it can be trusted."""
        words = plain_words(transcript.words)
        return bool(words) and transcript.text_score / (len(words) + 1) > self.thresholds.clear

    def is_free_text(self, transcript: Findings, draft: str, vocabulary: Vocabulary) -> bool:
        """Whether it is more than "um", and either clear or borne out by the draft."""
        text = transcript.words
        fillers = {word for filler in vocabulary.small.fillers for word in filler.split()}
        is_trusted = self.is_clear(transcript) or likeness(text, draft) > _LIKE_ENOUGH
        return is_trusted and not fillers.issuperset(plain_words(text))


def load_scales(file: Path) -> Scales:
    return msgspec.json.decode(file.read_bytes(), type=Scales)


def _weighted(weights: Clues, clues: Clues) -> float:
    return sum(weights[name] * value for name, value in clues.items())
