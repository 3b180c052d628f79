"""Hears answers with Whisper, by weighing a question's phrases against whatever else was said."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Guess, Imprint, Leaning, conditioned
from voicehost.speech.recognition.whisper.clues import Evidence, by_ears
from voicehost.speech.recognition.whisper.ear import LONGEST_WORD, impressions, load_ears
from voicehost.speech.recognition.whisper.readings import Decoders, goes_on_after, has_several_words
from voicehost.speech.recognition.whisper.verdict import (
    SCALES_FILE,
    WITHOUT_EAR,
    Weighing,
    load_scales,
)


class WhisperRecogniser:
    """Asks the ears, then whisper-tiny's decoder, then whisper-base's, until no doubt is left."""

    def __init__(self, models: Path, language: str, ear_folder: Path) -> None:
        self._decoders = Decoders(models, language)
        self._ears = load_ears(ear_folder)
        self._scales = load_scales(ear_folder / SCALES_FILE if self._ears else WITHOUT_EAR)
        # A model's first run is its slowest, and must not fall on the first answer.
        hiss = conditioned(np.zeros(LISTENING_RATE // 4, np.float32))
        for size in self._ears:
            self._pattern(size, hiss)
        for size in self._decoders.networks:
            next(self._decoders.readings(size, hiss, Vocabulary({})))

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._decoders.lexicons.get(vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary, leaning: Leaning) -> Guess:
        samples = conditioned(samples)
        if leaning.draft:
            return self._improve_on(leaning.draft, samples, vocabulary)
        is_long = len(samples) > LONGEST_WORD * LISTENING_RATE
        is_a_word = not is_long and not vocabulary.open_ended
        pattern = self._pattern("tiny", samples) if self._ears and is_a_word else None
        thresholds = self._scales.thresholds
        for so_far in self._gathering(samples, pattern, vocabulary, leaning):
            weighing = self._scales.weigh(so_far)
            if is_long and goes_on_after(so_far.transcript, weighing.wording):
                weighing = Weighing()
            if weighing.chance > max(
                thresholds.sure[so_far.stage], thresholds.accept[leaning.readiness]
            ):
                certain = weighing.chance > thresholds.accept["wary"]
                return Guess("accept", weighing.meaning, weighing.wording, certain)
            if self._is_other_words(so_far, weighing, vocabulary, leaning):
                break
        echoed = so_far.by_ear.get(weighing.meaning) if weighing.meaning else None
        imprint = Imprint(echoed.word, pattern) if echoed and pattern is not None else None
        return self._in_doubt(so_far, weighing, vocabulary, leaning, imprint)

    def close(self) -> None:
        """The models go with the object."""

    def _improve_on(self, draft: str, samples: Samples, vocabulary: Vocabulary) -> Guess:
        reading = self._decoders.careful_reading(samples, vocabulary)
        trusted = self._scales.is_free_text(reading, draft, vocabulary)
        return Guess(text=reading.words, certain=trusted)

    def _pattern(self, size: str, samples: Samples) -> Samples:
        return self._ears[size].pattern(impressions(self._decoders.networks[size], size, samples))

    def _opinions(
        self, samples: Samples, pattern: Samples, leaning: Leaning
    ) -> Iterator[dict[str, float]]:
        yield self._ears["tiny"].chances(pattern, leaning.examples)
        yield self._ears["base"].chances(self._pattern("base", samples))

    def _gathering(
        self, samples: Samples, pattern: Samples | None, vocabulary: Vocabulary, leaning: Leaning
    ) -> Iterator[Evidence]:
        evidence = Evidence(seconds := len(samples) / LISTENING_RATE)
        knows_all = False  # or else the ears might take "Ben" for "ten"
        if pattern is not None:
            opinions = self._opinions(samples, pattern, leaning)
            lone_words = _lone_words(vocabulary)
            for evidence in by_ears(seconds, opinions, self._ears["tiny"].schooling, vocabulary):
                if knows_all := bool(evidence.by_ear) and lone_words <= evidence.by_ear.keys():
                    yield evidence
        for size in self._decoders.networks:
            for reading in self._decoders.readings(size, samples, vocabulary):
                yield (evidence := evidence.adding(reading))
            if knows_all and evidence.is_enough:
                return

    def _is_other_words(
        self, evidence: Evidence, weighing: Weighing, vocabulary: Vocabulary, leaning: Leaning
    ) -> bool:
        """Whether this is a sentence, or no phrase is left to hope for in a good transcript."""
        plain = evidence.transcript
        if has_several_words(plain) and not vocabulary.open_ended:
            return True
        if not evidence.readings or weighing.chance > self._scales.thresholds.hopeless:
            return False
        if evidence.stage == "base":
            return True
        if vocabulary.open_ended or evidence.stage == "tiny":
            return False
        if not plain.words or leaning.readiness == "wary":
            return True
        near_a_phrase = self._decoders.lexicons.get(vocabulary).resembles_a_phrase(plain.words)
        return self._scales.is_clear(plain) and not near_a_phrase

    def _in_doubt(
        self,
        evidence: Evidence,
        weighing: Weighing,
        vocabulary: Vocabulary,
        leaning: Leaning,
        imprint: Imprint | None,
    ) -> Guess:
        scales, last = self._scales, evidence.transcript
        text = last.words
        is_free_text = scales.is_free_text(last, evidence.readings[0].words, vocabulary)
        if vocabulary.open_ended and not (weighing.meaning and vocabulary.understand(text)):
            return Guess("accept" if is_free_text else "ignore", None, text)
        readiness = leaning.readiness
        if readiness == "eager" and len(plain_words(text)) > len(weighing.wording.split()):
            readiness = "usual"  # "me too" is no lone word
        verdict = scales.verdict(weighing, readiness)
        if verdict == "accept":
            return Guess(verdict, weighing.meaning, weighing.wording, False, imprint)
        hunch = weighing.meaning if weighing.chance > scales.thresholds.twice else None
        is_sentence, by_both = len(plain_words(text)) > 2, len(evidence.readings) > 2
        trusted = is_free_text if is_sentence and by_both else scales.is_clear(last)
        return Guess(verdict, hunch, text, trusted, imprint, is_sentence and not by_both)


def _lone_words(vocabulary: Vocabulary) -> set[Meaning]:
    """The answers whose usual wording is one word."""
    plainest = {meaning: phrase for phrase, meaning in reversed(list(vocabulary.phrases.items()))}
    return {m for m, phrase in plainest.items() if not m.command and " " not in phrase}
