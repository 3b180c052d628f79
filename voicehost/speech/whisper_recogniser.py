"""Hears answers with Whisper, by weighing a question's phrases against whatever else was said."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.lattice import UNHEARD, Findings, Lexicon
from voicehost.speech.recogniser import Guess, Recent, conditioned
from voicehost.speech.whisper_network import Network

_HINT_TOKENS = 48


class WhisperRecogniser:
    def __init__(self, folder: Path, language: str = "en") -> None:
        self._tiny = Network(folder / "tiny", language)
        self._base = Network(folder / "base", language)
        self._questions = Recent(lambda vocabulary: (Lexicon(vocabulary), self._hint(vocabulary)))

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._questions.get(vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary) -> Guess:
        lexicon, hint = self._questions.get(vocabulary)
        samples = conditioned(samples)
        tiny = _Reader(self._tiny, samples, 5, lexicon)
        first = tiny.read()
        if first.scores and not vocabulary.open_ended:
            best = max(first.scores, key=first.score)
            if first.score(best) > -0.5:
                return Guess("accept", best, first.wordings[best])
        second = _Reader(self._base, samples, 4, lexicon).read()
        return weigh(first, tiny.read(hint), second, vocabulary)

    def close(self) -> None:
        pass

    def _hint(self, vocabulary: Vocabulary) -> list[int]:
        """The answers in a scrambled order, since Whisper would count on from an orderly one."""
        plainest: dict[Meaning, str] = {}
        for phrase, meaning in vocabulary.phrases.items():
            if not meaning.command:
                plainest.setdefault(meaning, phrase)
        scrambled = sorted(plainest.values(), key=lambda p: hashlib.sha256(p.encode()).digest())
        spelt = [self._tiny.spell(f" {phrase.capitalize()}.") for phrase in scrambled]
        return [token for tokens in spelt for token in tokens][: 2 * _HINT_TOKENS]


def weigh(first: Findings, hinted: Findings, second: Findings, vocabulary: Vocabulary) -> Guess:
    wordings = first.wordings | hinted.wordings | second.wordings
    scores = {m: (first.score(m) + hinted.score(m) + second.score(m)) / 3 for m in wordings}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] < -4:
        named = vocabulary.open_ended and second.text_score > -3
        return Guess("accept" if named else "ignore", None, second.text.strip())
    return Guess("accept" if scores[best] > -2.8 else "confirm", best, wordings[best])


class _Reader:
    """One model's view of one utterance."""

    def __init__(self, network: Network, samples: Samples, window: float, lexicon: Lexicon) -> None:
        seconds = len(samples) / LISTENING_RATE
        self._network = network
        self._lexicon = lexicon
        self._encoded: Any = network.encode(samples, max(window, seconds + 1.5))
        self._limit = min(24, round(5 * seconds))

    def read(self, hint: Sequence[int] = ()) -> Findings:
        network = self._network
        found = self._lexicon.search(network.read(self._encoded, self._limit, hint))
        if found.lead_score > max([UNHEARD + 4, *found.scores.values()]) + 1:
            steps = network.read(self._encoded, self._limit - len(found.lead), hint, found.lead)
            other = self._lexicon.search(steps, network.write(found.lead), found.lead_score)
            for meaning, score in other.scores.items():
                if score > found.score(meaning):
                    found.scores[meaning] = score
                    found.wordings[meaning] = other.wordings[meaning]
        return found


def load(folder: Path) -> WhisperRecogniser:
    return WhisperRecogniser(folder)
