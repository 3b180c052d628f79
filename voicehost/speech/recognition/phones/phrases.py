"""How well each of a question's phrases fits the phones that were heard."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicehost.language.vocabulary import Expected, Meaning, Vocabulary
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.phones.pronouncing import BLANK, Phones, Pronouncer

# How often each is said, of all the phrases that are.
_ANSWERS = 0.8
_NOT_ON_OFFER = 0.3  # beside an answer that is
_PLAINEST = 0.6  # of a meaning's phrases
_LENIENCE = 2.5  # a temperature, at which a child's near miss of a phone costs less


class Fit(NamedTuple):
    text: str
    meaning: Meaning | None
    phones: Phones
    prior: float  # a log chance, before any sound
    strict: float  # the log chance of these phones, less that of the likeliest path
    lenient: float


class Phrase(NamedTuple):
    text: str
    meaning: Meaning | None
    phones: Phones
    prior: float


class PhraseTree:
    """Phrases that begin alike share their first phones, so thousands take a millisecond."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        nodes: dict[tuple[int, int], int] = {(0, BLANK): 0}  # by parent and phone
        ends = []
        for phrase in phrases:
            node = 0
            for phone in phrase.phones:
                node = nodes.setdefault((node, phone), len(nodes))
            ends.append(node)
        self._phrases, self._ends = phrases, np.array(ends, int)
        self._priors = np.array([phrase.prior for phrase in phrases])
        self._parents, self._phones = np.array(list(nodes)).T.copy()
        self._differs = self._phones != self._phones[self._parents]

    def best(self, heard: Samples, count: int) -> list[Fit]:
        """The best phrase of each of the likeliest meanings."""
        below_best = (heard - heard.max(axis=1, keepdims=True)).astype(float)
        strict, lenient = (self._scores(below_best / each) for each in (1, _LENIENCE))
        found: dict[Meaning | None, Fit] = {}
        for place in np.argsort(-(strict + self._priors)):
            text, meaning, phones, prior = self._phrases[place]
            fit = Fit(text, meaning, phones, prior, strict[place], lenient[place])
            found.setdefault(meaning, fit)
            if len(found) == count:
                break
        return list(found.values())

    def find(self, phones: Phones, meaning: Meaning | None) -> tuple[Meaning | None, float]:
        """The meaning and prior of what sounds just so, or else of this meaning in other words."""
        alike = [phrase for phrase in self._phrases if phrase.phones == phones]
        if alike and meaning in (None, alike[0].meaning):
            return alike[0].meaning, alike[0].prior
        return meaning, min((p.prior for p in self._phrases if p.meaning == meaning), default=0)

    def _scores(self, heard: NDArray[np.float64]) -> NDArray[np.float64]:
        """CTC's forward sum, over every way to lay each phrase along the sound."""
        within, after = np.zeros((2, len(self._phones)))
        after[0] = 1
        for step in np.exp(heard):
            entering = after[self._parents] + within[self._parents] * self._differs
            entering[0] = 0
            within, after = (within + entering) * step[self._phones], (within + after) * step[BLANK]
        return np.asarray(np.log((within + after)[self._ends] + 1e-80), np.float64)


def best_fit(heard: Samples, phrases: Sequence[Phrase]) -> Fit:
    return PhraseTree(phrases).best(heard, 1)[0]


def phrases_of(vocabulary: Vocabulary, pronouncer: Pronouncer) -> list[Phrase]:
    """Each in every way that it may be pronounced."""
    kinds = {text: _kind_of(text, vocabulary) for text in vocabulary.phrases}
    wordings = Counter(kinds.values())
    shares, seen = _shares(vocabulary), set()
    found = []
    pronouncer.learn(word for text in vocabulary.phrases for word in text.split())
    for text, meaning in vocabulary.phrases.items():
        others = wordings[kinds[text]] - 1
        share = (1 - _PLAINEST) / others if kinds[text] in seen else _PLAINEST if others else 1
        seen.add(kinds[text])
        prior = math.log(shares[meaning] * share)
        found += [Phrase(text, meaning, phones, prior) for phones in pronouncer.ways(text)]
    return found


def _kind_of(text: str, vocabulary: Vocabulary) -> tuple[Meaning, bool]:
    """Its meaning, and whether it corrects: as second thoughts, "no four" is as plain as "four"."""
    meaning, phrases = vocabulary.phrases[text], vocabulary.phrases
    openings = (f"{each} " for each in vocabulary.small.corrections)
    rests = (text.removeprefix(opening) for opening in openings if text.startswith(opening))
    return meaning, any(phrases.get(rest) == meaning for rest in rests)


def _shares(vocabulary: Vocabulary) -> dict[Meaning, float]:
    meanings = set(vocabulary.phrases.values())
    answers = {
        meaning: 1 if vocabulary.answers.get(meaning.name, Expected()).listed else _NOT_ON_OFFER
        for meaning in meanings
        if not meaning.command
    }
    commands = meanings - answers.keys()
    # A lone answer is no likelier than one of a few, or any grunt would pass for it.
    whole = max(3, sum(answers.values()))
    return {meaning: _ANSWERS * weight / whole for meaning, weight in answers.items()} | {
        meaning: (1 - _ANSWERS) / max(20, len(commands)) for meaning in commands
    }
