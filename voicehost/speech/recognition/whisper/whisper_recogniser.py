"""Hears answers with Whisper, by weighing a question's phrases against whatever else was said."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Guess, Leaning, Recent, conditioned
from voicehost.speech.recognition.whisper.lattice import Findings, Lexicon, up_to_first_mark
from voicehost.speech.recognition.whisper.network import Alternatives, Network
from voicehost.speech.recognition.whisper.verdict import (
    hopeless,
    is_a_scrap,
    obvious,
    seconded,
    weigh,
)

_TINY_WINDOW = 5.0  # seconds; shorter is quicker and less accurate
_BASE_WINDOW = 4.0
_HINT_TOKENS = 96
_TOKENS_A_SECOND = 5
_MOST_TOKENS = 40
_BRIEF = 1.5  # seconds, margins included, too few for an answer and then more
_WORTH_REREADING = -4.0


class WhisperRecogniser:
    """Asks whisper-tiny, and whisper-base as well where that leaves a doubt."""

    def __init__(self, folder: Path, language: str) -> None:
        self._tiny = Network(folder / "tiny", language)
        self._base = Network(folder / "base", language)
        self._lexicons = Recent(Lexicon)

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._lexicons.get(vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary, leaning: Leaning) -> Guess:
        lexicon, answers = self._lexicons.get(vocabulary), _scrambled_answers(vocabulary)
        samples = conditioned(samples)
        tiny = _Reader(self._tiny, samples, _TINY_WINDOW, lexicon)
        plain = tiny.read()
        if guess := obvious(plain):
            return guess
        if is_a_scrap(plain, tiny.seconds) and not vocabulary.open_ended:
            return Guess(text=plain.words)
        # The two models are hinted in different styles, so that they err differently.
        hinted = tiny.read("".join(f" {answer}," for answer in answers)) if answers else plain
        if not vocabulary.open_ended:
            if guess := obvious(plain, hinted):
                return guess
            if hopeless(plain, hinted, tiny.seconds) and not lexicon.resembles_a_phrase(
                plain.words
            ):
                return Guess(text=plain.words)
        base = _Reader(self._base, samples, _BASE_WINDOW, lexicon)
        second = base.read()
        if not vocabulary.open_ended and (guess := seconded(second, hinted)):
            return guess
        hint = "".join(f" {answer.capitalize()}." for answer in answers)
        second_hinted = base.read(hint) if answers else second
        return weigh([plain, second], [hinted, second_hinted], base.seconds, vocabulary)

    def close(self) -> None:
        """The models go with the object."""


def _scrambled_answers(vocabulary: Vocabulary) -> list[str]:
    """Whisper would count on from answers in order."""
    plainest: dict[Meaning, str] = {}
    for phrase, meaning in vocabulary.phrases.items():
        if not meaning.command:
            plainest.setdefault(meaning, phrase)
    answers = [*plainest.values(), *(vocabulary.small.decoys if len(plainest) == 1 else ())]
    return sorted(answers, key=lambda phrase: hashlib.sha256(phrase.encode()).digest())


class _Reader:
    """One model's view of one utterance, which is encoded once and may be read several ways."""

    def __init__(self, network: Network, samples: Samples, window: float, lexicon: Lexicon) -> None:
        self.seconds = len(samples) / LISTENING_RATE
        self._network = network
        self._lexicon = lexicon
        self._encoded = network.encode(samples, max(window, self.seconds + 1.5))

    def read(self, hint: str = "") -> Findings:
        tokens = self._network.spell(hint)[:_HINT_TOKENS]
        steps = self._steps(tokens)
        found = self._lexicon.search(steps)
        lead, score = self._lexicon.best_lead(steps)
        if score > max(_WORTH_REREADING, found.best_score + 1):
            opening = self._network.write(lead)
            found.take_better(self._lexicon.search(self._steps(tokens, lead), opening, score))
        return found

    def _steps(self, hint: Sequence[int], opening: Sequence[int] = ()) -> list[Alternatives]:
        limit = min(_MOST_TOKENS, round(_TOKENS_A_SECOND * self.seconds))
        steps = self._network.read(self._encoded, max(1, limit - len(opening)), hint, opening)
        return up_to_first_mark(steps) if hint and self.seconds < _BRIEF else steps
