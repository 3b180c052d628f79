"""Hears any phrase by its phones, and asks Whisper's decoder where they leave a doubt."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.analysis.voices import voice_of
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.phones.model import PhoneModel, likeliest_phones
from voicehost.speech.recognition.phones.phrases import (
    Fit,
    Phrase,
    PhraseTree,
    best_fit,
    phrases_of,
)
from voicehost.speech.recognition.phones.pronouncing import Pronouncer
from voicehost.speech.recognition.recogniser import Evidence, Recent
from voicehost.speech.recognition.whisper import clues
from voicehost.speech.recognition.whisper.calibration import load_calibration
from voicehost.speech.recognition.whisper.conversion import whisper_folder
from voicehost.speech.recognition.whisper.decoder import Decoder, Reading, hiss

CANDIDATES = 4
# The decoder takes ten times as long as the phones, so it is spared outside these chances.
_NO_DOUBT = 0.9
HOPELESS = 0.002
_WORTH_A_SECOND_OPINION = 0.05  # where no transcript is wanted
_A_SENTENCE = 9  # phones
_QUIET_AROUND = 1920, 1600  # samples
_NAMES_ARE_LIKELIER = 2.5  # in log odds: "Paul" is not "pause"


class SecondOpinion(NamedTuple):
    fits: list[Fit]
    clues: list[list[float]]
    text: str
    to_trust: list[float]


class Models:
    """The clues, before any calibration."""

    def __init__(self, language: str, hearing: Mapping[str, Any], phone_weights: Path) -> None:
        self.phones = PhoneModel(phone_weights)
        self._decoder = Decoder(whisper_folder(), language)
        self._pronouncer = pronouncer = Pronouncer(hearing)
        self.trees = Recent(lambda vocabulary: PhraseTree(phrases_of(vocabulary, pronouncer)))

    def second_opinion(
        self, samples: Samples, heard: Samples, fits: list[Fit], vocabulary: Vocabulary
    ) -> SecondOpinion:
        """On these phrases, and on any other that the decoder writes."""
        is_a_sentence = len(likeliest_phones(heard)) > _A_SENTENCE
        reading = Reading(self._decoder, samples, _hint(vocabulary) if is_a_sentence else "")
        transcript = reading.transcript
        written = self._fit_of(transcript.text, heard, vocabulary)
        others = [fit for fit in fits if fit.meaning != written.meaning]
        scores = reading.scores([_spellings(fit.text, vocabulary) for fit in others])
        if written.meaning and written.phones:
            same = [fit for fit in [*fits, written] if fit.meaning == written.meaning]
            others.append(max(same, key=lambda fit: fit.strict + fit.prior))
            scores.append(transcript.score)
        again = others
        if others and not is_a_sentence:
            padded = self.phones.hear(np.pad(samples, _QUIET_AROUND))
            phrases = (Phrase(fit.text, fit.meaning, fit.phones, fit.prior) for fit in others)
            again = [best_fit(padded, [phrase]) for phrase in phrases]
        rows = [
            clues.by_decoder(fit, score, transcript, written) + clues.heard_again(refit)
            for fit, score, refit in zip(others, scores, again, strict=True)
        ]
        text = transcript.text
        return SecondOpinion(others, rows, text, clues.to_trust(transcript, written, heard))

    def _fit_of(self, text: str, heard: Samples, vocabulary: Vocabulary) -> Fit:
        """With a meaning if these words are a listed phrase, or sound just like one."""
        tree, words = self.trees.get(vocabulary), " ".join(vocabulary.small.words(text))
        ways = self._pronouncer.ways(words) or [()]
        meaning, prior = tree.find(ways[0], vocabulary.understand(text))
        return best_fit(heard, [Phrase(words, meaning, way, prior) for way in ways])


class WhisperRecogniser:
    def __init__(self, language: str, hearing: Mapping[str, Any], weights: Path) -> None:
        """Takes Whisper's code for the language, and its `hearing.yaml`."""
        self._models = Models(language, hearing, weights / "phones.onnx")
        self._calibration = load_calibration(weights / "calibration.json")
        # A model's first run is its slowest, and must not fall on the first answer.
        sound = hiss(LISTENING_RATE // 4)
        self._models.second_opinion(sound, self._models.phones.hear(sound), [], Vocabulary({}))

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._models.trees.get(vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary, write_down: bool) -> Evidence:
        models, scales = self._models, self._calibration
        heard, voice = models.phones.hear(samples), voice_of(samples)
        handicap = _NAMES_ARE_LIKELIER if vocabulary.open_ended else 0

        def by_phones(fit: Fit) -> list[float]:
            return clues.by_phones(fit, heard, voice, scales.times_learnt)

        fits = models.trees.get(vocabulary).best(heard, CANDIDATES)
        chances = scales.by_phones.chances(
            [by_phones(fit) for fit in fits], [fit.prior - handicap for fit in fits]
        )
        best = max(chances, default=0)
        is_wanted = best > _WORTH_A_SECOND_OPINION or (write_down and likeliest_phones(heard))
        if best > _NO_DOUBT or not is_wanted:
            return _evidence(fits, chances, vocabulary)
        hopeful = [fit for fit, chance in zip(fits, chances, strict=True) if chance > HOPELESS]
        second = models.second_opinion(samples, heard, hopeful, vocabulary)
        chances = scales.by_both.chances(
            [by_phones(fit) + more for fit, more in zip(second.fits, second.clues, strict=True)],
            [fit.prior - handicap for fit in second.fits],
        )
        (trust,) = scales.trust.chances([second.to_trust], [0]) if second.text else (0,)
        return _evidence(second.fits, chances, vocabulary, second.text, trust)

    def close(self) -> None:
        """The models go with the object."""


def _evidence(
    fits: list[Fit], chances: list[float], vocabulary: Vocabulary, text: str = "", trust: float = 0
) -> Evidence:
    """A likely phrase stands in for a transcript that means something else."""
    listed = {fit.meaning: c for fit, c in zip(fits, chances, strict=True) if fit.meaning}
    if chances and max(chances) > 0.5:
        best = fits[chances.index(max(chances))]
        text, trust = best.text, trust if vocabulary.understand(text) == best.meaning else 0
    return Evidence(listed, text, trust)


def _hint(vocabulary: Vocabulary) -> str:
    """The words that a sentence at this table may well hold, and Whisper would not expect."""
    in_use = {word for phrase in vocabulary.phrases for word in phrase.split()}
    words = [
        *map(str.title, vocabulary.players),
        *(name for name, answer in vocabulary.answers.items() if answer.listed),
        *(word for word in vocabulary.small.unusual if word in in_use),
    ]
    hint = f" {', '.join(words)}." if words else ""
    typical = [vocabulary.small.typical.get(question) for question in vocabulary.questions]
    return " ".join([hint, *filter(None, typical)])


def _spellings(text: str, vocabulary: Vocabulary) -> list[str]:
    digits = {word: way for way, word in vocabulary.small.spellings.items() if way.isdecimal()}
    in_digits = " ".join(digits.get(word, word) for word in text.split())
    return [text.capitalize(), text, in_digits.capitalize()]
