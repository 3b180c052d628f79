"""What the readings of one utterance say for each meaning, as numbers that can be weighed.

A hinted reading, told the answers beforehand, is best at telling them apart, but finds one in
any sound. A plain reading is best at telling an answer from another word.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.speech.recognition.whisper.ear import Schooling, pooled
from voicehost.speech.recognition.whisper.lattice import Findings

# The stages, in the order in which the evidence is gathered.
BY_EAR = ("ear", "both ears")
BY_DECODER = ("tiny", "tiny hinted", "base", "base hinted")

# One reading's blind spot must not outvote the rest.
_LEAST_PLAIN = -9.0
_LEAST_HINTED = -5.0
_LEAST_RIVAL = -4.5
_LEAST_BY_EAR = 1e-4
_WORTH_WEIGHING = -7.0
_WORTH_ANOTHER_EAR = 0.001
_LIKELY = 0.15

Clues = dict[str, float]


class Echoed(NamedTuple):
    """A meaning for which the ear knows a word."""

    word: str  # the likeliest of them
    chance: float  # of all of them
    recorded: bool


@dataclass(frozen=True)
class Evidence:
    seconds: float
    by_ear: Mapping[Meaning, Echoed] = field(default_factory=dict)
    readings: tuple[Findings, ...] = ()  # plain and hinted in turn
    ears: int = 0  # how many have been asked

    @property
    def stage(self) -> str:
        return BY_DECODER[len(self.readings) - 1] if self.readings else BY_EAR[self.ears - 1]

    @property
    def transcript(self) -> Findings:
        return self.readings[::2][-1] if self.readings else Findings()

    @property
    def is_enough(self) -> bool:
        """The larger decoder adds nothing to the ears, for a word that they learnt from people."""
        is_known = any(each.recorded and each.chance > _LIKELY for each in self.by_ear.values())
        is_one_word = len(plain_words(self.transcript.words)) < 2
        return self.stage == "tiny hinted" and is_known and is_one_word

    def adding(self, reading: Findings) -> "Evidence":
        return replace(self, readings=(*self.readings, reading))

    @cached_property
    def from_decoder(self) -> dict[Meaning, Clues]:
        wordings = self.wordings.items() if self.readings else ()
        return {meaning: _decoder_clues(self, meaning, wording) for meaning, wording in wordings}

    @cached_property
    def wordings(self) -> dict[Meaning, str]:
        """Each meaning that is worth weighing, in its likeliest words."""
        best = Findings()
        for reading in self.readings:
            best.take_better(reading)
        heard = {m: echoed.word for m, echoed in self.by_ear.items() if echoed.chance > 0.003}
        heard |= {m: w for m, w in best.wordings.items() if best.score(m) > _WORTH_WEIGHING}
        written = [word for reading in self.readings[::2] for word in plain_words(reading.words)]
        return {m: w for m, w in heard.items() if not any(_outgrows(one, w) for one in written)}


def _outgrows(written: str, wording: str) -> bool:
    """Whether this is a bigger number, which the ear easily takes for its start: 14 for "four"."""
    return written.isdecimal() and 10 < int(written) < 100 and " " not in wording


def by_ears(
    seconds: float,
    opinions: Iterable[Mapping[str, float]],
    schooling: Schooling,
    vocabulary: Vocabulary,
) -> Iterator[Evidence]:
    """The evidence after each ear, until one hears nothing like any phrase."""
    so_far = []
    for chances in opinions:
        so_far.append(chances)
        by_ear = _by_meaning(pooled(so_far), schooling, vocabulary)
        yield Evidence(seconds, by_ear, ears=len(so_far))
        if sum(echoed.chance for echoed in by_ear.values()) < _WORTH_ANOTHER_EAR:
            return


def _by_meaning(
    chances: Mapping[str, float], schooling: Schooling, vocabulary: Vocabulary
) -> dict[Meaning, Echoed]:
    found: dict[Meaning, Echoed] = {}
    for word in sorted(chances.keys() & vocabulary.phrases, key=lambda word: -chances[word]):
        meaning = vocabulary.phrases[word]
        so_far = found.get(meaning, Echoed(word, 0.0, word in schooling.recorded))
        found[meaning] = so_far._replace(chance=so_far.chance + chances[word])
    return found


def ear_clues(evidence: Evidence, meaning: Meaning, decoder_log_odds: float) -> Clues:
    chance = min(1.0, evidence.by_ear[meaning].chance)
    among_answers = chance / max(1e-12, sum(other.chance for other in evidence.by_ear.values()))
    return {
        "bias": 1.0,
        "for": math.log(chance + _LEAST_BY_EAR),
        "against": math.log(1 - chance + _LEAST_BY_EAR),
        "among answers": math.log(among_answers + _LEAST_BY_EAR),
        "decoder": decoder_log_odds,
    }


def _decoder_clues(evidence: Evidence, meaning: Meaning, wording: str) -> Clues:
    """None belongs to a particular word, so a new phrase needs no fitting."""
    plain, hinted = evidence.readings[::2], evidence.readings[1::2] or evidence.readings
    plains = [max(_LEAST_PLAIN, reading.score(meaning)) for reading in plain]
    hinteds = [max(_LEAST_HINTED, reading.score(meaning)) for reading in hinted]
    if meaning.command:  # commands are not hinted
        hinteds = [max(score, *plains) for score in hinteds]
    rivals = [
        max(_LEAST_RIVAL, reading.text_score)
        if reading.words and reading.text_score > reading.score(meaning)
        else _LEAST_RIVAL
        for reading in plain
    ]
    extra_words = fmean(len(reading.text.split()) for reading in plain) - len(wording.split())
    letters = _within(0, len(wording) - 5, 9)  # a long phrase is seldom matched by chance
    alike = max(likeness(reading.words, wording) for reading in plain)
    return {
        "bias": 1.0,
        "plain": math.log(fmean(map(math.exp, plains))),
        "plain chance": fmean(map(math.exp, plains)),
        "hinted": fmean(hinteds),
        "hinted chance": fmean(map(math.exp, hinteds)),
        "rival": fmean(rivals),
        "command": float(meaning.command),
        "letters": letters / 3,
        "letters alike": max(0, alike - 0.5) * letters,
        "extra words": _within(0, extra_words, 3),
        "brevity": 3 * max(0, 1.0 - evidence.seconds),
    }


def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, " ".join(plain_words(one)), " ".join(plain_words(other))).ratio()


def _within(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))
