"""Turns several readings of one utterance into a verdict.

A hinted reading, told the answers beforehand, is best at telling them apart, but finds one in
any sound. A plain reading is best at telling an answer from another word.
"""

import math
from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import fmean

from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.speech.recognition.recogniser import Guess
from voicehost.speech.recognition.whisper.lattice import Findings

_CERTAIN = 0.9  # the chance that the meaning is right
_ACCEPT = 0.53
_CONFIRM = 0.2

# Log odds, from a logistic regression on the benchmark's tuning speakers and synthetic voices.
# None belongs to a particular word.
_BIAS = -0.56
_PER_PLAIN = 0.27
_PER_HINTED = 0.95
_PER_HINTED_CHANCE = 2.97
_PER_RIVAL = -0.82
_FOR_COMMAND = 1.4  # commands are not hinted
_PER_LETTER = 0.25  # a long phrase is seldom matched by chance
_PER_LETTER_ALIKE = 1.34
_PER_EXTRA_WORD = -0.91
_PER_SECOND_UNDER = {1.1: -3.88, 0.8: -9.71}  # a fragment

# One reading's blind spot must not outvote the rest.
_LEAST_PLAIN = -9.0
_LEAST_HINTED = -5.0
_LEAST_RIVAL = -4.5
_WORTH_WEIGHING = -4.0
_PHRASE_WORTH_WEIGHING = -7.0
_SHORTEST_WORD = 0.75  # seconds, margins included
_LONGEST_PHRASE = 2.8  # beyond which a garbled reading is of talk


def obvious(plain: Findings, hinted: Findings | None = None) -> Guess | None:
    """The verdict, where the small model leaves too little doubt to ask the larger."""
    best = max(plain.scores, key=plain.score, default=None)
    if best is None or plain.score(best) < min(-0.4, plain.text_score):
        return None
    borne_out = hinted and hinted.score(best) > -0.7
    enough = -2.2 if borne_out else -1.5 if best.command else -1.0
    return Guess("accept", best, plain.wordings[best]) if plain.score(best) > enough else None


def seconded(plain: Findings, hinted: Findings) -> Guess | None:
    """The verdict, where the larger model writes down what the small one chose when hinted."""
    guess = obvious(plain)
    return guess if guess and guess.meaning and hinted.score(guess.meaning) > -1 else None


def is_a_scrap(plain: Findings, seconds: float) -> bool:
    return seconds < _SHORTEST_WORD and plain.best_score < -6


def hopeless(plain: Findings, hinted: Findings, seconds: float) -> bool:
    """Where the small model garbles a few words, the larger may yet find a phrase in them."""
    garbled = bool(plain.words) and plain.text_score < -3.5 and seconds < _LONGEST_PHRASE
    return plain.best_score < -8 and hinted.best_score < _WORTH_WEIGHING and not garbled


def weigh(
    plain: Sequence[Findings], hinted: Sequence[Findings], seconds: float, vocabulary: Vocabulary
) -> Guess:
    """Takes each model's two readings, the larger model's last."""
    pooled = Findings()
    for reading in (*plain, *hinted):
        pooled.take_better(reading)
    wordings = pooled.wordings
    odds = {
        meaning: math.exp(_log_odds(meaning, wording, plain, hinted, seconds))
        for meaning, wording in wordings.items()
        if pooled.score(meaning) > (_PHRASE_WORTH_WEIGHING if " " in wording else _WORTH_WEIGHING)
    }
    best = max(odds, key=odds.__getitem__, default=None)
    chance = odds[best] / (1 + sum(odds.values())) if best else 0
    if best and chance > (_CERTAIN if vocabulary.open_ended else _ACCEPT):
        return Guess("accept", best, wordings[best], certain=chance > _CERTAIN)
    text = plain[-1].words
    if vocabulary.open_ended and not (best and vocabulary.understand(text) == best):
        return Guess("accept" if _is_name(plain, vocabulary) else "ignore", None, text)
    return Guess("confirm", best, text) if chance > _CONFIRM else Guess(text=text)


def _log_odds(
    meaning: Meaning,
    wording: str,
    plain: Sequence[Findings],
    hinted: Sequence[Findings],
    seconds: float,
) -> float:
    plains = [max(_LEAST_PLAIN, reading.score(meaning)) for reading in plain]
    hinteds = [max(_LEAST_HINTED, reading.score(meaning)) for reading in hinted]
    if meaning.command:
        hinteds = list(map(max, hinteds, plains))
    rivals = [
        reading.text_score
        if reading.words and reading.text_score > reading.score(meaning)
        else -math.inf
        for reading in plain
    ]
    extra_words = fmean(len(reading.text.split()) for reading in plain) - len(wording.split())
    letters = _within(0, len(wording) - 5, 9)
    likeness = max(_likeness(reading.words, wording) for reading in plain)
    return (
        _BIAS
        + _PER_PLAIN * math.log(fmean(map(math.exp, plains)))
        + _PER_HINTED * fmean(hinteds)
        + _PER_HINTED_CHANCE * fmean(map(math.exp, hinteds))
        + _PER_RIVAL * fmean(max(_LEAST_RIVAL, rival) for rival in rivals)
        + _FOR_COMMAND * meaning.command
        + (_PER_LETTER + _PER_LETTER_ALIKE * max(0, likeness - 0.5)) * letters
        + _PER_EXTRA_WORD * _within(0, extra_words, 3)
        + sum(weight * max(0, least - seconds) for least, weight in _PER_SECOND_UNDER.items())
    )


def _is_name(plain: Sequence[Findings], vocabulary: Vocabulary) -> bool:
    """Whether the transcript is short, more than "um", and either sure or seconded."""
    words = plain_words(plain[-1].words)
    fillers = {word for filler in vocabulary.small.fillers for word in filler.split()}
    sure = plain[-1].text_score > -2.5 or _likeness(plain[-1].words, plain[0].words) > 0.6
    return sure and not fillers.issuperset(words)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, " ".join(plain_words(one)), " ".join(plain_words(other))).ratio()


def _within(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))
